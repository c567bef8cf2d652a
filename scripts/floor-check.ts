// Checks that no floor of the Descent is cut off: npm run floor-check -- [SEEDS]
import { pick } from '../src/core/dice';
import { DistanceField } from '../src/core/distance-field';
import { allPoints, CARDINALS, cellOf } from '../src/core/grid';
import { SeededDice } from '../src/core/seeded-dice';
import type { Destination } from '../src/engine/components';
import type { FloorDef } from '../src/engine/defs/campaign';
import { generateFloor } from '../src/games/descent/generate';
import { campaignOf, drawRoute, drawSeed, floorsAt } from '../src/games/descent/route';
import { isFixture } from '../src/games/descent/generate/draft';
import type { BoardSetup } from '../src/games/game';
import { gameContent } from '../src/run/setup/games';

const content = gameContent('descent');
const campaign = campaignOf(content);

/** What cannot be reached without a diagonal, and without passing a trap or a rooted creature. */
export function faultsIn(
  { terrain, player, placements }: BoardSetup,
  squares: readonly number[],
): string[] {
  const { grid } = terrain;
  const cellsOf = (test: (kind: string) => unknown): number[] =>
    placements.filter(({ kind }) => test(kind)).map(({ at }) => cellOf(grid, at));
  const shut = new Set(cellsOf((kind) => isFixture(content, kind)));
  const isClear = (cell: number): boolean => terrain.isOpen(cell) && !shut.has(cell);
  const steps = new DistanceField(grid, CARDINALS, isClear).from([cellOf(grid, player)]);
  const isReached = (cell: number): boolean => isClear(cell) && steps.stepsTo(cell) < Infinity;
  const allReached = (cells: number[]): boolean => cells.length > 0 && cells.every(isReached);
  const faults: string[] = [];
  if (!allReached(cellsOf((kind) => kind === 'stairs' || content.creatures[kind]?.boss)))
    faults.push('the way on');
  if (!allReached(cellsOf((kind) => kind === 'chest'))) faults.push('the chest');
  if (!allReached(squares.filter((cell) => !shut.has(cell)))) faults.push('a pocket');
  return faults;
}

export const openCells = ({ terrain }: BoardSetup): number[] =>
  [...terrain.symbols.keys()].filter((cell) => terrain.isOpen(cell));

/** Burns every tile that can burn. */
function burnDown({ terrain, bare = '.' }: BoardSetup): void {
  for (const at of allPoints(terrain.grid)) {
    const { burns, burnsTo } = terrain.tileAt(at);
    if (burns) terrain.set(at, burnsTo ?? bare);
  }
}

function check(floor: FloorDef, depth: number, seed: string): string[] {
  const dice = new SeededDice(`${seed} ${floor.name}`);
  const ways = drawRoute(content, drawSeed(dice))[depth - 1] ?? [];
  const way: Partial<Destination> = ways.find((it) => it.floor === floor.name) ?? {};
  const options = { obstacles: dice.chance(2, 3), difficulty: 'hard', ordeal: pick(dice, [0, 10]) };
  const setup = generateFloor(content, options, dice, depth, { ...way, floor: floor.name });
  // Taken before the fire, since a barrel that stood walled in leaves a square that nobody needs.
  const squares = openCells(setup);
  const before = faultsIn(setup, squares);
  burnDown(setup);
  const after = faultsIn(setup, squares).map((fault) => `${fault}, after a fire`);
  return [...before, ...after].map((fault) => `${floor.name} (${way.twist ?? 'plain'}): ${fault}`);
}

/** What cannot be reached on each floor of a seed, with a twist and a reward as the stairs draw them. */
export function cutOff(seed: string): string[] {
  return campaign.floors.flatMap((_, index) =>
    floorsAt(content, index + 1).flatMap((floor) => check(floor, index + 1, seed)),
  );
}

if (require.main === module) {
  const seeds = Number(process.argv[2] ?? 10_000);
  let failed = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const faults = cutOff(`${seed}`);
    if (faults.length > 0) console.log(`seed ${seed}: ${faults.join('; ')}`);
    failed += Math.sign(faults.length);
  }
  console.log(`${failed} of ${seeds} seeds have a floor that is cut off`);
  process.exitCode = Math.sign(failed);
}
