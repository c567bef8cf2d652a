/** The screen's side of the commands: its controls, and the commands that open or show something. */
import { type Point, samePoint } from '../../../core/grid';
import { type Action, NO_ID } from '../../../engine/actions';
import type { EntityView } from '../../../engine/view';
import { type Controls, perform } from '../../../presenter/actions/perform';
import { type Command, directionOf } from '../../../presenter/keys/commands';
import { foesInSight, forkKnown } from '../../../presenter/words';
import { explore, runTowards, travel } from '../../../run/auto';
import { thingsAt } from '../../../run/forecast';
import { keyHint } from '../../kit/widgets/hint-row';
import { inventoryCard, squareCard, surveyCard } from './cards';
import { openHistory } from './history';
import { InventoryScreen } from './inventory-screen';
import { dropVerb, packVerbs } from './item-verbs';
import { aim } from './modes/aim-mode';
import { startAutopilot } from './modes/drivers';
import { ExamineMode } from './modes/examine';
import type { Play } from './play';
import { openRouteMap } from './route-map';

/** Shows the ways down side by side, the one picked before first. */
function pickFlight(play: Play, flights: EntityView[]): void {
  const isChosen = ({ id }: EntityView): number => Number(id === play.chosenFlight);
  play.setMode(
    new ExamineMode(
      play,
      flights.toSorted((a, b) => isChosen(b) - isChosen(a)),
    ),
  );
}

const controlsOf = (play: Play): Controls => ({
  run: play.run,
  chosenFlight: play.chosenFlight,
  attempt: (action) => play.attempt(action),
  autopilot: (pilot, doing, options) => startAutopilot(play, pilot, doing, options),
  aim: (means, command) => aim(play, means, command),
  pickFlight: (flights) => pickFlight(play, flights),
  refuse: (reason) => play.note(reason, 'warning'),
});

function openInventory(play: Play): void {
  play.app.push(new InventoryScreen(play, packVerbs(play)));
}

function askDirection(play: Play): void {
  play.setMode({
    hints: () => [{ label: 'arrows', text: 'which way to run?' }, keyHint('escape', 'cancel')],
    key(_, command) {
      const direction = directionOf(command);
      play.setMode();
      if (direction) startAutopilot(play, runTowards(play.run, direction), 'running');
    },
  });
}

const SCREEN_COMMANDS: Partial<Record<Command, (play: Play) => unknown>> = {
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
  explore(play) {
    startAutopilot(play, explore(play.run), 'exploring', {
      stopped({ stop }) {
        const fork = stop === 'way-down' && forkKnown(play.run);
        if (fork) pickFlight(play, fork);
      },
    });
  },
  run: askDirection,
  examine: (play) => play.setMode(new ExamineMode(play)),
  threats(play) {
    play.glance = surveyCard(play);
  },
  odds(play) {
    if (foesInSight(play.run).length > 0) play.setMode(new ExamineMode(play, undefined, true));
    else play.note('No foe is in sight.');
  },
  route: ({ app, run }) => openRouteMap(app, run),
  history: (play) => openHistory(play.app, play.panes.log),
  help: ({ app, run }) => app.go.help(run),
};

export function runCommand(play: Play, command: Command): void {
  const own = SCREEN_COMMANDS[command];
  if (own) own(play);
  else void perform(controlsOf(play), command);
}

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
  else startAutopilot(play, travel(run, square, true), 'travelling');
}
