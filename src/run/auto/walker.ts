import { type Direction, neighbour, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { entry } from '../../engine/defs/content';
import { isFatalStep } from '../forecast/fatal';
import type { KnownRun } from '../run';
import { type Autopilot, isStop, type Stop } from './autopilot';
import { Caution } from './caution';
import { type Attention, isBrisk, Lookout } from './lookout';

/** A mark across the only way is gone in a turn, so exploring waits, but not for ever. */
const WAITS_FOR_A_MARK = 4;

/** A blaze that cuts off the way is sat out, for so many actions. */
const WAITS_FOR_A_BLAZE = 16;

interface Manner extends Attention {
  /**
   * What the player chose with the foes in plain view. A `way` may begin within their reach, and a
   * next `square` may even end the turn there, unless a touch could kill.
   */
  chosen?: 'way' | 'square';
  /** What to do on this square before walking on, once no foe could take advantage. */
  chore?: () => Action | undefined;
}

/**
 * What every walk shares: it stops for news, and takes no step that would attack, be refused, hurt
 * or end the turn in reach of a foe. It keeps back a turn's last step if that would be a blind one.
 */
export function walker(
  run: KnownRun,
  choose: (caution: Caution) => Direction | Stop,
  { chosen, chore, ...attention }: Manner = {},
): Autopilot {
  const lookout = new Lookout(run, attention);
  const firstTurn = run.view.turn;
  let expected: Point | undefined;
  let patience = WAITS_FOR_A_MARK;
  let blazePatience = WAITS_FOR_A_BLAZE;
  let keptBack: Direction | undefined;
  let tried: Direction | undefined;

  /** A walk does not run from a foe that is upon the player, unless they have just asked it to. */
  const assailant = ({ placed }: Caution): Stop | undefined => {
    const { player, turn } = run.view;
    const reach = placed.find(
      (it) => (turn > firstTurn || (!chosen && !it.foe.unaware)) && it.attacksOn(player).length > 0,
    );
    return reach && { stop: 'danger', kind: reach.foe.kind };
  };

  const objection = (caution: Caution, to: Point): Stop | undefined => {
    const { player, actionsLeft } = run.view;
    const isFirst = expected === undefined;
    const against = caution.againstEntering(to, isFirst);
    const risk = against ?? caution.againstStaying(to);
    if (against || !risk) return risk;
    if (isFirst && chosen === 'square' && !caution.placed.some((it) => it.touches(to)))
      return undefined;
    const isCommitted = (isFirst && chosen) || caution.againstStaying(player);
    return isCommitted && caution.hasWayOut(to, actionsLeft - 1) ? undefined : risk;
  };

  const willClear = (caution: Caution, stop: Stop): boolean =>
    stop.stop === 'cut-off' &&
    entry(run.content.materials, stop.kind)?.lasts !== undefined &&
    caution.placed.length === 0 &&
    !caution.againstStaying(run.view.player) &&
    !isFatalStep(run, { type: 'wait' }) &&
    blazePatience-- > 0;

  const step = (caution: Caution, dir: Direction): Action | Stop => {
    const { map, player, actionsLeft } = run.view;
    const action: Action = { type: 'move', dir };
    tried = dir;
    const to = neighbour(map, player, dir);
    // A step into a barrel is allowed, but it is a kick.
    if (!to || run.map.tile(to.x, to.y)?.blocksWalking || run.refusal(action) !== undefined)
      return { stop: 'blocked' };
    if (isBrisk(run) && isFatalStep(run, action)) return { stop: 'doomed' };
    const stop = objection(caution, to);
    // After a wait the step is a turn's first, which leaves an action to answer what it shows.
    const hasCauseToWait = stop
      ? (stop.stop === 'marked' || stop.stop === 'catching') && !chosen && patience-- > 0
      : actionsLeft === 1 && !keptBack && chosen !== 'square' && caution.isBlind(to);
    const waits = hasCauseToWait && !caution.againstStaying(player) && run.knows('wait');
    if (stop && !waits) return stop;
    [expected, keptBack] = waits ? [player, dir] : [to, undefined];
    return waits ? { type: 'wait' } : action;
  };

  /** A foe that has just gone from sight still counts, and the player is told that it is the cause. */
  const explained = (it: Action | Stop): Action | Stop => {
    if (!isStop(it) || (it.stop !== 'danger' && it.stop !== 'barred') || !isBrisk(run)) return it;
    const isLost =
      entry(run.content.creatures, it.kind) &&
      !run.view.entities.some(({ kind }) => kind === it.kind);
    return isLost ? { stop: 'lurking', kind: it.kind } : it;
  };

  return {
    next() {
      const news = lookout.news();
      if (news) return news;
      const hasStruggled = run.view.events.some(
        (it) => it.type === 'deed' && it.deed === 'struggled' && it.who.id === run.view.player.id,
      );
      if (expected && hasStruggled) [expected, keptBack] = [run.view.player, tried];
      if (expected && !samePoint(expected, run.view.player)) return { stop: 'interrupted' };
      const caution = new Caution(run);
      const next =
        assailant(caution) ??
        keptBack ??
        (caution.againstStaying(run.view.player) ? undefined : chore?.()) ??
        choose(caution);
      if (typeof next === 'string') return explained(step(caution, next));
      tried = undefined;
      return isStop(next) && willClear(caution, next) ? { type: 'wait' } : explained(next);
    },
  };
}
