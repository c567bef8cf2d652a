import { neighbour, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { entry } from '../../engine/defs/content';
import type { EffectDef } from '../../engine/defs/combat';
import type { AttackOdds, EntityView } from '../../engine/view';
import { couldReach, thingsAt } from './things';
import type { KnownRun } from '../run';

/** Where the player would stand after a step or a wait; undefined for any other action. */
function squareAfter(run: KnownRun, action: Action): Point | undefined {
  const { map, player } = run.view;
  if (action.type === 'wait') return player;
  const to = action.type === 'move' ? neighbour(map, player, action.dir) : undefined;
  return to && !thingsAt(run, to).some(({ foe }) => foe) ? to : undefined;
}

/**
 * Whether a step or a wait is sure to end the run: by the least that a trap can do, or by ending
 * the turn on a marked square. Games whose whole point is one false step are not warned of it.
 */
export function isFatalStep(run: KnownRun, action: Action): boolean {
  const { content, view } = run;
  const { player, marks } = view;
  const square = marks && squareAfter(run, action);
  if (!marks || !square || marks.length + thingsAt(run, square).length === 0) return false;
  if (run.refusal(action) !== undefined) return false;
  const perks = player.inventory.map(({ kind }) => entry(content.items, kind)?.perks);
  const inborn = entry(content.creatures, player.kind)?.perks;
  const feelsTraps = action.type === 'move' && ![...perks, inborn].some((it) => it?.trapproof);
  const effects: EffectDef[] = [
    ...(feelsTraps ? thingsAt(run, square) : []).flatMap(
      ({ kind }) => entry(content.features, kind)?.contact ?? [],
    ),
    ...(view.actionsLeft === 1 ? marks : [])
      .filter((mark) => samePoint(mark, square))
      .flatMap(({ attack }) => entry(content.attacks, attack)?.effects ?? []),
  ];
  let { health = Infinity, resolve = Infinity } = player;
  for (const effect of effects) {
    if (effect.do === 'damage') health -= effect.min;
    if (effect.do === 'kill') health = 0;
    if (effect.do === 'scare') resolve -= effect.amount;
  }
  return resolve <= 0 || (health <= 0 && !perks.some((it) => it?.secondWind));
}

export const mostDamage = ({ health }: AttackOdds): number =>
  Math.max(0, ...Object.keys(health).map((change) => -Number(change)));

/** Whether the run could end before the player acts again, if they attack this foe now. */
export function exchangeCouldKill(run: KnownRun, target: EntityView): boolean {
  const { content, view } = run;
  let { health = Infinity, resolve = Infinity } = view.player;
  for (const foe of view.entities) {
    if (foe.id !== target.id && !couldReach(content, view, foe, view.player)) continue;
    const threats = run.odds(foe.id, false)?.threats ?? [];
    const scares = threats
      .flatMap(({ attack }) => entry(content.attacks, attack)?.effects ?? [])
      .map((effect) => (effect.do === 'scare' ? effect.amount : 0));
    const actions = entry(content.creatures, foe.kind)?.actions ?? 1;
    health -= actions * Math.max(0, ...threats.map(mostDamage));
    resolve -= actions * Math.max(0, ...scares);
  }
  if (health > 0 && resolve > 0) return false;
  // A foe that is sure to fall first never strikes back.
  const { lose, tie = 0 } = run.odds(target.id) ?? {};
  return lose !== 0 || tie > 0;
}
