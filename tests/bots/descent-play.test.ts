// A change to the first edition's rules, to the forecast or to the bot shows here. If the change is
// meant, check with `sim` that `careful` is no weaker, then update the table.
import { createHash } from 'node:crypto';
import { createBot } from '../../src/bots/bots';
import { Run } from '../../src/run/run';

function play(bot, race, seed) {
  const run = Run.start({ game: 'descent', seed, options: { race, edition: 1 } });
  const [next, hash] = [createBot(bot, run), createHash('sha256')];
  while (!run.view.ending) {
    const action = next();
    hash.update(JSON.stringify(action));
    run.act(action);
  }
  const { ending, floor, turn, player } = run.view;
  const outcome = `${ending.status} on floor ${floor.number}, turn ${turn}, ${player.gold} gold`;
  return `${bot} ${race}: ${outcome}, actions ${hash.digest('hex').slice(0, 8)}`;
}

test('the bots play the first edition of the Descent move for move as they did', () => {
  const races = ['human', 'elf', 'dwarf'];
  const plays = races.map((race, seed) => play('careful', race, `pin-${seed}`));
  expect([...plays, play('rush', 'human', 'pin-0')]).toEqual([
    'careful human: won on floor 8, turn 491, 1738 gold, actions 8efa4526',
    'careful elf: won on floor 8, turn 476, 1835 gold, actions 8b5106a5',
    'careful dwarf: lost on floor 5, turn 258, 30 gold, actions 466a38ef',
    'rush human: lost on floor 3, turn 125, 20 gold, actions 98f44321',
  ]);
});
