import { probabilityOf } from '../../core/dice';
import { distance } from '../../core/grid';
import { entry } from '../../engine/defs/content';
import type { AttackOdds, EntityView } from '../../engine/view';
import type { KnownRun } from '../run';

type Means = 'attack' | 'spray';

/** The odds of what the action would do to a foe from here. */
export function oddsOn(run: KnownRun, foe: EntityView, means: Means): AttackOdds | undefined {
  const isSpray = (attack: string): boolean => !!entry(run.content.attacks, attack)?.mist;
  return run
    .odds(foe.id, false)
    ?.attacks.find(({ attack, inReach }) => inReach && isSpray(attack) === (means === 'spray'));
}

/** Lower is better, figure by figure. */
function rank(run: KnownRun, foe: EntityView, means: Means): number[] {
  const { map, player } = run.view;
  const nearness = distance(map, player, foe);
  if (means === 'spray') return [Number(!!foe.stunned), Number(!!foe.grounded), nearness];
  const { hit = '0', health = {} } = oddsOn(run, foe, means) ?? {};
  const felling = Object.entries(health)
    .filter(([change]) => foe.health !== undefined && foe.health + Number(change) <= 0)
    .reduce((sum, [, chance]) => sum + probabilityOf(chance), 0);
  // A foe without health falls to any hit.
  const chance = foe.health === undefined ? probabilityOf(hit) : felling;
  return [-chance, foe.health ?? 0, nearness];
}

/** Of the foes in reach: for an attack, the likeliest to fall; for a spray, the nearest still dry. */
export function bestTarget(run: KnownRun, means: Means = 'attack'): EntityView | undefined {
  const { legal, entities } = run.view;
  const ids = new Set(legal.map((action) => action.type === means && action.target));
  const ranked = entities
    .filter(({ id }) => ids.has(id))
    .map((foe) => ({ foe, figures: rank(run, foe, means) }));
  ranked.sort((a, b) => a.figures.reduce((by, it, at) => by || it - (b.figures[at] ?? 0), 0));
  return ranked[0]?.foe;
}
