/** Which of a foe's odds both front ends show. */
import { distance } from '../../core/grid';
import type { Content } from '../../engine/defs/content';
import type { AttackOdds, EntityView, Odds } from '../../engine/view';
import { attacksOnPlayer, takesTurns } from '../../run/forecast';
import { spikesOf } from '../../run/forecast/spikes';
import type { KnownRun } from '../../run/run';
import { stepsTo } from './places';
import { heldAbilities } from './powers';

/** The attacks that the player can make on a foe now, and that it can make by its next turn's end. */
export interface Engagement {
  ours: AttackOdds[];
  theirs: AttackOdds[];
  /** What a hit on it from here costs. */
  spikes?: string;
}

/** "3-5", or nothing for a foe that is safe to hit. */
export function spikesText(run: KnownRun, foe: EntityView): string {
  const { min, max } = spikesOf(run, foe) ?? {};
  return max === undefined ? '' : min === max ? `${max}` : `${min}-${max}`;
}

export function engagementWith(run: KnownRun, foe: EntityView): Engagement {
  const { attacks = [], threats = [] } = run.odds(foe.id, false) ?? {};
  const coming = attacksOnPlayer(run, foe);
  const { content, view } = run;
  // A throw's odds are told as it is aimed, or every foe would have another row.
  const untold = [
    ...heldAbilities(run).map(({ def, readyIn }) => readyIn > 0 && def.attack),
    ...view.player.inventory.map(({ kind }) => content.items[kind]?.thrown),
  ];
  const isOpen = ({ attack, inReach }: AttackOdds): boolean =>
    inReach &&
    !untold.includes(attack) &&
    (!content.attacks[attack]?.mist ||
      run.refusal({ type: 'spray', target: foe.id }) === undefined);
  return {
    ours: attacks.filter(isOpen),
    theirs: threats.filter((odds) =>
      takesTurns(foe) ? coming.includes(odds.attack) : odds.inReach,
    ),
    spikes: distance(view.map, view.player, foe) === 1 ? spikesText(run, foe) : '',
  };
}

/** A foe's odds. Those of the whole fight are as of the hour when the player could get there. */
export function oddsOnArrival(run: KnownRun, foe: EntityView): Odds | undefined {
  const odds = run.odds(foe.id, false);
  return odds && { ...odds, ...run.fightOdds(foe.id, stepsTo(run, foe)) };
}

/** Q6: the gold that it pays, in a game where that is its defence: "20", or "10 or 25" by the hour. */
export function payOf(run: KnownRun, foe: EntityView): string | undefined {
  const { rules, creatures } = run.content;
  const now = rules.bounty && run.figures(foe.id)?.defence;
  if (now === undefined) return undefined;
  const { fighting, nightFighting = fighting } = creatures[foe.kind] ?? {};
  const rise = (nightFighting?.defence ?? 0) - (fighting?.defence ?? 0);
  const byDay = run.view.phase === 'day' ? now : now - rise;
  return rise === 0 ? `${now}` : `${byDay} or ${byDay + rise}`;
}

/** Whether it is the sort of attack that works on health, even if this one can do no harm. */
export function isWounding(content: Content, { attack, health }: AttackOdds): boolean {
  const isWound = content.attacks[attack]?.effects.some(
    (effect) => effect.do === 'wound' || effect.do === 'scorch',
  );
  return isWound || Object.keys(health).some((change) => change !== '0');
}
