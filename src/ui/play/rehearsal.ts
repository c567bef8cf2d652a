/**
 * JavaScript runs several times slower until it has run for a while. So while the player reads the
 * first screen, a throwaway run is played on a screen that nobody sees. It writes nothing anywhere.
 */
import { pick } from '../../core/dice';
import { SeededDice } from '../../core/seeded-dice';
import { Run } from '../../run/run';
import { unsavedSession } from '../../run/session';
import { gameContent } from '../../run/setup/games';
import { App, MIN_HEIGHT, MIN_WIDTH } from '../app';
import { OffstageTerminal } from '../terminal/offstage';
import { PlayScreen } from './play-screen';

const KEYS = 300;
/** It first paces to and fro, which is quick, so that a plain step is ready soonest. */
const PACING = 0.4;
const ARROWS = [...'ABCD'].map((letter) => Buffer.from(`\x1b[${letter}`));

export function* rehearse(app: App, keys = KEYS): Generator<void> {
  const game = app.top instanceof PlayScreen ? app.top.run.setup.game : 'descent';
  const terminal = new OffstageTerminal({ columns: MIN_WIDTH, rows: MIN_HEIGHT }, app.capabilities);
  const values = { ...app.settings, hintsSeen: [] };
  const stage = new App(terminal, { values, set: () => undefined, saveProblem: undefined });
  // Compiled code is thrown away when it meets a theme other than the one that it knows.
  stage.theme = app.theme;
  const dice = new SeededDice('rehearsal');
  let run: Run | undefined;
  for (let key = 0; key < keys; key++) {
    yield;
    if (!run || run.view.ending) {
      run = Run.start({ game, seed: `rehearsal ${key}`, content: gameContent(game) });
      yield;
      stage.replace(new PlayScreen(stage, unsavedSession(run), () => undefined));
      yield;
    }
    terminal.type(key < keys * PACING ? (ARROWS[2 + (key % 2)] as Buffer) : pick(dice, ARROWS));
    // A saved run takes one after each action.
    run.fingerprint();
  }
  stage.quit();
}
