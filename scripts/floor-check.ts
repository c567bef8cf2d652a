// Checks that no floor of the Descent is cut off: npm run floor-check -- [SEEDS]
import { pick } from '../src/core/dice';
import { DistanceField } from '../src/core/distance-field';
import { allPoints, CARDINALS, cellOf } from '../src/core/grid';
import { SeededDice } from '../src/core/seeded-dice';
import type { Destination } from '../src/engine/components';
import type { FloorDef } from '../src/engine/defs/campaign';
import type { Content } from '../src/engine/defs/content';
import { generateFloor } from '../src/games/descent/generate';
import { campaignOf, drawWaysDown, floorsAt } from '../src/games/descent/route';
import { isFixture } from '../src/games/descent/generate/draft';
import type { BoardSetup } from '../src/games/game';
import { gameContent } from '../src/run/setup/games';

const content = gameContent('descent');
const campaign = campaignOf(content);
const withoutPieces: Content = { ...content, campaign: { ...campaign, setPieces: {} } };

/** Only inside a set piece may the way lie past a trap or a barrel. No way needs a diagonal. */
export function faultsIn(
  { terrain, player, placements }: BoardSetup,
  hasPieces: boolean,
  wasOpen: (cell: number) => boolean = () => true,
): string[] {
  const { grid } = terrain;
  const cellsOf = (test: (kind: string) => unknown): number[] =>
    placements.filter(({ kind }) => test(kind)).map(({ at }) => cellOf(grid, at));
  const shut = new Set(cellsOf((kind) => isFixture(content, kind)));
  const reach = (isOpen: (cell: number) => boolean): ((cell: number) => boolean) => {
    const steps = new DistanceField(grid, CARDINALS, isOpen).from([cellOf(grid, player)]);
    return (cell) => isOpen(cell) && steps.stepsTo(cell) < Infinity;
  };
  const isClear = (cell: number): boolean => terrain.isOpen(cell) && !shut.has(cell);
  const safely = reach(isClear);
  const somehow = hasPieces
    ? reach((cell) => terrain.isOpen(cell) || terrain.defAt(cell)?.kicked !== undefined)
    : safely;
  const goals = cellsOf((kind) => kind === 'stairs' || content.creatures[kind]?.boss);
  const faults: string[] = [];
  if (goals.length === 0 || !goals.every(safely)) faults.push('the way on');
  if (!cellsOf((kind) => kind === 'chest').some(safely)) faults.push('the chest');
  if ([...terrain.symbols.keys()].some((cell) => wasOpen(cell) && isClear(cell) && !somehow(cell)))
    faults.push('a pocket');
  return faults;
}

/** Burns every tile that can burn. */
function burnDown({ terrain, bare = '.' }: BoardSetup): void {
  for (const at of allPoints(terrain.grid)) {
    const { burns, burnsTo } = terrain.tileAt(at);
    if (burns) terrain.set(at, burnsTo ?? bare);
  }
}

function check(floor: FloorDef, depth: number, seed: string): string[] {
  const dice = new SeededDice(`${seed} ${floor.name}`);
  const ways = depth > 1 ? drawWaysDown(content, depth - 1, dice) : [];
  const way: Partial<Destination> = ways.find((it) => it?.floor === floor.name) ?? {};
  const options = { obstacles: dice.chance(2, 3), difficulty: 'hard' };
  const drawnFrom = pick(dice, [content, content, withoutPieces]);
  const setup = generateFloor(drawnFrom, options, dice, depth, { ...way, floor: floor.name });
  const before = faultsIn(setup, drawnFrom === content);
  // A barrel that stood walled in leaves a square on which nothing can be.
  const wasOpen = [...setup.terrain.symbols.keys()].map((cell) => setup.terrain.isOpen(cell));
  burnDown(setup);
  const after = faultsIn(setup, drawnFrom === content, (cell) => wasOpen[cell] === true).map(
    (fault) => `${fault}, after a fire`,
  );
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
