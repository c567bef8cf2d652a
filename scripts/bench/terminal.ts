// The full screen on a real terminal, beside bare Node and Dungeon Crawl Stone Soup.
import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { Terminal } from '@xterm/headless';
import { mapSign } from '../../src/presenter/glyphs';
import { riskText } from '../../src/presenter/words/risk';
import { takesTurns } from '../../src/run/forecast';
import { Run } from '../../src/run/run';
import { type Answer, Timed } from './pty';
import { BIN, median, medians, type Peers, type Row } from './tools';

interface Program {
  command(seed: number): string[];
  /** What it shows once it takes keys. */
  ready: string;
}

const [LAUNCHES, ROUNDS] = [11, 3];
/** A run's first keys are slower, while Node is still compiling the game. */
const EARLY_KEYS = 200;
const [MEMORY_KEYS, WALKING_KEYS, FIGHTING_KEYS] = [40, 300, 400];
const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
const ECHO = 'process.stdin.setRawMode(true).pipe(process.stdout); console.log("ready")';

const game = (words: string, node = process.execPath): Program => ({
  command: (seed) => [node, BIN, 'play', ...words.split(' '), `--seed=${seed}`],
  ready: 'Inventory',
});
const bareNode = (node = process.execPath): Program => ({
  command: () => [node, '-e', ECHO],
  ready: 'ready',
});
const GAMES = { Descent: 'descent', 'Quest 200x200': 'quest --set width=200 --set height=200' };
let characters = 0;
const SOUP: Program = {
  command: () => [
    ...['crawl', '-name', `bench${characters++}`, '-seed', '1', '-species', 'Mi'],
    ...['-background', 'Fi', '-extra-opt-first', 'weapon=war axe'],
    ...['-extra-opt-first', 'show_more=false'],
  ],
  ready: 'Health:',
};

function requireSoup(): void {
  // Debian keeps its games off the usual PATH.
  process.env.PATH += `${delimiter}/usr/games`;
  if (!spawnSync('crawl', ['-version']).error) return;
  console.error('This part needs Stone Soup: its program, crawl, must be on the PATH.');
  process.exit(2);
}

async function play<Result>(
  { command, ready }: Program,
  seed: number,
  home: string,
  use: (program: Timed, launchMs: number) => Result | Promise<Result>,
): Promise<Result> {
  const program = new Timed(command(seed), home);
  try {
    return await use(program, await program.shows(ready));
  } finally {
    await program.end();
  }
}

const against = (measure: string, ms: number, soup: number, atMost: number, more = ''): Row => {
  const [ours, theirs] = [ms, soup].map((it) => it.toPrecision(3));
  const detail = `${ours} ms against Stone Soup's ${theirs}${more}`;
  return { measure, value: ms / soup, unit: 'x', atMost, detail };
};

export async function launch({ node24 }: Peers, home: string): Promise<Row[]> {
  requireSoup();
  const nodes = [process.execPath, ...(node24 ? [node24] : [])];
  const programs = [SOUP, ...nodes.flatMap((node) => [game('descent', node), bareNode(node)])];
  const launches = programs.map((it) => () => play(it, 1, home, (_, ms) => ms));
  // The first round only fills caches, and Stone Soup's takes a while.
  await medians(1, launches);
  const [soup = NaN, ...times] = await medians(LAUNCHES, launches);
  return nodes.map((node, index) => {
    const major = parseInt(spawnSync(node, ['-p', 'process.versions.node']).stdout.toString());
    const [ours = NaN, bare = NaN] = times.slice(2 * index);
    const measure = `Launch to the first move, Node ${major}`;
    return against(measure, ours, soup, major < 24 ? 1 : 0.7, `; bare Node ${bare.toFixed(0)}`);
  });
}

interface Walk {
  frames: Answer[];
  memory: number;
  idleBytes: number;
}

const walk = (count: number, pair = [RIGHT, LEFT]) =>
  async function (program: Timed): Promise<Walk> {
    await program.answer('', { patience: 400, quiet: 400 });
    const frames: Answer[] = [];
    let memory = NaN;
    for (let move = 1; move <= count; move++) {
      frames.push(await program.answer(pair[(move - 1) % 2]));
      if (move === MEMORY_KEYS) memory = program.residentMiB();
    }
    await program.answer('', { patience: 500, quiet: 500 });
    const { output } = await program.answer('', { patience: 1000 });
    return { frames, memory, idleBytes: output.length };
  };

/** The first seeds of the Descent on which the walk is never blocked and meets no foe. */
function quietSeeds(): number[] {
  const seeds: number[] = [];
  for (let seed = 1; seeds.length < ROUNDS; seed++) {
    const run = Run.start({ game: 'descent', seed: `${seed}` });
    const isQuiet = (move: number): boolean => {
      const { events, entities } = run.act({ type: 'move', dir: move % 2 ? 'w' : 'e' });
      return !events.some(({ type }) => type === 'refused') && !entities.some(takesTurns);
    };
    if (Array.from({ length: WALKING_KEYS }).every((_, move) => isQuiet(move))) seeds.push(seed);
  }
  return seeds;
}

/** Explores, attacks and steps at random. Gives the first frame of each key that leaves a fight. */
async function fight(program: Timed): Promise<Answer[]> {
  const screen = new Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const risk = riskText({ harm: 1, death: 0 }).replace(/\d+/g, '\\d+');
  const inFight = new RegExp(`${risk}|${mapSign('safe', 'full').trim()}`);
  const choices = [UP, DOWN, RIGHT, LEFT, 'o', 'o', '\t', '\t', '\r', '\r'];
  const frames: Answer[] = [];
  for (let pressed = 0, last = '', dice = 1; pressed < FIGHTING_KEYS; pressed++) {
    dice = (dice * 48_271) % 0x7fffffff;
    // The same key twice this quickly would count as held down.
    const others = choices.filter((it) => it !== last);
    last = others[dice % others.length] ?? '';
    const answer = await program.answer(last);
    await new Promise<void>((resolve) => screen.write(answer.output, resolve));
    const { active } = screen.buffer;
    const rows = Array.from({ length: 24 }, (_, y) => active.getLine(y)?.translateToString());
    if (inFight.test(rows.join('\n'))) frames.push(answer);
  }
  return frames;
}

const timesOf = (frames: Answer[]): number[] => frames.flatMap(({ ms }) => ms ?? []);
const bytesOf = (frames: Answer[]): number =>
  median(frames.flatMap(({ output }) => output.length || []));

export async function keys(_: Peers, home: string): Promise<Row[]> {
  requireSoup();
  const [soup, node, fights]: [Walk[], Walk[], Answer[]] = [[], [], []];
  const games = Object.entries(GAMES).map(([name, words]) => ({
    name,
    words,
    walks: [] as Walk[],
  }));
  for (const seed of quietSeeds()) {
    soup.push(await play(SOUP, seed, home, walk(2 * MEMORY_KEYS, ['h', 'l'])));
    node.push(await play(bareNode(), seed, home, walk(MEMORY_KEYS)));
    for (const { words, walks } of games)
      walks.push(await play(game(words), seed, home, walk(WALKING_KEYS)));
    fights.push(...(await play(game('descent'), seed, home, fight)));
  }
  const framesOf = (walks: Walk[], from?: number, to?: number): Answer[] =>
    walks.flatMap(({ frames }) => frames.slice(from, to));
  const soupKey = median(timesOf(framesOf(soup)));
  const memoryOf = (walks: Walk[]): number => median(walks.map(({ memory }) => memory));
  const rows = games.flatMap(({ name, walks }): Row[] => {
    const [early, late] = [framesOf(walks, 0, EARLY_KEYS), framesOf(walks, EARLY_KEYS)];
    const [memory, bare] = [memoryOf(walks), memoryOf(node)];
    const detail = `${memory.toFixed(0)} MiB against bare Node's ${bare.toFixed(0)}`;
    const idleBytes = Math.max(...walks.map((it) => it.idleBytes));
    return [
      against(`${name}: a key, first ${EARLY_KEYS}`, median(timesOf(early)), soupKey, 3),
      against(`${name}: a key, later`, median(timesOf(late)), soupKey, 2),
      { measure: `${name}: memory`, value: memory / bare, unit: 'x', atMost: 2.4, detail },
      { measure: `${name}: bytes for a move`, value: bytesOf(framesOf(walks)), atMost: 999 },
      { measure: `${name}: bytes while idle`, value: idleBytes, atMost: 0 },
    ];
  });
  const times = timesOf(fights).sort((a, b) => a - b);
  const slow = times[Math.ceil(0.99 * times.length) - 1] ?? NaN;
  const more = `; median ${median(times).toFixed(1)}, of ${times.length} keys`;
  return [...rows, against('A key in a fight, 99th percentile', slow, soupKey, 10, more)];
}
