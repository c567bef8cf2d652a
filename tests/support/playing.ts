import { Run } from '../../src/run/run';
import { unsavedSession } from '../../src/run/session';
import { TitleScreen } from '../../src/tui/screens/title/title';
import { fakeApp } from './fake-terminal';

/** A new run on the play screen. */
export const playing = (
  game,
  rows?,
  { seed = '1', options = {}, legend = {}, content = undefined, ...screen } = {},
) =>
  playingRun(Run.start({ game, seed, options, content, board: rows && { rows, legend } }), screen);

/** A run on the play screen of a terminal in memory. Tips and animation are off unless asked for. */
export function playingRun(run, { settings = {}, capabilities = {}, bot = undefined } = {}) {
  const { app, terminal } = fakeApp(capabilities);
  Object.assign(app.settings, { hints: false, animation: false, ...settings });
  app.push(new TitleScreen(app));
  app.go.play(unsavedSession(run), bot);
  const lines = () => terminal.text().split('\n');

  /** The cell on which a square is drawn, going by where the player is. */
  const cellOf = (dx, dy) => {
    const y = lines().findIndex((line) => line.includes('@'));
    return { x: lines()[y].indexOf('@') + 2 * dx, y: y + dy };
  };
  return {
    app,
    terminal,
    run,
    lines,
    press: (...keys) => terminal.press(...keys),
    text: () => terminal.text(),
    hints: () => lines().at(-1),
    /** These take offsets from the player. */
    styleAt(dx, dy) {
      const { x, y } = cellOf(dx, dy);
      return terminal.canvas.styleAt(x, y)!;
    },
    click: (dx, dy) => terminal.send({ type: 'mouse', button: 'left', ...cellOf(dx, dy) }),
  };
}
