import { Run } from '../../src/run/run';
import { unsavedSession } from '../../src/run/session';
import { PlainGame } from '../../src/plain/game';
import { readCommand } from '../../src/plain/commands';
import { Prompter } from '../../src/plain/prompter';

test.each([
  ['wait turn', 1, 2],
  [',', 1, 2],
  ['pass', 1, 2],
  ['wait', 0, 1],
  ['wai', 0, 1],
])('"%s" leaves turn %i with %i actions', async (line, turn, actionsLeft) => {
  const run = Run.start({ game: 'bugs', seed: '1', board: { rows: ['@..........b'], legend: {} } });
  const prompter = new Prompter({
    read: async () => undefined,
    write() {},
    echoes: false,
    ascii: true,
  });
  const [command, rest] = readCommand(run, line);
  await command.run(new PlainGame(prompter, unsavedSession(run)), rest);
  expect(run.view).toMatchObject({ turn, actionsLeft });
});
