// The live heap of a new process that plays run after run of all the classics, and asks for odds.
const { execFileSync } = require('node:child_process');
const { CLASSICS, endlessPlay } = require('./tools');

function askOdds(run, count) {
  const foe = count % 50 === 0 && run.view.entities.find((it) => it.foe);
  if (foe) run.odds(foe.id);
}

if (require.main === module) {
  const players = CLASSICS.map((game) => endlessPlay(game, 'random', askOdds));
  const heapAfter = (actions) => {
    for (const play of players) play(actions / players.length);
    globalThis.gc();
    return process.memoryUsage().heapUsed;
  };
  console.log(JSON.stringify([heapAfter(100_000), heapAfter(900_000)]));
}

module.exports = () => {
  const [early, late] = JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', `${__dirname}/../run.js`, __filename]),
  );
  const detail = `${(late / 2 ** 20).toFixed(1)} against ${(early / 2 ** 20).toFixed(1)} MB`;
  const measure = 'Heap after 1,000,000 actions against 100,000';
  return [{ measure, value: late / early, unit: 'x', atMost: 1.2, detail }];
};
