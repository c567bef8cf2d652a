/** What the ground does at the end of a turn: fire catches, harms, burns out and spreads. */
import { cellOf, eachNeighbour, type Point, pointOf } from '../../core/grid';
import { required } from '../../core/required';
import type { Placed } from '../../engine/components';
import type { EffectDef } from '../../engine/defs/combat';
import { tileId } from '../../engine/defs/content';
import type { TileDef } from '../../engine/defs/ground';
import { perkOf } from '../../engine/perks';
import { World } from '../../engine/world';
import { coveredSquares } from '../combat/area';
import { attackDef } from '../combat/reach';
import { inflict } from '../effects/apply';
import { runTriggers } from '../effects/run-triggers';
import { isAffectedBy } from '../hazards';
import { updateSight } from '../perception/sight';
import { fireTriggers } from '../perks/triggers';
import { igniteFromTorch } from '../torch';
import { burnOf, ignite, layMaterial, applyAttackToGround } from './materials';

/** The player now has an action in which to step clear, so what is marked may catch. */
export function armMarks({ level: { ground } }: World): void {
  ground.armMarks();
}

/** Burns a tile away. A barrel bursts, and what it spills is the next to catch. */
function burnTile(world: World, cell: number, tile: TileDef): void {
  const { terrain, bare } = world.level;
  const at = pointOf(world.grid, cell);
  terrain.set(at, tile.burnsTo ?? bare);
  if (tile.kicked === undefined) return;
  const def = attackDef(world, tile.kicked);
  applyAttackToGround(world, def, coveredSquares(world, def.area, at, at));
}

function catchFire(world: World, fire: string): void {
  const { ground, terrain, occupants } = world.level;
  const seen = new Map<string, { squares: Point[]; blast?: true; spread?: true }>();
  const wasBurning =
    ground.armed.size > 0 && [...ground.active].some((cell) => ground.defAt(cell)?.flame);
  const blasts: [victim: Placed, effects: EffectDef[], source: string][] = [];
  const cells = Int32Array.from(ground.armed).sort();
  for (const cell of cells) {
    const [burns, tile] = [burnOf(world, cell), required(terrain.defAt(cell), 'tile')];
    const material = ground.defAt(cell)?.burns && ground.at(cell)?.kind;
    const kind = material ?? (tile.burns ? tileId(tile) : fire);
    const effects = burns?.effects;
    layMaterial(world, cell, fire, burns?.leaves, burns?.turns);
    if (tile.burns) burnTile(world, cell, tile);
    for (const it of occupants.at(cell)) if (effects && it.stats) blasts.push([it, effects, kind]);
    if (!world.level.inSight(cell)) continue;
    const isCreeping = wasBurning && !burns?.whole && !effects && tile.kicked === undefined;
    if (!seen.has(kind))
      seen.set(kind, {
        squares: [],
        ...(effects && { blast: true }),
        ...(isCreeping && { spread: true }),
      });
    seen.get(kind)?.squares.push(pointOf(world.grid, cell));
  }
  ground.armed.clear();
  // Sight is worked out again as the next turn begins. It is needed sooner only to see who burns.
  if (cells.some((cell) => occupants.at(cell).length > 0)) updateSight(world);
  for (const [kind, caught] of seen) world.emit({ type: 'caught', kind, ...caught });
  for (const [victim, effects, source] of blasts) inflict(world, effects, victim, { source });
}

/** What the ground does to whoever is on it, and then what their own statuses and perks do. */
function affectCreatures(world: World): void {
  const { ground, terrain } = world.level;
  for (const creature of world.entities.having('stats', 'position')) {
    const cell = cellOf(world.grid, creature.position);
    const [tile, material, source] = [
      terrain.defAt(cell),
      ground.defAt(cell),
      ground.at(cell)?.kind,
    ];
    if (tile?.eachTurn) inflict(world, tile.eachTurn, creature, { source: tileId(tile) });
    if (material?.eachTurn && isAffectedBy(world, creature, material))
      inflict(world, material.eachTurn, creature, { source });
    if (world.exists(creature)) fireTriggers(world, 'turn-end', creature);
  }
  runTriggers(world);
}

function expireMaterials(world: World): void {
  const { ground } = world.level;
  for (const cell of ground.active) {
    const { until = Infinity, under } = required(ground.at(cell), 'patch');
    if (until > world.progress.turn) continue;
    const next = ground.defAt(cell)?.becomes ?? under;
    if (next === undefined) ground.set(cell, undefined);
    else layMaterial(world, cell, next, next === under ? undefined : under);
  }
}

/** Marks what will burn under each creature that is alight. */
export function igniteUnderCreatures(world: World): void {
  for (const creature of world.entities.having('stats', 'position')) {
    const { position } = creature;
    if (perkOf(world, creature, 'flame') && !world.materialAt(position)?.flame)
      ignite(world, cellOf(world.grid, position));
  }
}

/** Marks what every flame can reach: those of the ground, of creatures, and of the torch. */
export function spreadFire(world: World): void {
  const { ground } = world.level;
  const catches = (cell: number): unknown => ground.defAt(cell)?.flame || ignite(world, cell);
  for (const cell of ground.active)
    if (ground.defAt(cell)?.flame) eachNeighbour(world, cell, catches);
  igniteUnderCreatures(world);
  igniteFromTorch(world);
}

export function groundTurn(world: World): void {
  catchFire(world, required(world.content.rules.fire, 'the material of fire'));
  affectCreatures(world);
  if (world.isOver) return;
  expireMaterials(world);
  spreadFire(world);
}
