import { neighbour, OFFSETS, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { entry } from '../../engine/defs/content';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../run';
import { thingsAt } from './things';

/** The first creature in the way of a barrel that a step would kick. */
function barrelVictim(run: KnownRun, barrel: Point, by: Point): EntityView | undefined {
  const { content, map } = run;
  const reach = entry(content.attacks, map.tile(barrel.x, barrel.y)?.kicked ?? '')?.range[1] ?? 0;
  for (let step = 1; step <= reach; step++) {
    const at = { x: barrel.x + step * by.x, y: barrel.y + step * by.y };
    if (map.tile(at.x, at.y)?.blocksWalking) return undefined;
    const creature = thingsAt(run, at).find(({ kind }) => entry(content.creatures, kind));
    if (creature) return creature;
  }
  return undefined;
}

/** An ally that the action would strike, or leave on one of the squares that it sets `alight`. */
export function allyHitBy(
  run: KnownRun,
  action: Action,
  alight: () => readonly Point[] = () => [],
): EntityView | undefined {
  const { content, view } = run;
  const allies = view.entities.filter(({ kind }) => content.creatures[kind]?.ally);
  if (allies.length === 0) return undefined;
  if (action.type === 'move') {
    const to = neighbour(view.map, view.player, action.dir);
    const foe = to && thingsAt(run, to).find((it) => it.foe);
    if (foe) return allyHitBy(run, { type: 'attack', target: foe.id });
    const victim = to && barrelVictim(run, to, OFFSETS[action.dir]);
    return allies.find((it) => it === victim);
  }
  const { attack = '', squares = [] } = run.coverage(action) ?? {};
  const { effects = [], only, except } = entry(content.attacks, attack) ?? {};
  const burning = alight();
  return allies.find((ally) => {
    const { faction } = content.creatures[ally.kind] ?? {};
    const isStruck =
      effects.length > 0 && (only ?? faction) === faction && (!except || except !== faction);
    return [...(isStruck ? squares : []), ...burning].some((it) => samePoint(it, ally));
  });
}
