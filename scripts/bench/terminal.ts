// The full screen on a real terminal, beside bare Node and Dungeon Crawl Stone Soup.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { type Answer, Timed } from './pty';
import { BIN, median, type Row } from './tools';

interface Program {
  command(seed: string): string[];
  /** What it shows once it takes keys. */
  ready: string;
  keys: string[];
}

interface Game extends Program {
  roaming: string[];
}

interface Steps {
  frames: Answer[];
  idle: number;
}
type Sitting<Result> = Result & { launch: number; memory: number };
type Figures = Record<'launch' | 'key' | 'slowKey' | 'bytes' | 'idle' | 'memory', number>;

const [ROUNDS, MOVES] = [5, 40];
/** Five a second, without a break. */
const KEYS_IN_AN_HOUR = 18_000;
const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
const ECHO = 'process.stdin.setRawMode(true).pipe(process.stdout); console.log("ready")';

const game = (words: string, roaming: string[]): Game => ({
  command: (seed) => [process.execPath, BIN, 'play', ...words.split(' '), '--seed', seed],
  ready: 'Inventory',
  keys: [RIGHT, LEFT],
  roaming,
});
const GAMES = {
  // These also explore, fight, take the stairs, and start another run when one has ended.
  'The Descent': game('descent', [UP, DOWN, RIGHT, LEFT, 'o', '\t', '\r']),
  'Quest 200x200': game('quest --set width=200 --set height=200', [UP, DOWN, RIGHT, LEFT]),
};
/** Six foes in sight, while the straw round them burns for as long as the keys last. */
const BLAZE: Program = {
  command: (seed) => [
    process.execPath,
    BIN,
    'play',
    'descent',
    '--board',
    path.join(__dirname, 'blaze.txt'),
    '--seed',
    seed,
  ],
  ready: 'Inventory',
  keys: [RIGHT, LEFT],
};
const NODE: Program = {
  command: () => [process.execPath, '-e', ECHO],
  ready: 'ready',
  keys: ['h', 'l'],
};
const SOUP: Program = {
  command: (name) => [
    ...['crawl', '-name', name, '-seed', '1', '-species', 'Mi', '-background', 'Fi'],
    ...['weapon=war axe', 'show_more=false'].flatMap((option) => ['-extra-opt-first', option]),
  ],
  ready: 'Health:',
  keys: ['h', 'l'],
};

async function play<Result>(
  { command, ready }: Program,
  name: string,
  home: string,
  use: (program: Timed) => Promise<Result>,
): Promise<Sitting<Result>> {
  const program = new Timed(command(name), home);
  try {
    const launch = await program.shows(ready);
    await program.answer('', { patience: 400, quiet: 400 });
    return { launch, ...(await use(program)), memory: program.residentMiB() };
  } finally {
    await program.end();
  }
}

async function stepToAndFro(program: Timed, keys: string[]): Promise<Steps> {
  const frames: Answer[] = [];
  for (let move = 0; move < MOVES; move++) frames.push(await program.answer(keys[move % 2]));
  // A blow on the last move is still being shown, and a crowd's risk takes up to a second.
  await program.answer('', { patience: 1500, quiet: 1500 });
  const idle = (await program.answer('', { patience: 1000 })).output.length;
  return { frames: frames.filter(({ ms }) => ms !== undefined), idle };
}

async function roam(program: Timed, keys: string[]): Promise<object> {
  for (let pressed = 0, last = 0, dice = 1; pressed < KEYS_IN_AN_HOUR; pressed++) {
    dice = (dice * 48_271) % 0x7fffffff;
    // The same key twice this quickly would count as held down.
    last = (last + 1 + (dice % (keys.length - 1))) % keys.length;
    await program.answer(keys[last], { patience: 5, quiet: 0 });
  }
  return {};
}

function summarise(runs: Sitting<Steps>[]): Figures {
  const frames = runs.flatMap((run) => run.frames);
  const times = frames.flatMap(({ ms }) => ms ?? []).sort((a, b) => a - b);
  return {
    launch: median(runs.map(({ launch }) => launch)),
    key: median(times),
    slowKey: times[Math.ceil(0.99 * times.length) - 1] ?? NaN,
    bytes: median(frames.map(({ output }) => output.length)),
    idle: Math.max(...runs.map(({ idle }) => idle)),
    memory: median(runs.map(({ memory }) => memory)),
  };
}

/** The programs take turns. The first round only fills caches, and Stone Soup's takes a while. */
async function measureAll(programs: Program[], home: string): Promise<Map<Program, Figures>> {
  const runs = new Map(programs.map((program) => [program, [] as Sitting<Steps>[]]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const program of programs) {
      const use = async (running: Timed): Promise<Steps> =>
        round > 0 ? stepToAndFro(running, program.keys) : { frames: [], idle: 0 };
      runs.get(program)?.push(await play(program, `bench${round}`, home, use));
    }
  }
  return new Map([...runs].map(([program, all]) => [program, summarise(all.slice(1))]));
}

async function rowsFor(
  name: string,
  program: Game,
  figures: Map<Program, Figures>,
  home: string,
): Promise<Row[]> {
  const [ours, node, soup] = [program, NODE, SOUP].map((it) => figures.get(it));
  if (!ours || !node) throw new Error(`${name} was not measured`);
  const timed = (what: string, field: keyof Figures, atMost?: number): Row => {
    const ms = (it: Figures): string => `${it[field].toFixed(field === 'launch' ? 0 : 2)} ms`;
    return {
      measure: `${name}: ${what}`,
      value: ours[field] / (soup ?? node)[field],
      unit: 'x',
      atMost: soup && atMost,
      detail: `${ms(ours)} against ${soup ? `Stone Soup ${ms(soup)}; ` : ''}bare Node ${ms(node)}`,
    };
  };
  const resident = (what: string, memory: number): Row => ({
    measure: `${name}: ${what}`,
    value: memory / node.memory,
    unit: 'x',
    atMost: 2.5,
    detail: `${memory.toFixed(0)} MiB against bare Node ${node.memory.toFixed(0)} MiB`,
  });
  const later = await play(program, 'hour', home, (running) => roam(running, program.roaming));
  return [
    timed('launch', 'launch', 1),
    timed('key to screen, median', 'key', 1.5),
    timed('key to screen, 99th percentile', 'slowKey'),
    { measure: `${name}: bytes for a move, median`, value: ours.bytes, atMost: 1000 },
    { measure: `${name}: bytes while idle`, value: ours.idle, atMost: 0 },
    resident('memory', ours.memory),
    resident('memory after an hour of keys', later.memory),
  ];
}

export async function benchmark(): Promise<Row[]> {
  const hasSoup = !spawnSync('crawl', ['-version']).error;
  if (!hasSoup) console.log('Stone Soup (crawl) is not on the PATH: times are against bare Node.');
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'torchbound-bench-'));
  try {
    const programs = [NODE, ...(hasSoup ? [SOUP] : []), ...Object.values(GAMES), BLAZE];
    const figures = await measureAll(programs, home);
    const rows: Row[] = [];
    for (const [name, program] of Object.entries(GAMES))
      rows.push(...(await rowsFor(name, program, figures, home)));
    const [blaze, other] = [figures.get(BLAZE), figures.get(SOUP) ?? figures.get(NODE)];
    if (!blaze || !other) throw new Error('The blaze was not measured');
    const detail = `${blaze.key.toFixed(2)} ms against ${other.key.toFixed(2)} ms`;
    const measure = 'A blaze with six foes: key to screen, median';
    return [
      ...rows,
      {
        measure,
        value: blaze.key / other.key,
        unit: 'x',
        atMost: hasSoup ? 2.5 : undefined,
        detail,
      },
    ];
  } finally {
    fs.rmSync(home, { recursive: true, force: true });
  }
}
