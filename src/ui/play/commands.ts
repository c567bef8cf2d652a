/** What each command does in ordinary play. Whatever is seldom used is loaded on first use. */
import { type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { bestTarget } from '../../run/auto/targets';
import { type Command, directionOf } from '../keys/commands';
import { Dialog } from '../widgets/dialog';
import { keyHint } from '../widgets/hint-row';
import { flyAutopilot } from './drivers';
import type { Play } from './play';

const auto = (): typeof import('../../run/auto') => require('../../run/auto');
const cards = (): typeof import('./cards') => require('./cards');
const inventory = (): typeof import('./inventory-screen') => require('./inventory-screen');

/** No entity has this id. */
const NO_ITEM = -1;

/** Something final is asked first, and only Enter says yes. */
function confirm(play: Play, title: string, text: string, label: string, action: Action): void {
  const options = { title, text, cancelLabel: 'keep playing' };
  play.app.push(
    new Dialog(play.app, { ...options, confirm: { label, action: () => play.act(action) } }),
  );
}

const goldOf = ({ run }: Play): string => `${run.view.player.gold ?? 0} gold`;

function askDirection(play: Play): void {
  play.setMode({
    hints: () => [{ label: 'arrows', text: 'which way to run?' }, keyHint('escape', 'cancel')],
    key(_, command) {
      const direction = directionOf(command);
      play.setMode();
      if (direction) flyAutopilot(play, auto().runTowards(play.run, direction), 'running');
    },
  });
}

export const HANDLERS: Partial<Record<Command, (play: Play) => unknown>> = {
  attack: (play) => play.act({ type: 'attack', target: bestTarget(play.run)?.id }),
  fightOn: (play) => flyAutopilot(play, auto().fightOn(play.run), 'fighting'),
  spray: (play) => (require('./aim') as typeof import('./aim')).spray(play),
  wait: (play) => play.act({ type: 'wait' }),
  pickup: (play) => play.act({ type: 'pickup' }),
  drop(play) {
    // With nothing to ask about it is refused at once, and so counts as a command (Q3).
    if (play.run.view.player.inventory.length === 0)
      return play.act({ type: 'drop', item: NO_ITEM });
    const { InventoryScreen, dropVerb } = inventory();
    return play.app.push(new InventoryScreen(play, [dropVerb('enter')], 'Drop which item?'));
  },
  look(play) {
    play.act({ type: 'look' });
    play.glance = cards().squareCard(play, play.run.view.player);
  },
  inventory(play) {
    if (play.run.knows('inventory')) {
      play.act({ type: 'inventory' });
      play.glance = cards().inventoryCard(play);
      return;
    }
    const { InventoryScreen, dropVerb } = inventory();
    play.app.push(new InventoryScreen(play, play.run.knows('drop') ? [dropVerb('d')] : []));
  },
  exit: (play) =>
    confirm(play, 'Exit', `End this run, and go home with ${goldOf(play)}?`, 'exit', {
      type: 'exit',
    }),
  yield: (play) =>
    confirm(play, 'Yield', `End this run, and keep your ${goldOf(play)}?`, 'yield', {
      type: 'yield',
    }),
  resign: (play) =>
    confirm(play, 'Give up', 'End this run for good? It cannot be resumed.', 'give up', {
      type: 'resign',
    }),
  explore: (play) => flyAutopilot(play, auto().explore(play.run), 'exploring'),
  run: askDirection,
  examine: (play) =>
    play.setMode(new (require('./examine') as typeof import('./examine')).ExamineMode(play)),
  threats: (play) => (play.showThreats = !play.showThreats),
  odds: (play) => (require('./odds-card') as typeof import('./odds-card')).openOddsCard(play),
  history: (play) =>
    (require('./history') as typeof import('./history')).openHistory(play.app, play.panes.log),
  help({ app, run }) {
    const { HelpScreen } = require('../screens/help/help') as typeof import('../screens/help/help');
    app.push(new HelpScreen(app, run));
  },
};

/** Attacks a foe in reach, takes what is underfoot, or else travels there. */
export function clickSquare(play: Play, square: Point): void {
  const { run } = play;
  const foe = auto()
    .thingsAt(run, square)
    .find((thing) => thing.foe);
  const isHere = samePoint(square, run.view.player);
  const wanted: Action[] = [
    ...(foe ? [{ type: 'attack', target: foe.id } as const] : []),
    ...(isHere ? ([{ type: 'pickup' }, { type: 'wait' }] as const) : []),
  ];
  const action = wanted.find((it) => run.refusal(it) === undefined);
  if (action) play.act(action);
  else flyAutopilot(play, auto().travel(run, square), 'travelling');
}
