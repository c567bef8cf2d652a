// Records a won Descent for the tests: npm run build && node scripts/winning-replay.js
// Run it again after any change to the Descent's rules. A change to its numbers needs none, since
// a replay carries the content that it was played with.
const path = require('node:path');
const { playOut, seedOf } = require('../dist/bots/sim/play-out');
const { writeReplay } = require('../dist/storage/replays/record-replay');

const FILE = path.join(__dirname, '..', 'tests', 'fixtures', 'winning-descent.jsonl');
const plan = {
  request: { game: 'descent', seed: 'victory' },
  bot: 'careful',
  runs: 50,
  maxActions: 5000,
};

for (let number = 1; number <= plan.runs; number++) {
  const actions = [];
  if (playOut(plan, number, actions).outcome !== 'won') continue;
  const seed = seedOf(plan, number);
  writeReplay(FILE, { ...plan.request, seed }, actions, { bot: plan.bot });
  console.log(`Seed ${seed} is won in ${actions.length} actions.`);
  process.exit(0);
}
console.error(`The careful bot won none of ${plan.runs} runs.`);
process.exit(1);
