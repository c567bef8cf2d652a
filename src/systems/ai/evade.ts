import { type Point, pointOf } from '../../core/grid';
import { statusesOf } from '../../engine/status';
import { isHazard, isHotGround, isMarked } from '../hazards';
import { blockerAt, openSteps, walkingDistancesFrom } from '../movement';
import { isUnaware } from '../perception/stealth';
import { type Behaviour, takeStep } from './behaviour';
import { directSteps } from './routes';

/** How far a creature looks for a square that is safe, or wet. */
const EVASION_RANGE = 4;

export const evade: Behaviour<'evade'> = (turn) => {
  const { world, self } = turn;
  const { grid, ground } = world.level;
  const isSafe = (at: Point): boolean => !isHotGround(world, self, at) && !isMarked(world, at);
  const isAlight = statusesOf(world, self).some((it) => world.content.statuses?.[it]?.flame);
  if (isUnaware(world, self) && !isAlight && !world.materialAt(self.position)?.flame) {
    // An unaware creature ignores marks, and runs only from flames.
    return false;
  }
  if (!isAlight && isSafe(self.position)) return false;

  const field = walkingDistancesFrom(world, self.position);
  const nearest = (isGoal: (cell: number) => boolean): number | undefined => {
    const isFar = (cell: number): boolean => field.stepsSoFar(cell) > EVASION_RANGE;
    const found = field.nearest((cell) => isFar(cell) || isGoal(cell));
    return found === undefined || isFar(found) ? undefined : found;
  };
  const isFree = (cell: number): boolean => !blockerAt(world, self, pointOf(grid, cell));
  const water = isAlight
    ? nearest((cell) => ground.defAt(cell)?.douses === true && isFree(cell))
    : undefined;
  const goal = water ?? nearest((cell) => isSafe(pointOf(grid, cell)) && isFree(cell));
  if (goal === undefined) return false;
  const open = openSteps(world, self).filter(
    (to) => !world.at(to).some((it) => isHazard(world, it)),
  );
  return takeStep(turn, directSteps(world, self, open, pointOf(grid, goal), -1));
};
