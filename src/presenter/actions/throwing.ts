/** Throwing. Any square in range will do, seen or not. */
import { DistanceField } from '../../core/distance-field';
import {
  cellOf,
  DIRECTIONS,
  distance,
  neighbour,
  offsetBetween,
  type Point,
  pointOf,
  samePoint,
  wrapped,
} from '../../core/grid';
import { ray } from '../../core/shapes';
import type { ActionOf } from '../../engine/actions';
import { entry } from '../../engine/defs/content';
import type { CarriedItem } from '../../engine/events';
import type { EntityView } from '../../engine/view';
import { alliesHarmed, coverageOf, previewOf } from '../../run/forecast/preview';
import { torchInHand } from '../../run/forecast/torch';
import type { KnownRun } from '../../run/run';
import {
  foesInSight,
  kindDescription,
  kindName,
  nearestFirst,
  sentences,
  theKind,
  whereBriefly,
  whereIs,
} from '../words';
import { type Aim, aimAt, type Aiming, attackOn, bestFirst, previewAim } from './aim';

/** How many long throws are offered when no foe can be hit. */
const MOST_FAR = 3;

/** One of each kind that could be thrown, the torch first. */
export function throwables(run: KnownRun): CarriedItem[] {
  const { content, view } = run;
  const torch = torchInHand(run);
  return [...(torch ? [torch] : []), ...view.player.inventory].filter(
    ({ kind }, index, all) =>
      content.items[kind]?.thrown && all.findIndex((it) => it.kind === kind) === index,
  );
}

/** What matters about the square where the torch would come to rest. */
function torchRemark(run: KnownRun, { x, y }: Point): string {
  if (!run.view.player.torch) return 'It is out, and will light nothing.';
  const material = entry(run.content.materials, run.map.material(x, y) ?? '');
  return material?.douses
    ? `The ${material.name} will put it out.`
    : 'The torch draws foes to where it lies. Step on it to take it back.';
}

const throwAt = ({ id }: CarriedItem, { x, y }: Point): ActionOf<'throw'> => ({
  type: 'throw',
  item: id,
  x,
  y,
});

/** Whether the throw crosses water or a chasm, and only unseen ground could lead round to its landing. */
function needsUnseenWay({ view, map }: KnownRun, aim: Point, landing: Point): boolean {
  const { grid } = map;
  const from = view.player;
  const path = ray(offsetBetween(grid, from, aim), distance(grid, from, landing)).map(({ x, y }) =>
    wrapped(grid, { x: from.x + x, y: from.y + y }),
  );
  const gap = path.findLastIndex(({ x, y }) => map.tile(x, y)?.blocksWalking);
  if (gap < 0) return false;
  const beyond = path.slice(gap + 1).map((it) => cellOf(grid, it));
  const isOpen = (cell: number): boolean => {
    const { x, y } = pointOf(grid, cell);
    const tile = map.tile(x, y);
    return tile ? !tile.blocksWalking : beyond.includes(cell);
  };
  const steps = new DistanceField(grid, DIRECTIONS, isOpen).from([cellOf(grid, from)]);
  return steps.stepsTo(cellOf(grid, landing)) === Infinity;
}

/** A throw at a square. It is named after `meantFor`, or else the foe that it strikes. */
function aimAtSquare(
  run: KnownRun,
  item: CarriedItem,
  { x, y }: Point,
  meantFor?: EntityView,
): Aim | undefined {
  const { content, view, map } = run;
  const isTorch = item.id === torchInHand(run)?.id;
  const at = { x, y };
  if (isTorch && samePoint(at, view.player)) {
    const action = { type: 'drop', item: item.id } as const;
    return {
      ...previewAim(run, action),
      at,
      label: 'set it down here',
      about: torchRemark(run, at),
    };
  }
  const action = throwAt(item, at);
  if (run.refusal(action) !== undefined) return undefined;
  const landing = coverageOf(run, action)?.landing ?? at;
  const about = sentences(
    [at, meantFor ?? at].some((it) => samePoint(it, landing))
      ? ''
      : `it falls short, ${whereIs(view.map, view.player, landing)}`,
    needsUnseenWay(run, at, landing)
      ? 'if there is no way round on foot, it drops on this side'
      : '',
    isTorch ? torchRemark(run, landing) : kindDescription(content, item.kind),
  );
  const ground = previewAim(run, action);
  const struck = foesInSight(run).filter((it) => attackOn(ground.preview, it));
  const foe = meantFor ?? struck.find((it) => samePoint(it, landing)) ?? struck[0];
  if (foe) return { ...aimAt(run, action, foe, about), at };
  const fuel = ground.blaze.find((it) => it.burns && samePoint(it, at));
  const what = fuel
    ? `at ${theKind(content, fuel.kind)}`
    : map.inSight(x, y)
      ? 'to'
      : 'into the dark';
  return { ...ground, at, label: `${what} ${whereBriefly(run, at)}`, about };
}

/** At the foe, or at a square beside it if that strikes it too and is better. */
function bestThrowAt(run: KnownRun, item: CarriedItem, foe: EntityView): Aim | undefined {
  const squares = [foe, ...DIRECTIONS.flatMap((it) => neighbour(run.view.map, foe, it) ?? [])];
  const throws = squares.map((at) => ({ at, preview: previewOf(run, throwAt(item, at)) }));
  const [best] = bestFirst(
    run,
    throws.filter(({ preview }) => attackOn(preview, foe)),
  );
  return best && aimAtSquare(run, item, best.at, foe);
}

/** The foes in range; then the furthest of each thing that would catch; then the longest throws. */
function likelyAims(run: KnownRun, item: CarriedItem): Aim[] {
  const { view } = run;
  const aimsAt = (squares: readonly Point[]): Aim[] =>
    squares
      .flatMap((square) => aimAtSquare(run, item, square) ?? [])
      .filter(({ action, at }) => {
        const landing = coverageOf(run, action)?.landing;
        return landing && samePoint(at, landing);
      });
  const atFoes = foesInSight(run).flatMap((foe) => bestThrowAt(run, item, foe) ?? []);
  const fuels = new Map<string, Aim>();
  const burnable = (view.ground ?? []).filter(({ kind }) => run.content.materials?.[kind]?.burns);
  for (const square of nearestFirst(run, burnable).reverse()) {
    const [aim] = fuels.has(square.kind) ? [] : aimsAt([square]);
    if (aim?.blaze.length) fuels.set(square.kind, aim);
  }
  const offered = view.legal.flatMap(
    (it) => (it.type === 'throw' && it.item === item.id && coverageOf(run, it)?.landing) || [],
  );
  const isSafe = ({ preview }: Aim): boolean =>
    !preview.burnsPlayer && alliesHarmed(run, preview).length === 0;
  const far = atFoes.some(isSafe)
    ? []
    : bestFirst(run, aimsAt(nearestFirst(run, offered).reverse())).slice(0, MOST_FAR);
  // Two squares side by side can read alike, and the arrows reach the second.
  const others = [...fuels.values(), ...far].filter(
    (aim, index, all) =>
      !atFoes.some(({ at }) => samePoint(at, aim.at)) &&
      all.findIndex(({ label }) => label === aim.label) === index,
  );
  return bestFirst(run, [...atFoes, ...others]);
}

export function throwing(run: KnownRun, id: number): Aiming {
  const { content, view } = run;
  const item = view.player.inventory.find((it) => it.id === id);
  const refusal =
    run.refusal({ type: 'throw', item: id, x: view.player.x, y: view.player.y }) ?? '';
  if (!item) return { refusal };
  const atSquare = (square: Point): Aim | undefined => aimAtSquare(run, item, square);
  const [first, ...rest] = likelyAims(run, item);
  if (!first)
    return {
      refusal: content.items[item.kind]?.thrown ? 'There is no room to throw it here.' : refusal,
    };
  const all = throwables(run);
  const next = all[(all.findIndex(({ kind }) => kind === item.kind) + 1) % all.length];
  const other =
    next && next.kind !== item.kind
      ? { means: { type: 'throw', item: next.id } as const, name: kindName(content, next.kind) }
      : undefined;
  return { title: `Throw ${theKind(content, item.kind)}`, aims: [first, ...rest], atSquare, other };
}
