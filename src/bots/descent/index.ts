/** The Descent's bots. They run errands between fights, and plan each turn of a fight by trials. */
import type { Dice } from '../../core/dice';
import { distance, type Point } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { EntityView } from '../../engine/view';
import { type Route, squaresOnRoute } from '../../run/auto/route';
import { hazardsAt, isMarked, materialAt } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { best, type BotMaker, type GameBots, WAIT } from '../bot';
import { Appraiser } from './choices';
import type { Memory } from './deeds';
import { Errands } from './errands';
import { Planner } from './planner';
import type { Aims } from './squares';
import { foesOf, type Style, STYLES } from './style';
import { TorchPolicy } from './torch';
import { FURTHEST_THREAT, Worths } from './worths';

const TORCH: Action = { type: 'torch' };
/** Actions spent on a foe without hurting it, after which it is left alone. */
const GIVE_UP = 20;
/** What is left of a stand-off after each quiet action, and how fast one grows at a mere hazard. */
const [FORGETTING, HASTE_WITHOUT_FOES] = [0.95, 3];
/** Turns on one floor after which it grows impatient whatever happens. */
const OVERDUE = 280;
/** Turns for which it then keeps to one goal. */
const SINGLE_MINDED = 15;
/** In points of Health: the danger of a flame in gas. */
const IN_GAS = 3;

/** Counts the steps to a route's goal from the squares near its start. */
function stepsAlong(run: KnownRun, route: Route | undefined): (from: Point) => number {
  const { map, player } = run.view;
  const ahead = [player, ...(route ? squaresOnRoute(run, route).slice(0, 3) : [])];
  return (from) => Math.min(...ahead.map((it, index) => 1.1 * distance(map, from, it) - index));
}

/** Plays one floor. */
class FloorBot {
  private readonly worths: Worths;
  private readonly errands: Errands;
  private readonly torch: TorchPolicy;
  private readonly memory: Memory;
  /** By a foe's id: the actions spent going after it since it was last hurt. */
  private readonly chased = new Map<number, number>();
  private quarry?: EntityView;
  private keptGoal?: { at: Point; until: number };
  /** Turns spent planning since it last hurt its quarry or felled a foe. */
  private standOff = 0;
  /** The rest of the latest plan, which holds as long as the fight looks as it did. */
  private planned?: { actions: Action[]; turn: number; foes: string };

  constructor(
    private readonly run: KnownRun,
    private readonly style: Style,
    dice: Dice,
  ) {
    this.worths = Worths.of(run.content);
    this.errands = new Errands(run, style, dice);
    this.torch = new TorchPolicy(run);
    this.memory = { gains: new Map(), dice };
  }

  next(): Action {
    const { run, style, errands } = this;
    const { choices, player, map } = run.view;
    if (choices.length > 0) return new Appraiser(run, style).choice();
    if (this.madeProgress()) {
      this.standOff = 0;
      if (this.quarry) this.chased.delete(this.quarry.id);
    }
    const light = style.torch ?? this.torch.wish(() => errands.knowsOfFuel());
    const tendsTorch = light === !player.torch && run.refusal(TORCH) === undefined;
    if (tendsTorch && style.torch !== undefined && !(light && this.isInGas(player))) return TORCH;

    const foes = foesOf(run).filter((it) => distance(map, it, player) <= FURTHEST_THREAT);
    const isPressed = this.isPressed(foes);
    const chore = errands.here();
    // Using stairs, a chest or a brazier takes no time.
    if (chore && (!isPressed || chore.type === 'interact')) return chore;
    const supply = isPressed && !style.headOn ? undefined : errands.supply();
    if (supply) return supply;

    this.quarry = this.chooseQuarry();
    const route = this.chooseRoute();
    const step = this.firstStepOf(route);
    if (style.headOn) return run.view.legal.find(({ type }) => type === 'attack') ?? step;

    const [ahead = player] = route ? squaresOnRoute(run, route) : [];
    // Fire and marks pass, and gas has an answer. Any other hazard on the route is the only way on.
    const isPassing = isMarked(run.view, ahead) || materialAt(run, ahead)?.flame === true;
    const mayWait = foes.length > 0 || isPassing || this.isInGas(ahead);
    const wayOn = mayWait && hazardsAt(run, ahead).length > 0 ? step : undefined;
    const isInGas = this.isInGas(player) || this.isInGas(ahead);
    if (isPressed || wayOn || foes.some((foe) => this.isWorthPlanningFor(foe)))
      return this.plan(foes, {
        stepsToGoal: stepsAlong(run, route),
        wayOn,
        light: isInGas ? -IN_GAS : this.torch.worth(foes, light),
      });
    this.standOff *= FORGETTING;
    if (tendsTorch && !isInGas && this.torch.mayChange()) return TORCH;
    return style.waits && player.abilityIn && !errands.isInAHurry() ? WAIT : step;
  }

  /** A foe that comes in and out of sight can turn it to and fro for ever, unless it keeps to a goal. */
  private chooseRoute(): Route | undefined {
    const { errands, keptGoal, quarry } = this;
    const { turn } = this.run.view;
    const kept = keptGoal && turn < keptGoal.until ? errands.routeTo(keptGoal.at) : undefined;
    if (kept?.steps.length) return kept;
    const route = (quarry && errands.routeTo(quarry)) ?? errands.route();
    if (route && errands.turnsHere > OVERDUE)
      this.keptGoal = { at: route.goal, until: turn + SINGLE_MINDED };
    return route;
  }

  private firstStepOf(route: Route | undefined): Action {
    const dir = route?.steps.at(-1);
    const step: Action = dir ? { type: 'move', dir } : WAIT;
    return this.run.refusal(step) === undefined ? step : WAIT;
  }

  private madeProgress(): boolean {
    const { events, player } = this.run.view;
    return events.some((it) =>
      it.type === 'fell'
        ? it.by?.id === player.id
        : it.type === 'health' && it.change < 0 && it.who.id === this.quarry?.id,
    );
  }

  private isInGas(square: Point): boolean {
    return materialAt(this.run, square)?.volatile === true;
  }

  /** Whether something could hurt the player if they took their time. */
  private isPressed(foes: readonly EntityView[]): boolean {
    const { run, worths } = this;
    const { marks = [], player, map } = run.view;
    const gapTo = (it: Point): number => distance(map, it, player);
    return (
      foes.some(
        (it) => !it.unaware && (gapTo(it) <= 2 || worths.threatFrom(it.kind, gapTo(it), true) > 0),
      ) ||
      marks.some((it) => gapTo(it) <= 2) ||
      (player.statuses ?? []).some(
        (it) => run.content.statuses?.[it]?.triggers && worths.status(it) < 0,
      ) ||
      hazardsAt(run, player, 'staying').length > 0
    );
  }

  /** Whether walking on could bring the foe to blows in this turn. */
  private isWorthPlanningFor(foe: EntityView): boolean {
    const { map, player, actionsLeft } = this.run.view;
    const gap = distance(map, foe, player) - actionsLeft;
    return gap <= 1 || this.worths.threatFrom(foe.kind, gap, player.torch === true) > 0;
  }

  /** The nearest foe that is worth going after. */
  private chooseQuarry(): EntityView | undefined {
    const { run, style, errands, chased } = this;
    const { map, player } = run.view;
    const isWorthIt = (foe: EntityView): boolean => {
      const { boss, swims, rooted } = run.content.creatures[foe.kind] ?? {};
      if (boss) return true;
      if (swims || (chased.get(foe.id) ?? 0) > GIVE_UP || (style.farms && rooted)) return false;
      const isNear = distance(map, foe, player) <= FURTHEST_THREAT;
      return isNear && (style.headOn ?? !errands.isInAHurry());
    };
    const quarry = best(foesOf(run).filter(isWorthIt), (foe) => -distance(map, player, foe));
    if (quarry) chased.set(quarry.id, (chased.get(quarry.id) ?? 0) + 1);
    return quarry;
  }

  private plan(near: readonly EntityView[], aims: Omit<Aims, 'impatience'>): Action {
    const { run, planned } = this;
    const { turn, actionsLeft } = run.view;
    const foes = near.map((it) => [it.id, it.x, it.y, it.stunned]).join();
    const rest = planned?.turn === turn && planned.foes === foes ? planned.actions : [];
    const next = rest.length === actionsLeft ? rest.shift() : undefined;
    if (next && !run.refusal(next)) return next;

    const impatience = Math.max(this.standOff, (this.errands.turnsHere - OVERDUE) / 5);
    this.standOff += near.length > 0 ? 1 : HASTE_WITHOUT_FOES;
    const planner = new Planner(run, this.style, { ...aims, impatience }, this.memory);
    const [first = WAIT, second] = planner.bestPlan();
    const repeats = first.type === 'attack' ? Math.max(0, actionsLeft - 2) : 0;
    this.planned = second && {
      actions: [...Array<Action>(repeats).fill(first), second],
      turn,
      foes,
    };
    return run.refusal(first) === undefined ? first : WAIT;
  }
}

const botWith =
  (style: Style): BotMaker =>
  (run, dice) => {
    let floor = run.view.map;
    let bot = new FloorBot(run, style, dice);
    return () => {
      if (run.view.map !== floor) [floor, bot] = [run.view.map, new FloorBot(run, style, dice)];
      return bot.next();
    };
  };

export const bots: GameBots = Object.fromEntries(
  Object.entries(STYLES).map(([name, style]) => [name, botWith(style)]),
);
