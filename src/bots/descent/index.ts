import type { Dice } from '../../core/dice';
import { type Direction, distance, neighbour, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { isMarked } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { best, type BotMaker, type GameBots } from '../bot';
import { boonWorth } from './draft';
import { Errands } from './errands';
import type { Foe } from './foe';
import { choose, upkeep } from './gear';
import { Planner } from './planner';
import { freeAbility, haste } from './powers';
import { type Style, STYLES } from './style';
import { Torchbearer } from './torch';
import { Watch } from './watch';

const WAIT: Action = { type: 'wait' };
const TORCH: Action = { type: 'torch' };
/** Turns after which a foe that cannot be got at is left alone. */
const GIVE_UP = 14;

/** Plays one floor. */
class Delver {
  private readonly errands: Errands;
  private readonly watch: Watch;
  private readonly torchbearer: Torchbearer;
  private readonly leftAlone = new Set<number>();

  constructor(
    private readonly run: KnownRun,
    private readonly style: Style,
    private readonly dice: Dice,
  ) {
    this.errands = new Errands(run, style);
    this.watch = new Watch(run);
    this.torchbearer = new Torchbearer(run, style, this.errands, this.watch);
  }

  next(): Action {
    const { run, errands, watch, style } = this;
    errands.observe();
    watch.observe();
    if (run.view.choices.length > 0)
      return choose(run, (id) => boonWorth(run, style, this.dice, id));
    const { player, marks = [] } = run.view;
    const isPressed =
      marks.length > 0 || watch.foes.some((foe) => foe.danger(watch.prospects.now) > 0);
    const mustMove = !style.headOn && isMarked(run.view, player);
    const here = errands.here();
    if (here?.type === 'interact') return here;
    const chore = mustMove ? undefined : (upkeep(run, isPressed) ?? (isPressed ? undefined : here));
    if (chore) return chore;
    return this.advance(this.quarry(), isPressed);
  }

  /** Fights or walks on. Lighting and dousing the torch are part of every plan. */
  private advance(quarry: Foe | undefined, isPressed: boolean): Action {
    const { run, errands, watch, style, torchbearer } = this;
    const { player, ground = [] } = run.view;
    const goal = torchbearer.toFetch() ?? quarry?.view ?? errands.destination();
    const dir = errands.stepTowards([goal]);
    const ahead = (dir && neighbour(run.view.map, player, dir)) ?? player;
    const isInGas =
      style.torch === undefined && [player, ahead].some((it) => torchbearer.isVolatile(it));
    const light = torchbearer.wish(goal);
    const wish = isInGas && !style.headOn ? false : light;
    const tends = wish === !player.torch && run.refusal(TORCH) === undefined;
    if (style.headOn) return tends ? TORCH : this.charge(quarry);

    // Taking the stairs is free, so with an action to spare they are a way out of any fight.
    if (
      samePoint(ahead, goal) &&
      run.view.actionsLeft > 1 &&
      errands.leavesBy(goal) &&
      !watch.foes.some((it) => it.def.boss || samePoint(it.view, goal))
    )
      return this.step(dir);
    const isAblaze = ground.some(({ kind }) => kind === run.content.rules.fire);
    if (style.burns && !isPressed && !isAblaze && !errands.isInAHurry()) {
      const arson = torchbearer.arson();
      if (arson) return arson;
    }
    if (watch.foes.length === 0 && !isPressed && !isAblaze) {
      const chore = freeAbility(run, watch, style) ?? (tends ? TORCH : undefined);
      return chore ?? (this.shouldWait() || torchbearer.mightBlunder(dir) ? WAIT : this.step(dir));
    }
    const watchesFire = style.burns && isAblaze && !quarry && !errands.isInAHurry();
    const planner = new Planner(run, errands, watch, style, {
      stepsToGoal: errands.stepsTo([watchesFire ? player : goal]),
      light: wish,
    });
    return (
      torchbearer.bait() ??
      freeAbility(run, watch, style, planner) ??
      (isMarked(run.view, player) ? undefined : haste(run, watch)) ??
      planner.best().action
    );
  }

  private walkTo(goal: Point): Action {
    return this.step(this.errands.stepTowards([goal]));
  }

  private step(dir: Direction | undefined): Action {
    const move: Action | undefined = dir && { type: 'move', dir };
    return move && this.run.refusal(move) === undefined ? move : WAIT;
  }

  private charge(quarry: Foe | undefined): Action {
    const attack = this.run.view.legal.find((action) => action.type === 'attack');
    const atQuarry =
      quarry && this.run.refusal({ type: 'attack', target: quarry.view.id }) === undefined;
    if (atQuarry) return { type: 'attack', target: quarry.view.id };
    return attack ?? this.walkTo(quarry?.view ?? this.errands.destination());
  }

  /** The nearest foe that is worth going after. */
  private quarry(): Foe | undefined {
    const { run, style, errands, watch, leftAlone } = this;
    const isWorthIt = ({ def, view }: Foe): boolean => {
      if (def.boss) return true;
      if (def.swims || leftAlone.has(view.id) || (style.farms && def.rooted)) return false;
      return style.headOn === true || (!errands.isInAHurry() && !def.perks?.spikes);
    };
    const quarry = best(
      watch.foes.filter(isWorthIt),
      ({ view }) => -distance(run.view.map, run.view.player, view),
    );
    if (quarry && watch.impatience > GIVE_UP) leftAlone.add(quarry.view.id);
    return quarry;
  }

  private shouldWait(): boolean {
    const { content, view } = this.run;
    if (!this.style.waits || this.errands.isInAHurry()) return false;
    const likesNight = content.creatures[view.player.kind]?.nightFighting !== undefined;
    return view.player.abilityIn !== 0 || (view.phase === 'night') !== likesNight;
  }
}

const delving =
  (style: Style): BotMaker =>
  (run, dice) => {
    let floor = run.view.map;
    let delver = new Delver(run, style, dice);
    return () => {
      if (run.view.map !== floor) [floor, delver] = [run.view.map, new Delver(run, style, dice)];
      return delver.next();
    };
  };

export const bots: GameBots = Object.fromEntries(
  Object.entries(STYLES).map(([name, style]) => [name, delving(style)]),
);
