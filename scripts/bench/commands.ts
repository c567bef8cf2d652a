// Whole commands by the clock, start-up included, beside the same commands of release 1.1.
import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, binOf, median, type Peers, type Row } from './tools';

const [CAREFUL_RUNS, BUG_HUNTS, REVIEWS] = [30, 15_000, 3];

function figuresOf(bin: string, folder: string): Record<'review' | 'run' | 'rate' | 'kb', number> {
  const timed = (...args: string[]): { seconds: number; output: string } => {
    const env = { ...process.env, TORCHBOUND_HOME: folder };
    const start = performance.now();
    const output = execFileSync(process.execPath, [bin, ...args], { env, encoding: 'utf8' });
    return { seconds: (performance.now() - start) / 1000, output };
  };
  const sim = (game: string, runs: number, ...more: string[]): ReturnType<typeof timed> =>
    timed('sim', game, `--runs=${runs}`, '--workers=1', '--json', ...more);

  const kept = join(folder, 'kept');
  sim('descent', REVIEWS, `--replays=${kept}`, '--replays-of=all');
  const replays = readdirSync(kept).map((name) => join(kept, name));
  const hunts = sim('bugs', BUG_HUNTS, '--bot=random');
  return {
    review: median(replays.map((file) => timed('review', file).seconds)),
    run: sim('descent', CAREFUL_RUNS).seconds / CAREFUL_RUNS,
    rate: (JSON.parse(hunts.output) as { actions: number }).actions / hunts.seconds,
    kb: median(replays.map((file) => statSync(file).size / 1000)),
  };
}

export function benchmark({ old }: Peers, home: string): Row[] {
  const ours = figuresOf(BIN, join(home, 'new'));
  const theirs = old === undefined ? undefined : figuresOf(binOf(old), join(home, 'old'));
  if (!theirs) console.log('With no --old, these are plain figures, and have no targets.');
  const row = (measure: string, name: keyof typeof ours, scale: number, target: object): Row => {
    const plain = (figures: typeof ours): number => Math.round(figures[name] * scale);
    if (!theirs) return { measure, value: plain(ours) };
    const detail = `${plain(ours)} against release 1.1's ${plain(theirs)}`;
    return { measure, value: ours[name] / theirs[name], unit: 'x', ...target, detail };
  };
  return [
    row('The review of a whole run, ms', 'review', 1000, { atMost: 1 / 3 }),
    row('A run by the careful bot, ms', 'run', 1000, { atMost: 1 / 3 }),
    row('Bug Hunt, actions a second', 'rate', 1, { atLeast: 2 }),
    { measure: "A whole run's replay, KB", value: ours.kb, atMost: 300 },
  ];
}
