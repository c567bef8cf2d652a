/** What the attack key does where foes must be walked up to. */
import type { Action } from '../../engine/actions';
import type { EntityView } from '../../engine/view';
import { hazardsAt } from '../forecast';
import { allyHitBy } from '../forecast/allies';
import { isFatalStep, squareAfter } from '../forecast/fatal';
import { exchangeRisk } from '../forecast/lethality';
import { perksOf } from '../forecast/perks';
import { spikesOf } from '../forecast/spikes';
import type { KnownRun } from '../run';
import { type Autopilot, isStop, type Stop } from './autopilot';
import { Caution } from './caution';
import { closeIn, mayCloseIn } from './close-in';
import { fightOn } from './fight';
import { Lookout } from './lookout';
import { bestTarget } from './targets';

/** A foe that runs as fast as the player is not chased across the floor. */
const MOST_STEPS = 10;

/** Whether nothing could come of the action, were the turn to end with it. */
function isFree(run: KnownRun, action: Action): boolean {
  const { player } = run.view;
  const caution = new Caution(run);
  const to = squareAfter(run, action) ?? player;
  return (
    ![player, to].some((it) => caution.againstStaying(it)) &&
    hazardsAt(run, to).length === 0 &&
    !isFatalStep(run, action.type === 'attack' ? { type: 'wait' } : action)
  );
}

const DONE: Stop = { stop: 'arrived' };

/** A blow at a boss, or at one that hurts to strike or does something as it falls, is the player's own. */
const isPlain = (run: KnownRun, foe: EntityView): boolean =>
  !run.content.creatures[foe.kind]?.boss &&
  !spikesOf(run, foe) &&
  !perksOf(run.content, foe, 'triggers').some(({ value }) => value.some(({ on }) => on === 'fall'));

/** One blow, and more for as long as nothing can strike back. */
function strike(run: KnownRun, foe: EntityView): Autopilot {
  const blow: Action = { type: 'attack', target: foe.id };
  const lookout = new Lookout(run);

  let fight: Autopilot | undefined;
  let blows = 0;
  return {
    next() {
      if (blows++ === 0) return blow;
      if (!isPlain(run, foe) || lookout.news() || !isFree(run, blow)) return DONE;
      const step = (fight ??= fightOn(run, foe.id)).next();
      return isStop(step) ? DONE : step;
    },
  };
}

function isDefenceless(run: KnownRun, foe: EntityView): boolean {
  const blow: Action = { type: 'attack', target: foe.id };
  return isPlain(run, foe) && !foe.unaware && isFree(run, blow) && !allyHitBy(run, blow);
}

/**
 * Walks towards the nearest foe. The first step is the player's own, and the rest are taken while
 * they are out of every foe's reach. One who `fights` goes in unless that could kill, and fights on.
 */
function approach(run: KnownRun, fights: boolean): Autopilot {
  const lookout = new Lookout(run);
  let fight: Autopilot | undefined;
  let last: Action | undefined;
  let steps = 0;

  const isSurvivable = (step: Action): boolean =>
    !isFatalStep(run, step) && exchangeRisk(run, undefined, squareAfter(run, step)) === 0;

  const walk = (): Action | Stop => {
    const news = lookout.news();
    // That the foe has come near is what was asked for.
    if (news && news.stop !== 'danger') return news;
    const foe = bestTarget(run);
    if (foe && fights) return (fight = fightOn(run)).next();
    if (foe) return isDefenceless(run, foe) ? (fight = strike(run, foe)).next() : DONE;
    if (!mayCloseIn(run) || steps++ >= MOST_STEPS) return DONE;
    const step = closeIn(run);
    if (!step) return last ? DONE : { stop: 'no-way-to-foe' };
    if (last && !(fights ? isSurvivable(step) : isFree(run, step)))
      return last.type === 'wait' ? { stop: 'kept-off' } : DONE;
    return (last = step);
  };
  return { next: () => fight?.next() ?? walk() };
}

/** What the attack key does, or with `fights`, the key that keeps at it. */
export function engage(run: KnownRun, fights = false): Autopilot {
  const foe = bestTarget(run);
  if (!foe) return approach(run, fights);
  return fights ? fightOn(run) : strike(run, foe);
}
