import { type Direction, neighbour, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { entry } from '../../engine/defs/content';
import type { EntityView } from '../../engine/view';
import { isFatalStep } from '../forecast';
import type { KnownRun } from '../run';
import { type Autopilot, INTERRUPTED, isStop, type Stop, WAIT } from './autopilot';
import { Lookout } from './lookout';
import { Safety } from './safety';

/** The most actions that one walk waits for marks, and for fires, to clear from its way. */
const MOST_WAITS = { mark: 4, fire: 16 };

interface WalkOptions {
  /**
   * What the player chose with the foes in plain view. A `way` may begin within their reach. A
   * `square` is the player's own step, and may end the turn there unless a touch could kill.
   */
  chosen?: 'way' | 'square';
  /** What to do on a safe square before walking on. */
  chore?: () => Action | undefined;
  /** Foes met earlier, for the lookout. */
  recalled?: readonly EntityView[];
}

/**
 * What every walk shares: it stops for news, and takes no step that would attack, be refused or
 * break the safety rule. It waits rather than spend a turn's last action on a blind step.
 */
export function walker(
  run: KnownRun,
  choose: (safety: Safety) => Direction | Stop,
  { chosen, chore, recalled }: WalkOptions = {},
): Autopilot {
  const lookout = new Lookout(run, recalled);
  const firstTurn = run.view.turn;
  const waitsLeft = { ...MOST_WAITS };
  /** The latest step asked for, and the square that the latest action should have led to. */
  let last: { dir: Direction; to: Point } | undefined;
  /** A step that was put off by a wait, or by a struggle in a web. */
  let postponed: Direction | undefined;

  /** A walk does not run from a foe that can attack, unless the player has just asked it to. */
  const attacker = (safety: Safety): Stop | undefined => {
    const { player, turn } = run.view;
    const reach = safety.located.find(
      (it) =>
        (turn > firstTurn || (!chosen && !it.foe.unaware)) &&
        (it.attacksOn(player).length > 0 || it.couldMark(player)),
    );
    return reach && safety.stopForFoe('danger', reach.foe);
  };

  const objection = (safety: Safety, to: Point): Stop | undefined => {
    const { player, actionsLeft } = run.view;
    const against = safety.againstEntering(to, !last);
    const risk = against ?? safety.againstStaying(to);
    if (against || !risk) return risk;
    if (!last && chosen === 'square' && !safety.located.some((it) => it.touches(to)))
      return undefined;
    const isCommitted = (!last && chosen) || safety.againstStaying(player);
    return isCommitted && safety.hasWayOut(to, actionsLeft - 1) ? undefined : risk;
  };

  const canWait = (safety: Safety): boolean =>
    run.knows('wait') && !safety.againstStaying(run.view.player) && !isFatalStep(run, WAIT);

  const waitsForFire = (safety: Safety, stop: Stop): boolean =>
    stop.stop === 'cut-off' &&
    entry(run.content.materials, stop.kind)?.lasts !== undefined &&
    safety.located.length === 0 &&
    canWait(safety) &&
    waitsLeft.fire-- > 0;

  const step = (safety: Safety, dir: Direction): Action | Stop => {
    const { map, player, actionsLeft } = run.view;
    const action: Action = { type: 'move', dir };
    const to = neighbour(map, player, dir);
    // The rules allow a step into a barrel, but it is a kick.
    if (!to || run.map.tile(to.x, to.y)?.blocksWalking || run.refusal(action) !== undefined)
      return { stop: 'blocked' };
    const stop = objection(safety, to);
    if (!stop && isFatalStep(run, action)) return { stop: 'fatal' };
    // After a wait the step is a turn's first, which leaves an action to answer what it shows.
    const wantsWait = stop
      ? stop.stop === 'marked' && !chosen && waitsLeft.mark-- > 0
      : actionsLeft === 1 && !postponed && chosen !== 'square' && safety.isBlindStep(to);
    const waits = wantsWait && canWait(safety);
    if (stop && !waits) return stop;
    last = { dir, to: waits ? player : to };
    postponed = waits ? dir : undefined;
    return waits ? WAIT : action;
  };

  return {
    next() {
      const news = lookout.news();
      if (news) return news;
      const { player, events } = run.view;
      const hasStruggled = events.some(
        (it) => it.type === 'deed' && it.deed === 'struggled' && it.who.id === player.id,
      );
      if (last && hasStruggled) postponed = last.dir;
      else if (last && !samePoint(last.to, player)) return INTERRUPTED;
      const safety = new Safety(run);
      const next =
        attacker(safety) ??
        postponed ??
        (safety.againstStaying(player) ? undefined : chore?.()) ??
        choose(safety);
      if (typeof next === 'string') return step(safety, next);
      return isStop(next) && waitsForFire(safety, next) ? WAIT : next;
    },
  };
}
