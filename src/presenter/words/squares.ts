/** The ground in words: materials, tiles that do something, marks, the torch and fire. */
import { cellOf, type Point, samePoint, wrapped } from '../../core/grid';
import { band } from '../../core/shapes';
import { entry, tileId } from '../../engine/defs/content';
import type { MaterialDef, TileDef } from '../../engine/defs/ground';
import type { EntityView } from '../../engine/view';
import { torchRadius } from '../../run/forecast';
import type { Catch } from '../../run/forecast/blaze';
import { materialAt, onceForEachView, onSquare } from '../../run/forecast/things';
import { torchAway, torchInHand } from '../../run/forecast/torch';
import type { KnownRun } from '../../run/run';
import { attackName, counted, listOf, theKind } from './names';
import { sentences } from './phrases';
import { nearestFirst, stepsTo, whereIs } from './places';

/** The nearest square of some material or tile. It can be named and listed as a thing is. */
export interface Patch extends EntityView {
  count: number;
}

/** No further than anything is lit from afar. */
const SCANNED = band(0, 9);
const LOOKS = ['name', 'description', 'glyph', 'hue'];

/** Ash, say, is only something to look at. */
const doesSomething = (material: MaterialDef): boolean =>
  Object.keys(material).some((field) => !LOOKS.includes(field));

/** The id of a tile or a material, if it matters. */
function idThatMatters({ content }: KnownRun, ground: TileDef | string): string | undefined {
  if (typeof ground !== 'string') return tileId(ground);
  const material = entry(content.materials, ground);
  return material && doesSomething(material) ? ground : undefined;
}

/** One for each kind of ground in sight that matters, nearest first. */
export const patchesInSight = onceForEachView((run: KnownRun): Patch[] => {
  const { view, map } = run;
  if (!view.ground) return [];
  const { player } = view;
  const nearest = new Map<TileDef | string, { at: Point; steps: number; count: number }>();
  const count = (ground: TileDef | string, at: Point): void => {
    const [patch, steps] = [nearest.get(ground), stepsTo(run, at)];
    if (patch && patch.steps <= steps) patch.count++;
    else nearest.set(ground, { at, steps, count: 1 + (patch?.count ?? 0) });
  };
  const seen = new Set<number>();
  for (const offset of SCANNED) {
    const x = player.x + offset.x;
    const y = player.y + offset.y;
    if (!map.inSight(x, y)) continue;
    const material = map.material(x, y);
    const tile = map.tile(x, y);
    if (material === undefined && !tile?.description) continue;
    const at = wrapped(view.map, { x, y });
    // On a small torus the scan meets itself.
    if (seen.has(cellOf(view.map, at))) continue;
    seen.add(cellOf(view.map, at));
    if (material !== undefined) count(material, at);
    if (tile?.description) count(tile, at);
  }
  const all = [...nearest].flatMap(([ground, { at, count }], index) => {
    const kind = idThatMatters(run, ground);
    return kind === undefined ? [] : { id: -1 - index, kind, ...at, count };
  });
  return nearestFirst(run, all);
});

/** What is marked to happen on a square as this turn ends. */
export function markTexts(run: KnownRun, square: Point): string[] {
  const { content, view } = run;
  const explodes = materialAt(run, square)?.burns?.effects !== undefined;
  return onSquare(view, view.marks, square).map(({ attack }) =>
    attack === content.rules.fire
      ? `This square ${explodes ? 'explodes' : 'catches fire'} as the turn ends.`
      : `Marked: an attack (${attackName(content, attack)}) lands here as the turn ends.`,
  );
}

/** "torch lit, shows 4 squares, fuel 52 of 60", in parts. Empty where a torch burns for ever. */
export function torchParts(run: KnownRun): string[] {
  const { map, player } = run.view;
  if (player.fuel === undefined) return player.torch === false ? ['torch out'] : [];
  const lying = torchAway(run);
  const state = torchInHand(run)
    ? player.torch
      ? `torch shows ${counted(torchRadius(run), 'square')}`
      : player.fuel > 0
        ? 'torch out'
        : 'torch spent'
    : lying
      ? `torch ${lying.lit ? 'burning' : 'lying'} ${whereIs(map, player, lying)}`
      : 'torch not in hand';
  return [state, `fuel ${player.fuel} of ${player.maxFuel}`];
}

/** "The straw catches. It spreads to 12 more squares, and reaches you in 3 turns." */
export function fireSpreadText({ content, view }: KnownRun, blaze: readonly Catch[]): string {
  const first = blaze.filter(({ turns }) => turns === 1);
  const explodes = ({ burns }: Catch): boolean => burns?.effects !== undefined;
  const names = (list: readonly Catch[]): string[] => [
    ...new Set(list.map(({ kind }) => theKind(content, kind))),
  ];
  const lit = names(first.filter((it) => it.burns && !explodes(it)));
  const effects = blaze.flatMap(({ burns }) => burns?.effects ?? []);
  const blast = Math.max(0, ...effects.map((it) => (it.do === 'scorch' ? it.amount : 0)));
  const later = blaze.length - first.length;
  const own = blaze.find((it) => samePoint(it, view.player));
  return sentences(
    own
      ? own.turns === 1
        ? 'your own square will catch!'
        : `it could reach you in ${counted(own.turns, 'turn')}`
      : '',
    lit.length > 0 ? `${listOf(lit)} will catch` : '',
    blaze.some(explodes)
      ? `${listOf(names(blaze.filter(explodes)))} will explode${blast > 0 ? `, for ${blast}` : ''}`
      : '',
    later > 0 ? `it spreads to ${counted(later, 'more square')}` : '',
  );
}
