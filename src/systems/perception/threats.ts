/** Which creatures may hurt the player when a turn ends, and how the player knows of each. */
import { DistanceField } from '../../core/distance-field';
import { NEAR } from '../../core/field-of-view';
import { cellOf, distance } from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { AttackDef } from '../../engine/defs/combat';
import { apparentKind } from '../../engine/subject';
import { actionsPerTurn } from '../../engine/turn';
import type { World } from '../../engine/world';
import { attackDef, attacksOf, worksOn } from '../combat/reach';
import { isMarked } from '../hazards';
import { isRooted } from '../kinds';
import { isUnaware, playerSees } from './stealth';

/** An attack that must be marked a turn ahead if it comes from the dark. */
export const isShot = ({ missile, range }: AttackDef): boolean =>
  missile === true || range[1] > NEAR;

const isOffGuard = (world: World, creature: Placed): boolean =>
  isUnaware(world, creature) || (!!creature.behaviour?.waiting && !creature.behaviour.lastSeen);

const hasMarkInSight = (world: World, { behaviour }: Placed): boolean =>
  behaviour?.announced?.squares.some((at) => world.inSight(at)) === true;

/** How far it moves, and from how far off it can strike, in one turn. It goes by its disguise. */
function reachOf(world: World, creature: Placed, withShots: boolean): [number, number] {
  const kind = apparentKind(world, creature);
  const seeming = kind === creature.kind ? creature : { ...creature, kind };
  const stride = isRooted(world, seeming) ? 0 : actionsPerTurn(world, seeming);
  let range = world.content.creatures[kind]?.contact ? 1 : -Infinity;
  for (const name of attacksOf(world, seeming)) {
    const attack = attackDef(world, name);
    if (worksOn(world, name, world.player) && (withShots || !isShot(attack)))
      range = Math.max(range, attack.range[1]);
  }
  return [stride, Math.max(0, stride - 1) + range];
}

/** The foes out of sight that are alert and near enough to strike, or whose marks can be seen. */
export function sensedFoes(world: World): Placed[] {
  if (!world.content.rules.stealth) return [];
  const { grid, terrain } = world.level;
  const { position } = world.player;
  let routes: DistanceField | undefined;
  const isNearEnough = (foe: Placed): boolean => {
    const [, reach] = reachOf(world, foe, false);
    if (distance(grid, foe.position, position) > reach) return false;
    const isPassable = (cell: number): boolean => terrain.isOpen(cell) || !terrain.isOpaque(cell);
    routes ??= new DistanceField(grid, world.directions, isPassable).from([cellOf(grid, position)]);
    return routes.stepsTo(cellOf(grid, foe.position)) <= reach;
  };
  return world.entities
    .having('behaviour', 'position')
    .filter(
      (it) =>
        !playerSees(world, it) &&
        (hasMarkInSight(world, it) || (it.foe && !isOffGuard(world, it) && isNearEnough(it))),
    );
}

/** For a creature in sight. One more turn's stride allows for a shove, or for a turn that is lost. */
function isInTheFight(world: World, creature: Placed): boolean {
  if (hasMarkInSight(world, creature)) return true;
  if (isOffGuard(world, creature)) return false;
  const [stride, reach] = reachOf(world, creature, true);
  const gap = distance(world.grid, creature.position, world.player.position);
  // One that stands on a mark acts before the ground does, so that it can step off.
  return gap <= Math.max(stride, reach) + stride || isMarked(world, creature.position);
}

/** A foe that only the turn's last action reveals must not strike, since the player cannot answer it. */
export function noteShown(world: World): void {
  world.shownBeforeLastAction = undefined;
  if (world.progress.actionsLeft !== 1) return;
  const seen = world.entities.having('stats', 'position').filter((it) => playerSees(world, it));
  world.shownBeforeLastAction = [...seen, ...sensedFoes(world)].map(({ id }) => id);
}

/** Fixes, as the player's turn ends, who may hurt them before they act again. */
export function noteThreats(world: World): void {
  const sensed = sensedFoes(world);
  const shown = world.shownBeforeLastAction;
  world.shownBeforeLastAction = undefined;
  const [actors, seen, unseen, known]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const it of world.entities.having('stats', 'position')) {
    const [isSeen, isSensed] = [playerSees(world, it), sensed.includes(it)];
    const isKnown = (isSeen || isSensed) && (shown?.includes(it.id) ?? true);
    if (isKnown) known.push(it.id);
    if (!it.behaviour) continue;
    const acts = isKnown && (isSensed || isInTheFight(world, it));
    (acts ? actors : isSeen ? seen : unseen).push(it.id);
  }
  const { sight } = world.level;
  // A square in sight may hold a trap that no light has shown.
  const isPlain = (cell: number): boolean => !world.level.occupants.at(cell).some((it) => it.unlit);
  const cellsInSight = sight.everything ? undefined : sight.cells.filter(isPlain);
  world.endedTurn = { actors, others: [...seen, ...unseen], known, cellsInSight };
}
