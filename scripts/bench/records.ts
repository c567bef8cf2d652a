// How large records are, and how long it takes to resume a save and to seek in a replay.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pick } from '../../src/core/dice';
import { SeededDice } from '../../src/core/seeded-dice';
import type { Action } from '../../src/engine/actions';
import { workOutReview } from '../../src/run/review';
import { Run, type RunRequest } from '../../src/run/run';
import { cursorOn, readReplay } from '../../src/storage/replays/replay-file';
import type { Saves } from '../../src/storage/saves/saves';
import { playerSaves } from '../../src/presenter/runs/saves';
import { readGoldenRun } from '../formats/golden-run';
import { cpuSeconds, median, type Row } from './tools';

const ROUNDS = 9;
const LONG_RUN = 20_000;

const milliseconds = (work: (round: number) => void): number =>
  1000 * median(Array.from({ length: ROUNDS }, (_, round) => cpuSeconds(() => work(round))));

function walk(count: number): Action[] {
  const dice = new SeededDice('bench');
  const dirs = ['n', 'e', 's', 'w'] as const;
  return Array.from({ length: count }, () => ({ type: 'move', dir: pick(dice, dirs) }));
}

/** Saves all but the last action, resumes, and then finishes the run and seeks in its replay. */
function measure(saves: Saves, name: string, request: RunRequest, actions: Action[]): Row[] {
  let session = saves.create(Run.start(request));
  const saving = cpuSeconds(() => actions.slice(0, -1).forEach((action) => session.act(action)));
  session.close();
  const resumes = Array.from({ length: ROUNDS }, () => {
    session.release();
    return cpuSeconds(() => (session = saves.resume(session.id)));
  });
  for (const action of actions.slice(-1)) session.act(action);
  session.act({ type: 'resign' });
  const path = session.outcome()?.replay ?? '';
  const cursor = cursorOn(readReplay(path));
  const show = (position: number): unknown => (cursor.seek(position), cursor.resumed());
  const rows = {
    'replay, KB': fs.statSync(path).size / 1000,
    'play and save an action, µs': (saving * 1e6) / actions.length,
    'resume, ms': 1000 * median(resumes),
    'open the replay, ms': milliseconds(() => cursorOn(readReplay(path)).resumed()),
    'jump, ms': milliseconds((round) => show(Math.floor(actions.length * ((round * 0.37) % 1)))),
    'review, ms': 1000 * cpuSeconds(() => workOutReview(cursorOn(readReplay(path)))),
    'step back, ms': milliseconds(() => show(cursor.position - 1)),
  };
  return Object.entries(rows).map(([what, value]) => ({ measure: `${name}: ${what}`, value }));
}

export function benchmark(): Row[] {
  const home = fs.mkdtempSync(join(tmpdir(), 'torchbound-'));
  const { TORCHBOUND_HOME } = process.env;
  process.env.TORCHBOUND_HOME = home;
  const saves = playerSaves();
  if (TORCHBOUND_HOME) process.env.TORCHBOUND_HOME = TORCHBOUND_HOME;
  else delete process.env.TORCHBOUND_HOME;

  const { seed = '', steps = [] } = readGoldenRun('descent') ?? {};
  const descent = { game: 'descent', seed };
  const actions = steps.map(([action]) => action);
  const [size, ...times] = measure(saves, 'Descent', descent, actions);
  const [givenUp] = measure(saves, 'Descent given up at once', descent, []);
  const quest = (side: number): RunRequest => ({
    game: 'quest',
    seed: 'bench',
    options: { width: side, height: side },
  });
  const rows = [
    { ...(size as Row), atMost: 300, detail: `the golden run, of ${actions.length} actions` },
    { ...(givenUp as Row), atMost: 40 },
    ...times.map((row) => (row.measure.includes('review') ? { ...row, atMost: 1000 } : row)),
    ...measure(saves, 'Long Quest', quest(64), walk(LONG_RUN)),
    ...measure(saves, 'Quest 200x200', quest(200), walk(LONG_RUN / 10)),
    ...measure(saves, 'Long Quest 200x200', quest(200), walk(LONG_RUN)),
  ];
  fs.rmSync(home, { recursive: true });
  return rows;
}
