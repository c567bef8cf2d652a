import { probabilityOf } from '../../core/dice';
import { distance } from '../../core/grid';
import type { AttackDef } from '../../engine/defs/combat';
import { entry } from '../../engine/defs/content';
import type { AttackOdds, EntityView } from '../../engine/view';
import { Reach, scareOf, threatsFrom } from '../forecast';
import type { KnownRun } from '../run';

type Means = 'attack' | 'spray';

/** The odds of each attack that the action could make on a foe, in reach or not. */
function attacksBy(run: KnownRun, foe: EntityView, means: Means): AttackOdds[] {
  const { attacks } = run.content;
  const isSpray = (attack: string): boolean =>
    !!entry(attacks, attack)?.mist ||
    Object.values(attacks).some((it) => it.pastFlame?.attack === attack);
  const all = run.odds(foe.id, false)?.attacks ?? [];
  return all.filter(({ attack }) => isSpray(attack) === (means === 'spray'));
}

/** The odds of what the action would do to a foe from here. */
export const oddsOn = (run: KnownRun, foe: EntityView, means: Means): AttackOdds | undefined =>
  attacksBy(run, foe, means).find(({ inReach }) => inReach);

/** The attacks that the attack key could make on a foe, once near enough: no ability or throw. */
export function weaponsAgainst(run: KnownRun, foe: EntityView): AttackDef[] {
  const { content, view } = run;
  const carried = view.player.inventory.map(({ kind }) => content.items[kind]);
  const own = [content.creatures[view.player.kind], ...carried].flatMap((it) => it?.attacks ?? []);
  return attacksBy(run, foe, 'attack')
    .filter(({ attack }) => own.includes(attack))
    .flatMap(({ attack }) => entry(content.attacks, attack) ?? []);
}

/** What a hit that takes neither Health nor Resolve counts for, as a stun or a theft. */
const NUISANCE = 0.01;

/** What a foe that is about to mark the player's square counts for: a dodge costs an action. */
const MARK_MENACE = 0.1;

/** The share of the player's Health and Resolve that an attack is expected to take. */
function harmOf(run: KnownRun, odds: AttackOdds): number {
  const { health = Infinity, resolve = Infinity } = run.view.player;
  const damage = Object.entries(odds.health).reduce(
    (sum, [change, chance]) => sum - Number(change) * probabilityOf(chance),
    0,
  );
  return damage / health + probabilityOf(odds.hit) * (scareOf(run, odds) / resolve + NUISANCE);
}

/** The harm that a foe could do by the end of its next turn, and with one blow some other time. */
function menaceOf(run: KnownRun, foe: EntityView): { now: number; later: number } {
  const now = threatsFrom(run, foe).map(({ odds, times }) => times * harmOf(run, odds));
  const later = run.odds(foe.id, false)?.threats.map((odds) => harmOf(run, odds)) ?? [];
  if (new Reach(run, foe).couldMark(run.view.player)) now.push(MARK_MENACE);
  return { now: Math.max(0, ...now), later: Math.max(0, ...later) };
}

/** Lower is better, figure by figure. */
function rank(run: KnownRun, foe: EntityView, means: Means, inReach: EntityView[]): number[] {
  const { map, player } = run.view;
  const nearness = distance(map, player, foe);
  if (means === 'spray') return [Number(!!foe.stunned), Number(!!foe.grounded), nearness];
  // Foes of a kind threaten alike in the long run, so among them the surest kill comes first.
  const menaces = inReach.filter(({ kind }) => kind === foe.kind).map((it) => menaceOf(run, it));
  const most = (when: 'now' | 'later'): number => Math.max(...menaces.map((it) => it[when]));
  const { hit = '0', health = {} } = oddsOn(run, foe, means) ?? {};
  const felling = Object.entries(health)
    .filter(([change]) => foe.health !== undefined && foe.health + Number(change) <= 0)
    .reduce((sum, [, chance]) => sum + probabilityOf(chance), 0);
  // A foe without health falls to any hit.
  const chance = foe.health === undefined ? probabilityOf(hit) : felling;
  return [
    -most('now'),
    -most('later'),
    -chance,
    -menaceOf(run, foe).now,
    foe.health ?? 0,
    nearness,
  ];
}

/** Of the foes in reach: for an attack, the one that threatens most; for a spray, the nearest still dry. */
export function bestTarget(run: KnownRun, means: Means = 'attack'): EntityView | undefined {
  const { legal, entities } = run.view;
  const ids = new Set(legal.map((action) => action.type === means && action.target));
  const inReach = entities.filter(({ id }) => ids.has(id));
  if (inReach.length < 2) return inReach[0];
  const ranked = inReach.map((foe) => ({ foe, figures: rank(run, foe, means, inReach) }));
  ranked.sort((a, b) => a.figures.reduce((by, it, at) => by || it - (b.figures[at] ?? 0), 0));
  return ranked[0]?.foe;
}
