import { unsavedSession } from '../../src/run/session';
import { PlainGame } from '../../src/plain/game';
import { readCommand } from '../../src/plain/commands';
import { Prompter } from '../../src/plain/prompter';
import { fakeApp } from './fake-terminal';

/** Each plays the run by its own input, and returns the actions made and all that was shown. */
export const FRONT_ENDS = {
  async screen(run, { keys }) {
    const { app, terminal } = fakeApp({});
    Object.assign(app.settings, { hints: false, animation: false });
    const [session, acted] = watched(run);
    app.go.play(session);
    const shown = keys.map((key) => (terminal.press(key), terminal.text()));
    return { acted, said: shown.join('\n') };
  },
  async plain(run, { lines }) {
    const unread = [...lines];
    let said = '';
    const prompter = new Prompter({
      read: async () => unread.shift(),
      write: (text) => (said += text),
      echoes: true,
      ascii: true,
    });
    const [session, acted] = watched(run);
    const game = new PlainGame(prompter, session);
    while (unread.length > 0) {
      const [command, rest] = readCommand(run, unread.shift());
      await command.run(game, rest);
    }
    return { acted, said };
  },
};

function watched(run) {
  const [session, acted] = [unsavedSession(run), []];
  return [{ ...session, act: (action) => (acted.push(action), session.act(action)) }, acted];
}
