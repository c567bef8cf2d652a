// Checks that no floor of the Descent is cut off: npm run floor-check -- [SEEDS]
import { DistanceField } from '../src/core/distance-field';
import { CARDINALS, cellOf } from '../src/core/grid';
import { SeededDice } from '../src/core/seeded-dice';
import { generateFloor } from '../src/games/descent/generate';
import { campaignOf } from '../src/games/descent/route';
import { gameContent } from '../src/run/setup/games';

const content = gameContent('descent');

function isInTheWay({ kind }: { kind: string }): boolean {
  const feature = content.features[kind];
  return Boolean((feature?.contact && !feature.collected) || content.creatures[kind]?.rooted);
}

/** What cannot be reached without diagonals or traps, on each floor of a seed. */
export function cutOff(seed: string): string[] {
  const faults: string[] = [];
  for (const obstacles of [true, false]) {
    const dice = new SeededDice(seed);
    campaignOf(content).floors.forEach(({ name }, index, floors) => {
      const options = { obstacles, difficulty: 'hard' };
      const { terrain, player, placements } = generateFloor(content, options, dice, index + 1);
      const { grid } = terrain;
      const shut = new Set(placements.filter(isInTheWay).map(({ at }) => cellOf(grid, at)));
      const isOpen = (cell: number): boolean => terrain.isOpen(cell) && !shut.has(cell);
      const steps = new DistanceField(grid, CARDINALS, isOpen).from([cellOf(grid, player)]);
      const isReached = (cell: number): boolean => isOpen(cell) && steps.stepsTo(cell) < Infinity;
      for (const goal of ['chest', index + 1 < floors.length ? 'stairs' : 'balrog']) {
        const found = placements.find(({ kind }) => kind === goal);
        if (!found || !isReached(cellOf(grid, found.at))) faults.push(`${name}: ${goal}`);
      }
      const cells = [...terrain.symbols.keys()];
      if (cells.some((cell) => isOpen(cell) && !isReached(cell))) faults.push(`${name}: a pocket`);
    });
  }
  return faults;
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
