// The seed catalogue pins what fixed seeds generate in the classics, and how recorded actions on
// them end. It notes named facts only, so a view or an event may gain fields without disturbing it.
//
// After a deliberate change to a game: npm run seed-catalogue -- GAME...
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';
import { createBot } from '../src/bots/bots';
import type { Action } from '../src/engine/actions';
import type { Options } from '../src/engine/defs/content';
import type { View } from '../src/engine/view';
import { Run } from '../src/run/run';

interface Entry {
  seed: string;
  options: Options;
  actions: string;
}

const FOLDER = path.join(__dirname, '..', 'tests', 'fixtures', 'seed-catalogue');
const MAX_ACTIONS = 400;
/** A larger board is pinned by a digest. */
const MAX_DRAWN = 600;

/** For each game: the bot whose actions are recorded, and the options. */
const CASES: Record<string, [string, Options][]> = {
  bugs: [
    ['careful', {}],
    ['careful', { night: false, stupid: 4, smart: 3 }],
    ['rush', { obstacles: false, reveal: true }],
    ['random', {}],
    ['careful', { width: 200, height: 120, stupid: 150, smart: 30 }],
  ],
  crawl: [
    ['careful', {}],
    ['careful', { night: true, obstacles: true, traps: 20, enemies: 10 }],
    ['rush', { width: 5, height: 3, traps: 4, enemies: 2 }],
    ['random', { traps: 0 }],
    ['careful', { width: 200, height: 200, traps: 3000, enemies: 900 }],
  ],
  quest: [
    ['careful', { width: 10, height: 8, items: 20 }],
    ['rush', { race: 'elf' }],
    ['careful', { race: 'dwarf', width: 12, height: 9, items: 15, armed: 50, obstacles: true }],
    ['random', { race: 'hobbit', width: 8, height: 6, enemies: 30, items: 40, night: false }],
    ['rush', { race: 'orc', width: 200, height: 200, obstacles: true }],
  ],
  arena: [
    ['careful', {}],
    ['careful', { creature: 'elf' }],
    ['rush', { creature: 'cyberdemon' }],
    ['careful', { creature: 'balrog' }],
    ['random', { creature: 'troll' }],
    ['careful', { creature: 'imp' }],
  ],
};

const ARGUMENT: Record<string, string> = {
  move: 'dir',
  attack: 'target',
  spray: 'target',
  drop: 'item',
  choose: 'index',
};
const fileOf = (game: string): string => path.join(FOLDER, `${game}.json`);
const words = (...parts: unknown[]): string => parts.filter((part) => part !== undefined).join(' ');
const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

/** The named fields, whichever of them this member of a union has. */
const fields = (value: object, ...names: string[]): unknown[] =>
  names.map((name) => (value as Record<string, unknown>)[name]);

const wordOf = (action: Action): string =>
  words(...fields(action, 'type', ARGUMENT[action.type] ?? '')).replace(' ', ':');

function actionOf(word: string): Action {
  const [type = '', value] = word.split(':');
  if (value === undefined) return { type } as Action;
  return { type, [ARGUMENT[type] ?? '']: type === 'move' ? value : Number(value) } as Action;
}

const offers = ({ choices }: View): string[] =>
  choices.map((choice) => words(...fields(choice, 'kind', 'strength', 'health', 'purse')));

function generated(run: Run): string | object {
  const { level, store } = run.state();
  const { width, height } = level.grid;
  const things = store.entities.map(({ id, kind, position, inventory }) =>
    words(id, kind, position && `${position.x},${position.y}`, ...(inventory?.items ?? [])),
  );
  if (width * height > MAX_DRAWN) return digest([level.tiles, things]);
  const rows = level.tiles.match(new RegExp(`.{${width}}`, 'g'));
  return { rows, things: things.join('; '), offers: offers(run.view) };
}

function standing({ turn, status, player: { x, y, health, resolve, gold } }: View): object {
  return { status, turn, x, y, health, resolve, gold };
}

function moment(view: View): unknown[] {
  return [
    standing(view),
    view.phase,
    offers(view),
    view.legal.map(wordOf),
    view.entities.map(({ id, kind, x, y, health, stunned }) => [id, kind, x, y, health, stunned]),
    view.events.flatMap((it) => (it.type === 'attack' ? [it.attack, it.by, it.on, it.hit] : [])),
  ];
}

/** Plays an entry's actions on a new run, and returns the entry as it comes out now. */
export function replayEntry(game: string, { seed, options, actions }: Entry): object {
  const run = Run.start({ game, seed, options });
  const start = generated(run);
  const course = actions.split(' ').map((word) => moment(run.act(actionOf(word))));
  const { how, by } = run.view.ending ?? {};
  const end = { ...standing(run.view), how, by, course: digest(course) };
  return { seed, options, start, actions, end };
}

export const entriesOf = (game: string): Entry[] =>
  JSON.parse(fs.readFileSync(fileOf(game), 'utf8')) as Entry[];

function record(game: string): void {
  const entries = CASES[game]?.map(([name, options], index) => {
    const seed = String(index + 1);
    const run = Run.start({ game, seed, options });
    const bot = createBot(name, run);
    const played: Action[] = [];
    while (!run.view.ending && played.length < MAX_ACTIONS) {
      const action = bot();
      played.push(action);
      run.act(action);
    }
    return replayEntry(game, { seed, options, actions: played.map(wordOf).join(' ') });
  });
  fs.mkdirSync(FOLDER, { recursive: true });
  fs.writeFileSync(fileOf(game), `${JSON.stringify(entries, null, 2)}\n`);
}

if (require.main === module) {
  const games = process.argv.slice(2);
  if (games.length > 0 && games.every((game) => Object.hasOwn(CASES, game))) games.forEach(record);
  else {
    console.error(`Name the games to record again: ${Object.keys(CASES).join(', ')}`);
    process.exitCode = 2;
  }
}
