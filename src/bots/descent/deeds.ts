/** The actions other than steps that are worth a thought in a fight, and what each gains at once. */
import type { Dice } from '../../core/dice';
import { distance, neighbour, type Point, samePoint } from '../../core/grid';
import type { Action, ActionType } from '../../engine/actions';
import type { EntityView } from '../../engine/view';
import { isMarked, thingsAt, torchInHand } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import type { Trial } from '../../run/trial';
import { EvenDice } from './even-dice';
import type { Judge } from './evaluate';
import { foesOf, type Style } from './style';
import { Worths } from './worths';

const POWERS: readonly ActionType[] = ['attack', 'spray', 'ability', 'use'];
/** Deeds other than blows are mostly sure, so their gains need fewer samples. */
const SAMPLES = { blow: 4, other: 2 };
/** Above the last of these, a foe's Health makes no difference to a deed's gain. */
const HEALTH_BANDS = [1, 5, 12, 25];

export interface Deed {
  action: Action;
  /** Before the foes reply. */
  gain: number;
}

/** What one plan hands on to the next. */
export interface Memory {
  gains: Map<string, number>;
  dice: Dice;
}

export class Deeds {
  /** `atStake` is the most that a supply could gain or save. */
  constructor(
    private readonly run: KnownRun,
    private readonly style: Style,
    private readonly trial: Trial,
    private readonly judge: Judge,
    private readonly memory: Memory,
    private readonly atStake: number,
  ) {}

  here(): Deed[] {
    const { legal, player } = this.run.view;
    return this.weigh(legal, player);
  }

  /** After a step. Only a deed that is aimed at a foe is worth one. */
  from(squares: readonly Point[], types: (square: Point) => readonly ActionType[]): Deed[][] {
    const trial = this.trial.reset(this.memory.dice);
    return squares
      .map((square) => {
        trial.movePlayer(square);
        return { square, actions: types(square).flatMap((type) => trial.legal(type)) };
      })
      .map(({ square, actions }) =>
        this.weigh(
          actions.filter((it) => 'target' in it && it.target !== undefined),
          square,
        ),
      );
  }

  private isDeed(action: Action): boolean {
    const { run, style } = this;
    const { map, player } = run.view;
    const isTorch = 'item' in action && action.item === torchInHand(run)?.id;
    // A torch is left behind for a marked attack that seeks light.
    if (action.type === 'drop') return isTorch && !style.torch && isMarked(run.view, player);
    if (action.type === 'throw' && !((style.fire ?? 0) > 0))
      if (!thingsAt(run, action).some(({ foe }) => foe)) return false;
    if (isTorch && (style.torch || !player.torch)) return false;
    if ('item' in action) return Worths.of(run.content).supply(this.kindOf(action)) < this.atStake;
    if (action.type === 'torch') return style.torch !== player.torch;
    const bumped = action.type === 'move' ? neighbour(map, player, action.dir) : undefined;
    return bumped ? !!run.map.tile(bumped.x, bumped.y)?.kicked : POWERS.includes(action.type);
  }

  private kindOf({ item }: { item?: number }): string {
    return this.run.view.player.inventory.find(({ id }) => id === item)?.kind ?? '';
  }

  /** Leaves out the deeds that the style forbids, and all but one of each stack of supplies. */
  private weigh(actions: readonly Action[], from: Point): Deed[] {
    const { gains } = this.memory;
    const deeds = new Map<string, Deed>();
    for (const action of actions) {
      if (!this.isDeed(action)) continue;
      const target = this.run.view.entities.find((it) =>
        'x' in action
          ? it.foe && samePoint(it, action)
          : 'target' in action && it.id === action.target,
      );
      const key = this.keyOf(action, from, target);
      const gain = gains.get(key) ?? this.measure(action, from);
      gains.set(key, gain);
      if (gain > -Infinity) deeds.set(key, { action, gain });
    }
    return [...deeds.values()];
  }

  private measure(action: Action, from: Point): number {
    const { trial, run } = this;
    const dice = new EvenDice(this.memory.dice);
    const most = action.type === 'attack' ? SAMPLES.blow : SAMPLES.other;
    let [sum, count] = [0, 0];
    do {
      trial.reset(dice).movePlayer(from);
      trial.act(action);
      sum += this.judge.gain(run.view.actionsLeft - 1) + this.judge.fire();
    } while (++count < most && dice.rolls > 0);
    return sum / count;
  }

  /** All that a deed's gain is taken to depend on. It is measured again only when this changes. */
  private keyOf(action: Action, from: Point, target?: EntityView): string {
    const { content, view } = this.run;
    const { player, turn, map } = view;
    const { type } = action;
    // What is aimed at the ground depends on all that lies there.
    if (type === 'move' || ('x' in action && !target)) return JSON.stringify([action, turn]);
    const crowd = (range: number): number =>
      foesOf(this.run).filter((it) => distance(map, it, target ?? player) <= range).length;
    const what = 'item' in action ? this.kindOf(action) : 'id' in action && action.id;
    const key = `${type} ${what} ${player.torch}`;
    if (type === 'torch' || type === 'drop') return `${key} ${crowd(1)} ${this.judge.light}`;
    if (!target) {
      const { health = 0, resolve } = player;
      const isOnSelf = type === 'use' && !content.items[what || '']?.power?.attack;
      return `${key} ${isOnSelf ? '' : crowd(2)} ${health >> 3} ${resolve}`;
    }
    const { id, x, y, health = 0, stunned, statuses } = target;
    const band = HEALTH_BANDS.findIndex((most) => health <= most);
    const isBeside = distance(map, from, target) === 1;
    const foe = `${key} ${id} ${band} ${stunned} ${statuses}`;
    if (type === 'attack') return `${foe} ${isBeside} ${player.statuses}`;
    // An ability may shove or swap, so its squares matter.
    const squares = type === 'ability' && isBeside && [from.x, from.y, x, y];
    return `${foe} ${crowd(1)} ${squares}`;
  }
}
