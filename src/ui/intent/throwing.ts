/** Throwing. Any square in range will do, seen or not. */
import { type Point, samePoint } from '../../core/grid';
import { entry } from '../../engine/defs/content';
import type { CarriedItem } from '../../engine/events';
import { torchInHand } from '../../run/forecast/torch';
import type { KnownRun } from '../../run/run';
import { kindDescription } from '../words/describe';
import { kindName, theKind } from '../words/names';
import { sentences } from '../words/phrases';
import { foesInSight, nearestFirst, whereBriefly, whereIs } from '../words/places';
import { type Aim, aimAt, type Aiming, groundOf } from './aim';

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
    : 'It lights that place and draws foes. You are in the dark until you step on it.';
}

function aimAtSquare(run: KnownRun, item: CarriedItem, { x, y }: Point): Aim | undefined {
  const { content, view, map } = run;
  const isTorch = item.id === torchInHand(run)?.id;
  const at = { x, y };
  if (isTorch && samePoint(at, view.player)) {
    const action = { type: 'drop', item: item.id } as const;
    return { ...groundOf(run, action), at, label: 'set it down here', about: torchRemark(run, at) };
  }
  const action = { type: 'throw', item: item.id, x, y } as const;
  if (run.refusal(action) !== undefined) return undefined;
  const landing = run.coverage(action)?.centre ?? at;
  const about = sentences(
    samePoint(landing, at) ? '' : `it falls short, ${whereIs(view.map, view.player, landing)}`,
    isTorch ? torchRemark(run, landing) : kindDescription(content, item.kind),
  );
  const foe = foesInSight(run).find((it) => samePoint(it, landing));
  // A torch that is out makes no attack, so it has no odds.
  if (foe && (!isTorch || view.player.torch)) return { ...aimAt(run, action, foe, about), at };
  const ground = groundOf(run, action);
  const fuel = ground.blaze.find((it) => it.burns && samePoint(it, at));
  const what = fuel
    ? `at ${theKind(content, fuel.kind)}`
    : map.inSight(x, y)
      ? 'to'
      : 'into the dark';
  return { ...ground, at, label: `${what} ${whereBriefly(run, at)}`, about };
}

/** The foes in range; then the furthest of each thing that would catch; then the longest throws. */
function likelyAims(run: KnownRun, item: CarriedItem): Aim[] {
  const { view } = run;
  const landing = ({ action }: Aim): Point => run.coverage(action)?.centre ?? view.player;
  const aimsAt = (squares: readonly Point[]): Aim[] =>
    squares
      .flatMap((square) => aimAtSquare(run, item, square) ?? [])
      .filter((aim) => aim.action.type === 'throw' && samePoint(aim.at, landing(aim)));
  const atFoes = aimsAt(foesInSight(run));
  const fuels = new Map<string, Aim>();
  const burnable = (view.ground ?? []).filter(({ kind }) => run.content.materials?.[kind]?.burns);
  for (const square of nearestFirst(run, burnable).reverse()) {
    const [aim] = fuels.has(square.kind) ? [] : aimsAt([square]);
    if (aim?.blaze.length) fuels.set(square.kind, aim);
  }
  const offered = view.legal.flatMap(
    (it) => (it.type === 'throw' && it.item === item.id && run.coverage(it)?.centre) || [],
  );
  const far =
    atFoes.length > 0 ? [] : aimsAt(nearestFirst(run, offered).reverse()).slice(0, MOST_FAR);
  // Two squares side by side can read alike, and the arrows reach the second.
  const others = [...fuels.values(), ...far].filter(
    (aim, index, all) =>
      !atFoes.some(({ at }) => samePoint(at, aim.at)) &&
      all.findIndex(({ label }) => label === aim.label) === index,
  );
  return [...atFoes, ...others];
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
