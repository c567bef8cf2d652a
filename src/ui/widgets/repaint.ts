// blessed paints every element on every frame, though a step changes few of them. Here a box is
// painted only if it has changed, or something under it has. When anything moves, all are painted.
import type Element from 'blessed/lib/widgets/element';

type Coords = Element.Coords;

/** The pass over a layer that is under way. */
let pass = { isWhole: true, needsWhole: false, painted: [] as Coords[] };

/** For a change that leaves stale cells outside the element that made it. */
export function repaintAll(): void {
  pass.needsWhole = true;
}

/** Runs `paint` once or twice. Returns whether the next frame must be whole too. */
export function paintLayer(isWhole: boolean, paint: (isWhole: boolean) => void): boolean {
  pass = { isWhole, needsWhole: false, painted: [] };
  paint(isWhole);
  return pass.needsWhole && (isWhole || paintLayer(true, paint));
}

const isSamePlace = (a?: Coords, b?: Coords): boolean =>
  a?.xi === b?.xi && a?.xl === b?.xl && a?.yi === b?.yi && a?.yl === b?.yl;

const overlaps = (a: Coords, b: Coords): boolean =>
  a.xi < b.xl && b.xi < a.xl && a.yi < b.yl && b.yi < a.yl;

/** What decides whether an element is painted: nothing of its own, its content, or it always is. */
export type Painting = 'never' | 'whenChanged' | 'always';

/** `place` and then `fill` run before each frame; `fill` only if the element shows. */
export function tend(
  element: Element,
  painting: Painting,
  place?: () => void,
  fill?: (coords: Coords) => void,
): void {
  const paint = element.render.bind(element);
  let lastPlace: Coords | undefined;
  let lastContent: string | undefined;
  element.render = () => {
    place?.();
    const coords = element._getCoords(true);
    if (!isSamePlace(coords, lastPlace) && !pass.isWhole) repaintAll();
    element.lpos = lastPlace = coords;
    if (!coords) return;
    fill?.(coords);
    const isStale =
      painting !== 'never' &&
      (pass.isWhole ||
        painting === 'always' ||
        element.content !== lastContent ||
        pass.painted.some((under) => overlaps(under, coords)));
    if (!isStale) return element.children.forEach((child) => child.render());
    // Borders are joined only where all of them have just been painted.
    if (element.border && !pass.isWhole) repaintAll();
    lastContent = element.content;
    pass.painted.push(coords);
    paint();
  };
}
