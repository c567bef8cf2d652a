import { distance, neighbour, type Point } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { best, type BotMaker, type GameBots, RESIGN } from '../bot';
import { HuntPlanner, type Priorities } from './planner';
import { TownMap } from './town-map';
import { BugTracker } from './tracker';

/** The planner considers only the nearest bugs, and only those that could matter this turn. */
const CONSIDERED = { count: 6, within: 5 };
const PER_BUG = 0.5;
const PER_STEP = 0.01;
const BLIND_STEP = 0.08;
/** Each turn with no kill makes the hunter a little bolder, so that no stand-off lasts. */
const IMPATIENCE = 1 / 60;

/** Walks at the nearest bug and stomps. */
const rush: BotMaker = (run) => {
  const town = new TownMap(run);
  return () => {
    const { player, entities } = run.view;
    town.look();
    const stepsFrom = town.stepsToQuarry(entities.filter(({ foe }) => foe));
    if (!stepsFrom) return RESIGN;
    const step = best(town.stepsFrom(player), ({ to }) => -stepsFrom(to));
    return step ? { type: 'move', dir: step.dir } : { type: 'wait' };
  };
};

/** Keeps a mist up, ends its turns out of reach, and stuns before it stomps. */
const careful: BotMaker = (run) => {
  const town = new TownMap(run);
  const tracker = new BugTracker(run);
  const planner = new HuntPlanner(run.content, town);
  let stood: Point = run.view.player;

  return () => {
    const { player, actionsLeft, map, dark } = run.view;
    town.look();
    tracker.update(stood);
    const stepsFrom = town.stepsToQuarry(tracker.quarry());
    if (!stepsFrom) return RESIGN;
    const boldness = 1 + (tracker.turnsSinceKill * IMPATIENCE) ** 2;
    const priorities: Priorities = {
      bug: PER_BUG * boldness,
      remoteness: (at) => PER_STEP * boldness * stepsFrom(at),
      blindStep: dark && tracker.smartLeft > 0 ? BLIND_STEP : 0,
    };
    const gap = (to: Point): number => distance(map, player, to);
    const bugs = [...tracker.bugs.values()]
      .filter((bug) => gap(bug) <= CONSIDERED.within)
      .sort((a, b) => gap(a) - gap(b))
      .slice(0, CONSIDERED.count);

    let chosen: Action = { type: 'wait' } as Action;
    let least = Infinity;
    const now = { at: player, mist: player.mist === true, bugs };
    planner.weigh(now, Math.min(actionsLeft, 2), priorities, (action, cost) => {
      if (cost < least - 1e-9 && !run.refusal(action)) [chosen, least] = [action, cost];
    });
    stood = (chosen.type === 'move' && neighbour(map, player, chosen.dir)) || player;
    return chosen;
  };
};

export const bots: GameBots = { rush, careful };
