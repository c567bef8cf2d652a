// What a turn costs while a front of fire crosses a field of straw, against the same field unlit.
import { Run } from '../../src/run/run';
import { cpuSeconds, type Measurement, medians, type Row } from './tools';

const [WIDTH, FIELD_ROWS, TURNS, RUNS] = [200, 24, 16, 12];
/** Straw burns for two turns, so a front is two squares deep. */
const DEPTH = 2;

/**
 * The player paces beside the field, behind a ditch, and watches the front go by. A dozen foes
 * roam out of sight, as on any floor.
 */
function field(alight: number, isLit: boolean): Run {
  const breadth = Math.ceil(alight / DEPTH);
  const row = (left: string, square: string): string =>
    (left + square.repeat(breadth)).padEnd(WIDTH, '#').slice(0, WIDTH);
  const rows = [
    row('..~', isLit ? '^' : '"'),
    ...Array.from({ length: FIELD_ROWS }, (_, y) => row(y === 10 ? '@.~' : '..~', '"')),
    '#'.repeat(WIDTH),
    'H.'.repeat(12).padEnd(WIDTH - 1, '.') + '>',
    '.'.repeat(WIDTH),
  ];
  const legend = { '"': 'straw', '^': 'fire', '~': 'water', H: 'looter', '>': 'stairs' };
  return Run.start({
    game: 'descent',
    seed: 'bench',
    board: { rows, legend },
  });
}

function turnCost(alight: number, isLit: boolean): Measurement {
  const playTurns = (run: Run, turns: number): void => {
    for (let turn = 0; turn < turns; turn++) {
      run.act({ type: 'move', dir: 'e' });
      run.act({ type: 'move', dir: 'w' });
    }
  };
  return () => {
    const runs = Array.from({ length: RUNS }, () => field(alight, isLit));
    for (const run of runs) playTurns(run, 4);
    return cpuSeconds(() => runs.forEach((run) => playTurns(run, TURNS))) / RUNS / TURNS;
  };
}

export async function benchmark(): Promise<Row[]> {
  const [quiet, small, blaze, large] = await medians(15, [
    turnCost(200, false),
    turnCost(100, true),
    turnCost(200, true),
    turnCost(390, true),
  ]);
  const against = (a: number, b: number): string =>
    `${(a * 1e6).toFixed(0)} against ${(b * 1e6).toFixed(0)} microseconds`;
  return [
    {
      measure: 'A turn with 200 squares alight against none',
      value: blaze / quiet,
      unit: 'x',
      atMost: 2,
      detail: against(blaze, quiet),
    },
    {
      measure: 'A turn with 390 squares alight against 100',
      value: large / small,
      unit: 'x',
      atMost: 3.9,
      detail: against(large, small),
    },
  ];
}
