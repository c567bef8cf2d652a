/** What each command does in the game, for both front ends. */
import { neighbour, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { EntityView } from '../../engine/view';
import {
  canWalkTo,
  type Autopilot,
  bestTarget,
  canEngage,
  descendBy,
  endTurn,
  engage,
  explore,
  fightOn,
  routeTo,
  type Stop,
  travel,
} from '../../run/auto';
import { mayCloseIn } from '../../run/auto/close-in';
import { thingsAt } from '../../run/forecast';
import { intentsOf } from '../../run/forecast/intents';
import { torchAway, torchInHand } from '../../run/forecast/torch';
import { riskOf } from '../../run/forecast/risk';
import type { KnownRun } from '../../run/run';
import { ABILITY_COMMANDS, type Command } from '../keys/commands';
import { flightToResume, forkKnown, heldAbilities, isUsableHere, stairsKnown } from '../words';
import type { UnaimedAction } from './aim';
import { throwables } from './throwing';

/** Plain mode waits for the answers to its questions, and the screen does not. */
export type Done = void | Promise<void>;

export interface AutopilotOptions {
  /** A command that asks for the same again, and so does not stop it. */
  again?: Command;
  /** Whether the first action is the player's own, and is confirmed as any other. */
  asksFirst?: boolean;
}

/** What a command needs of a front end. */
export interface Controls {
  readonly run: KnownRun;
  /** The flight of stairs that was picked at a fork. */
  readonly chosenFlight?: number;
  /** Plays an action, after asking if it is final, harmful or wasteful. */
  attempt(action: Action): Done;
  /** `doing` says what it is about: "exploring". */
  autopilot(pilot: Autopilot, doing: string, options?: AutopilotOptions): Done;
  aim(means: UnaimedAction, command: Command): Done;
  /** Asks which way down to take, and goes there. */
  pickFlight(flights: EntityView[]): Done;
  refuse(reason: string): void;
}

/** Walking into a foe means attacking it, even where the ground under it cannot be walked on. */
export function intendedAction(run: KnownRun, action: Action): Action {
  if (action.type !== 'move' || run.refusal(action) === undefined) return action;
  const to = neighbour(run.view.map, run.view.player, action.dir);
  const foe = to && thingsAt(run, to).find((thing) => thing.foe);
  const attack = foe && ({ type: 'attack', target: foe.id } as const);
  return attack && run.refusal(attack) === undefined ? attack : action;
}

function attack(controls: Controls): Done {
  const { run } = controls;
  if (!mayCloseIn(run)) return controls.attempt({ type: 'attack', target: bestTarget(run)?.id });
  return controls.autopilot(engage(run), 'fighting', { again: 'attack', asksFirst: true });
}

function keepAttacking(controls: Controls): Done {
  const { run } = controls;
  const pilot = mayCloseIn(run) ? engage(run, true) : fightOn(run);
  return controls.autopilot(pilot, 'fighting', { asksFirst: mayCloseIn(run) });
}

/** Uses what is here. Anywhere else it sets off for the stairs, and asks which only once. */
function interact(controls: Controls): Done {
  const { run } = controls;
  const chosen = flightToResume(run, controls.chosenFlight);
  if (chosen) return controls.autopilot(descendBy(run, chosen), 'going down');
  const [stairs] = stairsKnown(run);
  if (!stairs || run.view.choices.length > 0 || isUsableHere(run))
    return controls.attempt({ type: 'interact' });
  const fork = forkKnown(run);
  if (fork) return controls.pickFlight(fork);
  return routeTo(run, stairs)
    ? controls.autopilot(travel(run, stairs), 'going to the stairs')
    : controls.autopilot(explore(run), 'looking for a way to the stairs');
}

/** Douses or lights the torch, or fetches it if it is on the ground. */
function torch(controls: Controls): Done {
  const { run } = controls;
  const lying = torchAway(run);
  if (!lying) return controls.attempt({ type: 'torch' });
  return samePoint(lying, run.view.player)
    ? controls.attempt({ type: 'pickup' })
    : controls.autopilot(travel(run, lying), 'fetching the torch');
}

function useAbility(controls: Controls, command: Command): Done {
  const ability = heldAbilities(controls.run).find((it) => it.command === command);
  if (!ability) return controls.refuse('You have no ability on that key.');
  return controls.aim(ability.means, command);
}

const ACTIONS: Partial<Record<Command, (controls: Controls, command: Command) => Done>> = {
  attack,
  fightOn: keepAttacking,
  keepAttacking,
  interact,
  torch,
  ...Object.fromEntries(ABILITY_COMMANDS.map((command) => [command, useAbility])),
  spray: (controls) => controls.aim({ type: 'spray' }, 'spray'),
  mist: (controls) => controls.attempt({ type: 'spray' }),
  wait: (controls) => controls.attempt({ type: 'wait' }),
  pickup: (controls) => controls.attempt({ type: 'pickup' }),
  look: (controls) => controls.attempt({ type: 'look' }),
  inventory: (controls) => controls.attempt({ type: 'inventory' }),
  exit: (controls) => controls.attempt({ type: 'exit' }),
  yield: (controls) => controls.attempt({ type: 'yield' }),
  resign: (controls) => controls.attempt({ type: 'resign' }),
  endTurn: (controls) => controls.autopilot(endTurn(controls.run), 'waiting'),
  explore: (controls) => controls.autopilot(explore(controls.run), 'exploring'),
  throw(controls) {
    const [item] = throwables(controls.run);
    if (!item) return controls.refuse('You have nothing to throw.');
    return controls.aim({ type: 'throw', item: item.id }, 'throw');
  },
  setDown(controls) {
    const held = torchInHand(controls.run);
    if (!held) return controls.refuse('Your torch is not in your hand.');
    return controls.attempt({ type: 'drop', item: held.id });
  },
};

export const perform = (controls: Controls, command: Command): Done =>
  ACTIONS[command]?.(controls, command);

/** Names the command that goes on from a stop, if there is one. `key` says how it is given. */
export function hintAfterStop(
  run: KnownRun,
  { stop }: Stop,
  key: (command: Command) => string,
): string {
  const [stairs, other] = stairsKnown(run);
  const isOnStairs = stairs && samePoint(stairs, run.view.player);
  if (stop === 'way-down' && !other)
    return ` ${key('interact')} ${isOnStairs ? 'takes them' : 'goes there'}.`;
  if (stop === 'late' || stop.startsWith('cut-off')) {
    const isOpen = isOnStairs || stairsKnown(run).some((it) => canWalkTo(run, it));
    return isOpen ? ` ${key('interact')} goes to the stairs.` : '';
  }
  if (stop === 'heard-keen') return ` ${key('torch')} lights the torch.`;
  if (stop === 'heard-blind') return ` ${key('torch')} douses the torch.`;
  if (stop === 'sticky') return ' Ask again to push through.';
  if (stop === 'standoff' || stop === 'exposed') return ` ${key('attack')} again goes anyway.`;
  const wait = riskOf(run).harm === 0 ? ` ${key('endTurn')} waits for it.` : '';
  if (stop === 'lurking') return wait;
  const isFoeAhead = ['danger', 'barred', 'no-route'].includes(stop) && mayCloseIn(run);
  if (!isFoeAhead || bestTarget(run)) return '';
  if (canEngage(run)) return ` ${key('attack')} goes towards it.`;
  const intents = [...intentsOf(run).values()];
  const willAllWait = intents.length > 0 && intents.every(({ type }) => type === 'idle');
  return willAllWait ? '' : wait;
}
