// How the cost of play grows with the board and with the crowd on it.
import { pick } from '../../src/core/dice';
import { SeededDice } from '../../src/core/seeded-dice';
import type { Direction } from '../../src/core/grid';
import type { Action } from '../../src/engine/actions';
import { Run } from '../../src/run/run';
import { cpuSeconds, type Measurement, medians, type Row } from './tools';

const moves = (dir: Direction, count: number): Action[] =>
  Array<Action>(count).fill({ type: 'move', dir });

/** Sweeps the middle 40 by 40 squares and comes back, so that no edge ever trims the view. */
function questAction(side: number): Measurement {
  const run = Run.start({ game: 'quest', seed: 'bench', options: { width: side, height: side } });
  for (const action of [...moves('n', 20), ...moves('w', 20)]) run.act(action);
  const lane = [...moves('e', 40), ...moves('s', 2), ...moves('w', 40), ...moves('s', 2)];
  const sweep = [...Array<Action[]>(10).fill(lane).flat(), ...moves('n', 40)];
  const actions = Array<Action[]>(8).fill(sweep).flat();
  return () => cpuSeconds(() => actions.forEach((action) => run.act(action))) / actions.length;
}

/** The opening turns of new towns. The player keeps moving, so the bugs' routes never stay valid. */
function bugTurn(smart: number): Measurement {
  const options = { width: 200, height: 200, stupid: 0, smart };
  return () => {
    const dice = new SeededDice('bench');
    let [seconds, turns] = [0, 0];
    for (let town = 0; town < 8; town++) {
      const run = Run.start({ game: 'bugs', seed: `bench-${town}`, options });
      const isMove = ({ type }: Action): boolean => type === 'move';
      seconds += cpuSeconds(() => {
        while (!run.view.ending && run.view.turn < 10)
          run.act(pick(dice, run.view.legal.filter(isMove)));
      });
      turns += run.view.turn;
    }
    return seconds / turns;
  };
}

async function ratio(
  measure: string,
  atMost: number,
  pair: [Measurement, Measurement],
): Promise<Row> {
  const [large, small] = await medians(5, pair);
  const detail = `${(large * 1e6).toFixed(1)} against ${(small * 1e6).toFixed(1)} microseconds`;
  return { measure, value: large / small, unit: 'x', atMost, detail };
}

export const benchmark = async (): Promise<Row[]> => [
  await ratio('Quest action, 200x200 against 64x64', 1.3, [questAction(200), questAction(64)]),
  await ratio('Bug Hunt turn, 200 smart bugs against 20', 12, [bugTurn(200), bugTurn(20)]),
];
