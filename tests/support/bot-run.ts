import { createBot } from '../../src/bots/bots';
import { Run } from '../../src/run/run';
import { recordReplay } from '../../src/storage/replays/record-replay';
import { parseReplay } from '../../src/storage/replays/replay-file';

/** A finished run by a bot, which gives up after `most` actions. */
export function botRun(request, most = 200, name = 'careful') {
  const run = Run.start(request);
  const bot = createBot(name, run);
  const actions = [];
  while (!run.view.ending) {
    actions.push(actions.length < most ? bot() : { type: 'resign' });
    run.act(actions.at(-1));
  }
  const text = recordReplay(request, actions);
  return { actions, text, replay: parseReplay('run.jsonl', text) };
}
