/** The attack key in a game where it also walks up to foes. */
import { cellOf, type Direction, distance, type Point } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { EntityView, View } from '../../engine/view';
import { covers, hazardsAt, isFatalStep, type Reach, takesTurns } from '../forecast';
import { actionsOf } from '../forecast/perks';
import { fellingRisk, riskOf } from '../forecast/risk';
import type { KnownRun } from '../run';
import { type Autopilot, DONE, isStop, type Stop, WAIT } from './autopilot';
import { bordersUnknown } from './explore';
import { fightOn } from './fight';
import { Lookout } from './lookout';
import { Router, squaresOnRoute } from './route';
import { recallFoes, Safety, stopFor } from './safety';
import { bestTarget, weaponsAgainst } from './targets';

/** A foe that runs as fast as the player is not chased across the floor. */
const MOST_ACTIONS = 10;

/** The views at which the player was warned against closing in. Asking again there accepts it. */
const warned = new WeakSet<View>();

/** The foes to walk up to: those in sight, or else those sensed or met earlier on this floor. */
function foesToApproach(run: KnownRun): EntityView[] {
  const { entities, sensed = [] } = run.view;
  const inSight = entities.filter(takesTurns);
  return inSight.length > 0 ? inSight : [...sensed, ...recallFoes(run)];
}

/** Whether the attack key has a foe to walk up to. In the classics it only attacks. */
export const mayCloseIn = (run: KnownRun): boolean =>
  run.facts.automatesRoutine === true && foesToApproach(run).length > 0;

interface Path {
  foe: EntityView;
  dir: Direction;
  /** The next square first. */
  squares: [Point, ...Point[]];
}

/** The way to the nearest foe, round marks and ground that hurts. */
function pathToFoe(run: KnownRun): Path | undefined {
  const { map, player, marks = [] } = run.view;
  const foes = foesToApproach(run);
  const nearestTo = (square: Point): EntityView | undefined =>
    foes.toSorted((a, b) => distance(map, square, a) - distance(map, square, b))[0];
  const marked = new Set(marks.map((mark) => cellOf(map, mark)));
  const router = new Router(run);
  // Marks that follow the player would otherwise turn it from one foe to another, and back.
  const wasJustLeft = (cell: number): boolean =>
    marked.size > 0 && (run.chronicle.memory?.trodden[cell] ?? -Infinity) >= run.view.turn - 1;
  router.avoids = (cell) => (marked.has(cell) || wasJustLeft(cell)) && cell !== cellOf(map, player);
  const nearest = nearestTo(player);
  const direct = router.toNearest((square) => foes.some((foe) => distance(map, square, foe) === 1));
  const route = direct ?? (nearest && router.toOrTowards(nearest));
  if (!route) return undefined;
  const [foe, dir] = [nearestTo(route.goal), route.steps.at(-1)];
  const [next, ...rest] = squaresOnRoute(run, route);
  // With no way known, a walk is worth making only where one might be found.
  if (!direct && ![...rest, route.goal].some((it) => bordersUnknown(run, it))) return undefined;
  if (!foe || !dir || !next || new Safety(run).againstEntering(next)) return undefined;
  return { foe, dir, squares: [next, ...rest] };
}

/** The foe that the attack key would walk up to, with none in reach. */
export function foeToCloseOn(run: KnownRun): EntityView | undefined {
  const path = mayCloseIn(run) ? pathToFoe(run) : undefined;
  // On a mark or in a fire, with no sound step towards the foe, the key would only stop.
  const isPinned =
    path &&
    hazardsAt(run, run.view.player, 'staying').length > 0 &&
    isStop(advance(run, path, false));
  return isPinned ? undefined : path?.foe;
}

/** Whether the attack key would strike, or has a foe to go for. Cheap enough for every frame. */
export function canEngage(run: KnownRun): boolean {
  const canAttack = run.view.legal.some(({ type }) => type === 'attack');
  return canAttack || foeToCloseOn(run) !== undefined;
}

/**
 * Whether the turn can end on the square that the plan leads to. An ambush begins inside the reach
 * of an unaware foe, so that is allowed while the risk of harm is 0%.
 */
function canWaitAt(run: KnownRun, safety: Safety, square: Point, plan: Action[]): boolean {
  if (!safety.againstStaying(square)) return true;
  // A foe on a mark or in a fire is about to run, and may run this way.
  const isSleeper = ({ foe }: Reach): boolean =>
    foe.unaware === true && run.view.entities.includes(foe) && hazardsAt(run, foe).length === 0;
  return (
    safety.located.every((it) => isSleeper(it) || !it.threatens(square)) &&
    riskOf(run, plan).harm === 0
  );
}

/** Whether the path's first step leads, within this turn, to a blow or to a safe square. */
function isSoundStep(run: KnownRun, safety: Safety, { foe, dir, squares }: Path): boolean {
  const { actionsLeft } = run.view;
  const [next] = squares;
  if (actionsLeft === 1) return !safety.againstStaying(next) && !safety.isBlindStep(next);
  const weapons = weaponsAgainst(run, foe);
  return (
    squares
      .slice(0, actionsLeft - 1)
      .some((at) => weapons.some((it) => covers(run, it, at, foe))) ||
    canWaitAt(run, safety, next, [{ type: 'move', dir }])
  );
}

/** Whether some foe would get more attacks at the end of a step than without it. */
function addsAttacks({ view }: KnownRun, safety: Safety, to: Point): boolean {
  return safety.located.some((reach) =>
    reach.attacksOn(to).some((it) => reach.blowsOn(to, it) > reach.blowsOn(view.player, it)),
  );
}

/**
 * One action towards the foe: a sound step, or else a wait on a safe square, or else a stop. A
 * player who `insists` steps anyway, but waits if a fresh turn would make the step safer.
 */
function advance(run: KnownRun, path: Path, insists: boolean): Action | Stop {
  const { player, actionsLeft } = run.view;
  const safety = new Safety(run);
  const step: Action = { type: 'move', dir: path.dir };
  const [next] = path.squares;
  const unlessFatal = (action: Action): Action | Stop =>
    isFatalStep(run, action) ? { stop: 'fatal' } : action;
  const isWaitingNoSafer = actionsLeft > 1 || actionsOf(run.content, player) === 1;
  if (isSoundStep(run, safety, path) || (insists && isWaitingNoSafer)) return unlessFatal(step);
  if (canWaitAt(run, safety, player, [])) return unlessFatal(WAIT);
  const [underfoot] = hazardsAt(run, player, 'staying');
  if (underfoot) return stopFor(run, underfoot);
  if (insists) return unlessFatal(addsAttacks(run, safety, next) ? WAIT : step);
  const { foe } = safety.located.find((it) => it.threatens(player)) ?? path;
  return { stop: 'exposed', kind: foe.kind };
}

/**
 * Walks towards the nearest foe. The attack key hands back control at the edge of a foe's reach,
 * so a wait or a step inside takes a press of its own. One who `fights` goes on, and fights.
 */
function closeIn(run: KnownRun, fights: boolean): Autopilot {
  const lookout = new Lookout(run);
  const { turn: firstTurn } = run.view;
  const acceptsRisk = warned.has(run.view);
  let fight: Autopilot | undefined;
  let actions = 0;
  /** When the latest wait was made, and how many steps off the foe was then. */
  let waited: { turn: number; gap: number } | undefined;

  const warn = (stop: Stop): Stop => (warned.add(run.view), stop);

  const goesOnUnasked = (action: Action, [next]: Path['squares']): boolean => {
    if (fights) return fellingRisk(run, action) === 0;
    if (action.type === 'wait') return waited?.turn === run.view.turn;
    const safety = new Safety(run);
    return !waited && ![run.view.player, next].some((it) => safety.againstStaying(it));
  };

  const approach = (): Action | Stop => {
    const news = lookout.news();
    // That the foe has come near is what was asked for.
    if (news && news.stop !== 'danger') return news;
    const target = bestTarget(run);
    if (target && fights) return (fight = fightOn(run)).next();
    if (target) return DONE;
    if (!mayCloseIn(run) || actions >= MOST_ACTIONS) return DONE;
    const path = pathToFoe(run);
    if (!path) return actions > 0 ? DONE : { stop: 'no-route' };
    const { turn } = run.view;
    const gap = path.squares.length;
    const insists = acceptsRisk && turn === firstTurn;
    const action = advance(run, path, insists);
    if (isStop(action)) return action.stop === 'exposed' ? warn(action) : action;
    if (action.type === 'wait' && waited && waited.turn < turn && gap >= waited.gap)
      return warn({ stop: 'standoff', kind: path.foe.kind });
    if (actions++ > 0 && !insists && !goesOnUnasked(action, path.squares)) return DONE;
    waited = action.type === 'wait' ? { turn, gap } : undefined;
    return action;
  };
  return { acceptsRisk, waits: 'wary', next: () => fight?.next() ?? approach() };
}

/** The attack key strikes one blow, or walks. With `fights`, it is the key that keeps attacking. */
export function engage(run: KnownRun, fights = false): Autopilot {
  const foe = bestTarget(run);
  if (!foe) return closeIn(run, fights);
  const blows: Action[] = [{ type: 'attack', target: foe.id }];
  return fights ? fightOn(run) : { next: () => blows.pop() ?? DONE };
}
