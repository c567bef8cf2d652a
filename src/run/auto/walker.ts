import { type Direction, neighbour, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { KnownRun } from '../run';
import { couldReach, isMarked, isThreatened, perilAt, thingsAt } from '../forecast';
import type { Autopilot, Stop } from './autopilot';
import { Lookout } from './lookout';
import { blocksSquare } from './route';

/**
 * What every walk shares: it stops for news, and takes no step that would attack, be refused or end
 * in reach of a foe. `deliberate` allows a first step within reach of an attack, since the player
 * chose it with the foe in plain view. Nothing allows a step within reach of a harmful touch.
 */
export function walker(
  run: KnownRun,
  choose: () => Direction | Stop,
  { deliberate, noticeWithin }: { deliberate: boolean; noticeWithin?: number },
): Autopilot {
  const lookout = new Lookout(run, noticeWithin);
  let expected: Point | undefined;

  const step = (dir: Direction): Action | Stop => {
    const { content, view } = run;
    const action: Action = { type: 'move', dir };
    const to = neighbour(view.map, view.player, dir);
    if (!to || run.refusal(action) !== undefined) return { stop: 'blocked' };
    if (isMarked(view, to)) return { stop: 'marked' };
    const isWary = expected !== undefined || !deliberate;
    const danger =
      perilAt(run, to) ??
      thingsAt(run, to).find((thing) => blocksSquare(content, thing)) ??
      view.entities.find(
        (foe) => isWary && couldReach(content, view, foe, to) && isThreatened(run, to, [foe]),
      );
    if (danger) return { stop: 'danger', kind: danger.kind };
    expected = to;
    return action;
  };

  return {
    next() {
      const news = lookout.news();
      if (news) return news;
      if (expected && !samePoint(expected, run.view.player)) return { stop: 'interrupted' };
      const chosen = choose();
      return typeof chosen === 'string' ? step(chosen) : chosen;
    },
  };
}
