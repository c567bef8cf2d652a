// A frame has two passes: each element finds its place and its content, and then blessed paints.
// It would paint them all, though a step changes few. Here a box is painted only if it has changed,
// or something under it has. When anything moves, all are painted.
import type Element from 'blessed/lib/widgets/element';

type Coords = Element.Coords;

/** The frame that is under way. */
let frame = { isWhole: true, painted: [] as Coords[] };

/** For each element, its first pass, which returns whether it shows. */
const updates = new WeakMap<Element, () => boolean>();

/** For a change that leaves stale cells outside the element that made it. */
export function repaintAll(): void {
  frame.isWhole = true;
}

function update(element: Element): void {
  if (updates.get(element)?.()) element.children.forEach(update);
}

/** `paint` runs a second time if it finds that it cannot do with less than the whole. */
export function drawTree(root: Element, isWhole: boolean, paint: (isWhole: boolean) => void): void {
  frame = { isWhole, painted: [] };
  update(root);
  const wasWhole = frame.isWhole;
  paint(wasWhole);
  if (frame.isWhole && !wasWhole) paint(true);
}

const isSamePosition = (a: Element.Position, b: Element.Position): boolean =>
  a.left === b.left &&
  a.top === b.top &&
  a.right === b.right &&
  a.bottom === b.bottom &&
  a.width === b.width &&
  a.height === b.height;

const overlaps = (a: Coords, b: Coords): boolean =>
  a.xi < b.xl && b.xi < a.xl && a.yi < b.yl && b.yi < a.yl;

export interface Tending {
  /** A box that only places its children is `never` painted. */
  painting: 'never' | 'whenChanged' | 'always';
  /** Nowhere hides it. */
  place?(): Element.Position | false | undefined;
  /** Runs only if it shows. */
  fill?(coords: Coords): void;
}

export function tend(element: Element, { painting, place, fill }: Tending): void {
  const paint = element.render.bind(element);
  let coords: Coords | undefined;
  let lastContent: string | undefined;

  updates.set(element, () => {
    const position = place ? place() : element.position;
    if (position ? !coords || !isSamePosition(position, element.position) : coords) repaintAll();
    if (frame.isWhole) {
      if (position) element.position = position;
      element.lpos = coords = position ? element._getCoords(true) : undefined;
    }
    if (coords) fill?.(coords);
    return coords !== undefined;
  });

  element.render = () => {
    const own = coords;
    if (!own) return;
    const isStale =
      painting !== 'never' &&
      (frame.isWhole ||
        painting === 'always' ||
        element.content !== lastContent ||
        frame.painted.some((under) => overlaps(under, own)));
    if (!isStale) return element.children.forEach((child) => child.render());
    // Borders are joined only where all of them have just been painted.
    if (element.border) repaintAll();
    lastContent = element.content;
    frame.painted.push(own);
    paint();
  };
}
