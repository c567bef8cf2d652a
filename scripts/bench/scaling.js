// How the cost of play grows with the board and with the crowd on it.
const { pick } = require('../../src/core/dice');
const { SeededDice } = require('../../src/core/seeded-dice');
const { Run } = require('../../src/run/run');
const { cpuSeconds, medians } = require('./tools');

const moves = (dir, count) => Array(count).fill({ type: 'move', dir });

/** Sweeps the middle 40 by 40 squares and comes back, so that no edge ever trims the view. */
function questAction(side) {
  const run = Run.start({ game: 'quest', seed: 'bench', options: { width: side, height: side } });
  for (const action of [...moves('n', 20), ...moves('w', 20)]) run.act(action);
  const lane = [...moves('e', 40), ...moves('s', 2), ...moves('w', 40), ...moves('s', 2)];
  const sweep = [...Array(10).fill(lane).flat(), ...moves('n', 40)];
  const actions = Array(8).fill(sweep).flat();
  return () => cpuSeconds(() => actions.forEach((action) => run.act(action))) / actions.length;
}

/** The opening turns of new towns. The player keeps moving, so the bugs' routes never stay valid. */
function bugTurn(smart) {
  const options = { width: 200, height: 200, stupid: 0, smart };
  return () => {
    const dice = new SeededDice('bench');
    let [seconds, turns] = [0, 0];
    for (let town = 0; town < 8; town++) {
      const run = Run.start({ game: 'bugs', seed: `bench-${town}`, options });
      const isMove = ({ type }) => type === 'move';
      seconds += cpuSeconds(() => {
        while (!run.view.ending && run.view.turn < 10)
          run.act(pick(dice, run.view.legal.filter(isMove)));
      });
      turns += run.view.turn;
    }
    return seconds / turns;
  };
}

async function ratio(measure, atMost, pair) {
  const [large, small] = await medians(9, pair);
  const detail = `${(large * 1e6).toFixed(1)} against ${(small * 1e6).toFixed(1)} microseconds`;
  return { measure, value: large / small, unit: 'x', atMost, detail };
}

module.exports = async () => [
  await ratio('Quest action, 200x200 against 64x64', 1.3, [questAction(200), questAction(64)]),
  await ratio('Bug Hunt turn, 200 smart bugs against 20', 12, [bugTurn(200), bugTurn(20)]),
];
