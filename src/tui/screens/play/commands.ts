/** What each command does in ordinary play. */
import { type Point, samePoint } from '../../../core/grid';
import { type Action, NO_ID } from '../../../engine/actions';
import type { EntityView } from '../../../engine/view';
import { isUsableHere, torchWish } from '../../../presenter/actions/contextual-action';
import { throwables } from '../../../presenter/actions/throwing';
import { ABILITY_COMMANDS, type Command, directionOf } from '../../../presenter/keys/commands';
import { heldAbilities } from '../../../presenter/words';
import { flightToResume, stairsKnown } from '../../../presenter/words/ways-down';
import { mayCloseIn } from '../../../run/auto/close-in';
import { bestTarget } from '../../../run/auto/targets';
import { thingsAt } from '../../../run/forecast';
import { takesTurns } from '../../../run/forecast/things';
import { torchInHand } from '../../../run/forecast/torch';
import { keyHint } from '../../kit/widgets/hint-row';
import { riskKey } from '../../panes/risk-signs';
import { inventoryCard, squareCard } from './cards';
import { openHistory } from './history';
import { InventoryScreen } from './inventory-screen';
import { dropVerb, packVerbs } from './item-verbs';
import { aim } from './modes/aim-mode';
import { startAutopilot } from './modes/drivers';
import { ExamineMode } from './modes/examine';
import { openOddsCard } from './odds-card';
import type { Play } from './play';
import * as auto from '../../../run/auto';

/** Returns whether there are two ways down to pick between. */
function offerFork(play: Play): boolean {
  const flights = stairsKnown(play.run);
  if (!flights[0]?.leadsTo || flights.length < 2) return false;
  const isChosen = ({ id }: EntityView): number => Number(id === play.chosenFlight);
  flights.sort((a, b) => isChosen(b) - isChosen(a));
  play.setMode(new ExamineMode(play, flights));
  return true;
}

function explore(play: Play): void {
  startAutopilot(play, auto.explore(play.run), 'exploring', {
    stopped: ({ stop }) => stop === 'way-down' && offerFork(play),
  });
}

/** Uses what is here. Anywhere else it sets off for the stairs, and asks which only once. */
function interact(play: Play): void {
  const { run } = play;
  const [stairs] = stairsKnown(run);
  const chosen = flightToResume(run, play.chosenFlight);
  if (chosen) startAutopilot(play, auto.descendBy(run, chosen), 'going down');
  else if (!stairs || isUsableHere(run)) play.attempt({ type: 'interact' });
  else if (offerFork(play)) return;
  else if (auto.routeTo(play.run, stairs))
    startAutopilot(play, auto.travel(play.run, stairs), 'going to the stairs');
  else startAutopilot(play, auto.explore(play.run), 'looking for a way to the stairs');
}

function attack(play: Play): void {
  const { run } = play;
  if (!mayCloseIn(run)) return play.attempt({ type: 'attack', target: bestTarget(run)?.id });
  startAutopilot(play, auto.engage(run), 'fighting', { again: 'attack', asksFirst: true });
}

function fightOn(play: Play): void {
  const { run } = play;
  const pilot = mayCloseIn(run) ? auto.engage(run, true) : auto.fightOn(run);
  startAutopilot(play, pilot, 'fighting', { asksFirst: mayCloseIn(run) });
}

function useAbility(play: Play, command: Command): void {
  const ability = heldAbilities(play.run)[ABILITY_COMMANDS.indexOf(command)];
  if (ability) aim(play, ability.means, command);
  else play.note('You have no ability on that key yet.', 'warning');
}

function openInventory(play: Play): void {
  play.app.push(new InventoryScreen(play, packVerbs(play)));
}

function askDirection(play: Play): void {
  play.setMode({
    hints: () => [{ label: 'arrows', text: 'which way to run?' }, keyHint('escape', 'cancel')],
    key(_, command) {
      const direction = directionOf(command);
      play.setMode();
      if (direction) startAutopilot(play, auto.runTowards(play.run, direction), 'running');
    },
  });
}

export const HANDLERS: Partial<Record<Command, (play: Play) => unknown>> = {
  attack,
  fightOn,
  keepAttacking: fightOn,
  spray: (play) => aim(play, { type: 'spray' }, 'spray'),
  wait: (play) => play.attempt({ type: 'wait' }),
  endTurn: (play) => startAutopilot(play, auto.endTurn(play.run), 'waiting'),
  pickup: (play) => play.attempt({ type: 'pickup' }),
  drop(play) {
    // With nothing to ask about it is refused at once, and so counts as a command (Q3).
    if (play.run.view.player.inventory.length === 0) return play.act({ type: 'drop', item: NO_ID });
    const verbs = [dropVerb(play, 'enter')];
    return play.app.push(new InventoryScreen(play, verbs, 'Drop which item?'));
  },
  look(play) {
    play.act({ type: 'look' });
    play.glance = squareCard(play, play.run.view.player);
  },
  inventory(play) {
    if (!play.run.knows('inventory')) return openInventory(play);
    play.act({ type: 'inventory' });
    play.glance = inventoryCard(play);
  },
  ability: (play) => useAbility(play, 'ability'),
  ability2: (play) => useAbility(play, 'ability2'),
  ability3: (play) => useAbility(play, 'ability3'),
  ability4: (play) => useAbility(play, 'ability4'),
  ability5: (play) => useAbility(play, 'ability5'),
  torch(play) {
    const wish = torchWish(play.run);
    if ('type' in wish) play.attempt(wish);
    else startAutopilot(play, auto.travel(play.run, wish), 'fetching the torch');
  },
  throw(play) {
    const [item] = throwables(play.run);
    if (item) aim(play, { type: 'throw', item: item.id }, 'throw');
    else play.note('You have nothing to throw.', 'warning');
  },
  setDown(play) {
    const torch = torchInHand(play.run);
    if (torch) play.attempt({ type: 'drop', item: torch.id });
    else play.note('Your torch is not in your hand.', 'warning');
  },
  interact,
  exit: (play) => play.attempt({ type: 'exit' }),
  yield: (play) => play.attempt({ type: 'yield' }),
  resign: (play) => play.attempt({ type: 'resign' }),
  explore,
  run: askDirection,
  examine: (play) => play.setMode(new ExamineMode(play)),
  threats(play) {
    play.showThreats = !play.showThreats;
    if (play.showThreats && play.run.view.entities.some(takesTurns))
      play.note(riskKey(play.app.theme), 'info');
  },
  odds: (play) => openOddsCard(play),
  history: (play) => openHistory(play.app, play.panes.log),
  help: ({ app, run }) => app.go.help(run),
};

/** Attacks a foe in reach, takes what is underfoot, or else travels there. */
export function clickSquare(play: Play, square: Point): void {
  const { run } = play;
  const foe = thingsAt(run, square).find((thing) => thing.foe);
  const isHere = samePoint(square, run.view.player);
  const wanted: Action[] = [
    ...(foe ? [{ type: 'attack', target: foe.id } as const] : []),
    ...(isHere ? ([{ type: 'pickup' }, { type: 'interact' }, { type: 'wait' }] as const) : []),
  ];
  const action = wanted.find((it) => run.refusal(it) === undefined);
  if (action) play.attempt(action);
  else startAutopilot(play, auto.travel(run, square, true), 'travelling');
}
