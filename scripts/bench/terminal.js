// The full screen on a real terminal, beside bare Node and Dungeon Crawl Stone Soup.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { Timed } = require('./pty');
const { BIN, median } = require('./tools');

const [ROUNDS, MOVES] = [5, 40];
/** Five a second, without a break. */
const KEYS_IN_AN_HOUR = 18_000;
const [UP, DOWN, RIGHT, LEFT] = [...'ABCD'].map((letter) => `\x1b[${letter}`);
const ECHO = 'process.stdin.setRawMode(true).pipe(process.stdout); console.log("ready")';

const game = (words, launch, roaming) => ({
  command: (seed) => [process.execPath, BIN, 'play', ...words.split(' '), '--seed', seed],
  ready: 'Gold',
  keys: [RIGHT, LEFT],
  launch,
  roaming,
});
const GAMES = {
  // Enter explores, takes the stairs, and starts another run when one has ended.
  'The Descent': game('descent', 0.8, [UP, DOWN, RIGHT, LEFT, '\r']),
  'Quest 200x200': game('quest --set width=200 --set height=200', 1.2, [UP, DOWN, RIGHT, LEFT]),
};
const NODE = { command: () => [process.execPath, '-e', ECHO], ready: 'ready', keys: 'hl' };
const SOUP = {
  command: (name) => [
    ...['crawl', '-name', name, '-seed', '1', '-species', 'Mi', '-background', 'Fi'],
    ...['weapon=war axe', 'show_more=false'].flatMap((option) => ['-extra-opt-first', option]),
  ],
  ready: 'Health:',
  keys: 'hl',
};

async function play({ command, ready }, name, home, use) {
  const program = new Timed(command(name), home);
  try {
    const launch = await program.shows(ready);
    await program.answer('', { patience: 400, quiet: 400 });
    return { launch, ...(await use(program)), memory: program.residentMiB() };
  } finally {
    await program.end();
  }
}

async function stepToAndFro(program, keys) {
  const frames = [];
  for (let move = 0; move < MOVES; move++) frames.push(await program.answer(keys[move % 2]));
  // A blow on the last move is still being shown for a moment.
  await program.answer('', { patience: 400, quiet: 400 });
  const idle = (await program.answer('', { patience: 1000 })).output.length;
  return { frames: frames.filter(({ ms }) => ms !== undefined), idle };
}

async function roam(program, keys) {
  for (let pressed = 0, last = 0, dice = 1; pressed < KEYS_IN_AN_HOUR; pressed++) {
    dice = (dice * 48_271) % 0x7fffffff;
    // The same key twice this quickly would count as held down.
    last = (last + 1 + (dice % (keys.length - 1))) % keys.length;
    await program.answer(keys[last], { patience: 5, quiet: 0 });
  }
}

function summarise(runs) {
  const frames = runs.flatMap((run) => run.frames);
  const times = frames.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    launch: median(runs.map(({ launch }) => launch)),
    key: median(times),
    slowKey: times[Math.ceil(0.99 * times.length) - 1],
    bytes: median(frames.map(({ output }) => output.length)),
    idle: Math.max(...runs.map(({ idle }) => idle)),
    memory: median(runs.map(({ memory }) => memory)),
  };
}

/** The programs take turns. The first round only fills caches, and Stone Soup's takes a while. */
async function measureAll(programs, home) {
  const runs = new Map(programs.map((program) => [program, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const program of programs) {
      const use = (running) => round > 0 && stepToAndFro(running, program.keys);
      runs.get(program).push(await play(program, `bench${round}`, home, use));
    }
  }
  return new Map([...runs].map(([program, all]) => [program, summarise(all.slice(1))]));
}

async function rowsFor(name, figures, home) {
  const program = GAMES[name];
  const [ours, node, soup] = [program, NODE, SOUP].map((it) => figures.get(it));
  const timed = (what, field, atMost) => {
    const ms = (it) => `${it[field].toFixed(field === 'launch' ? 0 : 2)} ms`;
    return {
      measure: `${name}: ${what}`,
      value: ours[field] / (soup ?? node)[field],
      unit: 'x',
      atMost: soup && atMost,
      detail: `${ms(ours)} against ${soup ? `Stone Soup ${ms(soup)}; ` : ''}bare Node ${ms(node)}`,
    };
  };
  const resident = (what, memory) => ({
    measure: `${name}: ${what}`,
    value: memory / node.memory,
    unit: 'x',
    atMost: 2.5,
    detail: `${memory.toFixed(0)} MiB against bare Node ${node.memory.toFixed(0)} MiB`,
  });
  const later = await play(program, 'hour', home, (running) => roam(running, program.roaming));
  return [
    timed('launch', 'launch', program.launch),
    timed('key to screen, median', 'key', 0.8),
    timed('key to screen, 99th percentile', 'slowKey', 1),
    { measure: `${name}: bytes for a move, median`, value: ours.bytes, atMost: 1000 },
    { measure: `${name}: bytes while idle`, value: ours.idle, atMost: 0 },
    resident('memory', ours.memory),
    resident('memory after an hour of keys', later.memory),
  ];
}

module.exports = async () => {
  const hasSoup = !spawnSync('crawl', ['-version']).error;
  if (!hasSoup) console.log('Stone Soup (crawl) is not on the PATH: times are against bare Node.');
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'torchbound-bench-'));
  try {
    const programs = [NODE, ...(hasSoup ? [SOUP] : []), ...Object.values(GAMES)];
    const figures = await measureAll(programs, home);
    const rows = [];
    for (const name of Object.keys(GAMES)) rows.push(...(await rowsFor(name, figures, home)));
    return rows;
  } finally {
    fs.rmSync(home, { recursive: true, force: true });
  }
};
