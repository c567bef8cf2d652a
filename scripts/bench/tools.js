const path = require('node:path');
const { createBot } = require('../../src/bots/bots');
const { Run } = require('../../src/run/run');

const BIN = path.join(__dirname, '..', 'torchbound.js');
const CLASSICS = ['bugs', 'crawl', 'quest', 'arena'];

/** Of all threads, so the garbage collector's and the compiler's help is counted too. */
function cpuSeconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Takes each measurement in turn, round after round, so that a slow spell falls on all alike. */
async function medians(rounds, measurements) {
  const samples = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) samples[index].push(await measure());
  }
  return samples.map(median);
}

/** Returns a function that plays so many more actions, starting a new run whenever one ends. */
function endlessPlay(game, botName, afterAction = () => {}) {
  let [runs, run, bot] = [0];
  return (actions) => {
    for (let left = actions; left > 0; left--) {
      if (!run || run.view.ending) {
        run = Run.start({ game, seed: `bench-${runs++}` });
        bot = createBot(botName, run);
      }
      run.act(bot());
      afterAction(run, left);
    }
  };
}

module.exports = { BIN, CLASSICS, cpuSeconds, endlessPlay, median, medians };
