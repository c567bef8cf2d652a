// A small bot that plays the Descent through the agent protocol (../agent-protocol.md).
//   npx tsx descent-bot.mts                              with torchbound installed
//   npx tsx descent-bot.mts node scripts/torchbound.js   in a built clone
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

// Only the fields that this bot reads.
type Point = { x: number; y: number };
type Action = { type: string; dir?: string; target?: number; index?: number };
type Entity = Point & { kind: string; foe?: true };
type View = {
  status: string;
  floor: { number: number };
  map: { width: number; height: number; wraps: boolean };
  player: Point;
  entities: Entity[];
  marks?: Point[];
  choices: { type: string }[];
  legal: Action[];
};
type Observation = { view: View; terrain: string[]; remembered: Entity[] };

const RUNS = 3;
const MOST_ACTIONS = 2000;
// prettier-ignore
const STEPS = [
  ['n', 0, -1], ['e', 1, 0], ['s', 0, 1], ['w', -1, 0],
  ['ne', 1, -1], ['se', 1, 1], ['sw', -1, 1], ['nw', -1, -1],
] as const;

const [command = 'torchbound', ...args] = process.argv.slice(2);
const game = spawn(command, [...args, 'agent'], { stdio: ['pipe', 'pipe', 'inherit'] });
const replies = createInterface({ input: game.stdout })[Symbol.asyncIterator]();

/** Sends one request, and waits for its reply. */
async function ask(request: object): Promise<unknown> {
  game.stdin.write(`${JSON.stringify(request)}\n`);
  const line = await replies.next();
  if (line.done) throw new Error('The game has exited.');
  const reply = JSON.parse(line.value) as { error?: { message: string } };
  if (reply.error) throw new Error(reply.error.message);
  return reply;
}

const isAmong = (square: Point, points: Point[]): boolean =>
  points.some(({ x, y }) => x === square.x && y === square.y);

/** The first step of a shortest way to a goal, keeping off marked squares. */
function stepTo(seen: Observation, isGoal: (square: Point) => boolean): Action | undefined {
  const { player, map, marks = [], legal } = seen.view;
  const queue: (Point & { first?: Action })[] = [{ x: player.x, y: player.y }];
  for (const from of queue) {
    for (const [dir, dx, dy] of STEPS) {
      let [x, y] = [from.x + dx, from.y + dy];
      if (map.wraps) [x, y] = [(x + map.width) % map.width, (y + map.height) % map.height];
      const next = { x, y, first: from.first ?? legal.find((action) => action.dir === dir) };
      const ground = seen.terrain[y]?.[x] ?? '#';
      if (!next.first || ground === '#' || isAmong(next, marks) || isAmong(next, queue)) continue;
      if (isGoal(next)) return next.first;
      if (ground === '.') queue.push(next);
    }
  }
  return undefined;
}

function choose(seen: Observation): Action {
  const { player, entities, marks = [], choices, legal } = seen.view;
  const ifLegal = (type: string): Action | undefined => legal.find((it) => it.type === type);

  // Take a boon on the stairs and a rest at a camp, and leave every other offer.
  for (const wanted of ['boon', 'rest', 'leave']) {
    const index = choices.findIndex(({ type }) => type === wanted);
    const action = legal.find((it) => it.index === index);
    if (action) return action;
  }

  const foes = entities.filter(({ foe }) => foe);
  const stairs = [...entities, ...seen.remembered].filter(({ kind }) => kind === 'stairs');
  return (
    (isAmong(player, marks) ? stepTo(seen, (square) => !isAmong(square, foes)) : undefined) ??
    ifLegal('attack') ??
    stepTo(seen, (square) => isAmong(square, foes)) ??
    (isAmong(player, stairs) ? ifLegal('interact') : undefined) ??
    stepTo(seen, (square) => isAmong(square, stairs)) ??
    stepTo(seen, ({ x, y }) => seen.terrain[y]?.[x] === ' ') ?? { type: 'wait' }
  );
}

for (let seed = 1; seed <= RUNS; seed++) {
  await ask({ op: 'reset', game: 'descent', seed, options: { race: 'dwarf', difficulty: 'easy' } });
  for (let actions = 0; ; actions++) {
    const seen = (await ask({ op: 'observe' })) as Observation;
    const { status, floor } = seen.view;
    if (status !== 'playing') {
      console.log(`Seed ${seed}: ${status} on floor ${floor.number} after ${actions} actions.`);
      break;
    }
    await ask({ op: 'act', action: actions < MOST_ACTIONS ? choose(seen) : { type: 'resign' } });
  }
}
game.stdin.end();
