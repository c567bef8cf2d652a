/** Copies of a run's world, on which forecasts, previews and bots try actions by the real rules. */
import { asciiText, Terrain } from '../../engine/terrain';
import { byId } from '../../core/entity-store';
import { distance, pointOf } from '../../core/grid';
import { copyOf } from '../../core/plain-data';
import { SeededDice } from '../../core/seeded-dice';
import type { Entity, Placed } from '../../engine/components';
import type { Content } from '../../engine/defs/content';
import { Level } from '../../engine/level';
import { apparentKind } from '../../engine/subject';
import { actionsPerTurn } from '../../engine/turn';
import type { EntityView } from '../../engine/view';
import { World } from '../../engine/world';
import { isBoss } from '../../systems/kinds';
import { lampLight } from '../../systems/perception/light';
import { entitiesInSight } from '../../systems/perception/sight';
import { sensedFoes } from '../../systems/perception/threats';
import { thingComponents } from '../../systems/spawn';

/**
 * `known` holds only what the player sees, senses or remembers, and takes unseen squares for bare
 * ground. `whole` also holds what the dark hides, and is only for the risk of ending the turn here.
 */
export type CopyScope = 'known' | 'whole';

/** Where foes cannot be sensed, nothing further off than this can matter, even in a lost turn. */
const FURTHEST_COPIED = 14;

/** A copy is given dice of its own before any rule runs on it, so the run's rolls never leak. */
const NO_DICE = new SeededDice('');

const contentsWithoutLaughs = new WeakMap<Content, Content>();

/** A laugh changes nothing, and its roll would double the outcomes. */
function withoutLaughs(content: Content): Content {
  let quiet = contentsWithoutLaughs.get(content);
  if (quiet) return quiet;
  quiet = { ...content, creatures: {} };
  for (const [kind, def] of Object.entries(content.creatures))
    quiet.creatures[kind] = { ...def, behaviour: def.behaviour?.filter((it) => it.do !== 'laugh') };
  contentsWithoutLaughs.set(content, quiet);
  return quiet;
}

const kindsByLook = new WeakMap<Content, Map<string, string[]>>();

/** Every kind that would look the same as this creature. The order does not depend on its own. */
export function possibleKinds(world: World, creature: Entity): readonly string[] {
  const { content, options } = world;
  if (options.reveal === true || !creature.behaviour) return [creature.kind];
  let kinds = kindsByLook.get(content);
  if (!kinds) {
    kindsByLook.set(content, (kinds = new Map<string, string[]>()));
    for (const [kind, { behaviour, disguise = kind }] of Object.entries(content.creatures))
      if (behaviour) kinds.set(disguise, [...(kinds.get(disguise) ?? []), kind]);
  }
  return kinds.get(apparentKind(world, creature)) ?? [creature.kind];
}

function copyLevel(world: World, scope: CopyScope, sensed: readonly Placed[]): Level {
  const { level, content, grid } = world;
  const isWhole = scope === 'whole';
  const tiles = isWhole
    ? level.terrain.toText()
    : asciiText(level.known).replaceAll(' ', level.bare);
  const copy = new Level(new Terrain(grid, content.tiles, tiles), content.materials, level.bare);
  const isCopied = (cell: number): boolean => isWhole || level.inSight(cell);
  copy.known.set(level.known);
  Object.assign(copy.sight, level.sight, { light: level.sight.light.slice() });
  for (let cell = 0; content.materials && cell < tiles.length; cell++) {
    const patch = level.ground.at(cell);
    if (patch && isCopied(cell)) copy.ground.set(cell, patch);
  }
  for (const [cell, kind] of level.knownGround)
    if (!isCopied(cell)) copy.ground.set(cell, { kind });
  copy.ground.marked = new Set([...level.ground.marked].filter(isCopied));
  copy.ground.armed = new Set([...level.ground.armed].filter(isCopied));

  // A swimmer that is sensed would be stranded on what is taken for bare ground.
  for (const foe of isWhole ? [] : sensed.filter((it) => content.creatures[it.kind]?.swims)) {
    for (let cell = 0; cell < tiles.length; cell++) {
      const at = pointOf(grid, cell);
      const isNear = distance(grid, at, foe.position) <= actionsPerTurn(world, foe);
      if (isNear && level.terrain.defAt(cell)?.water)
        copy.terrain.set(at, String.fromCharCode(level.terrain.symbols[cell] as number));
    }
  }
  return copy;
}

/** Something that is out of sight, rebuilt from how it looked. */
function fromMemory({ content, progress }: World, seen: EntityView): Entity {
  const { id, kind, x, y, foe, health, maxHealth, perks, lit } = seen;
  return {
    id,
    kind,
    position: { x, y },
    ...thingComponents(content, kind, progress.turn),
    ...(content.creatures[kind] && { foe, perks, stats: { health, maxHealth } }),
    ...(seen.stunned !== undefined && { behaviour: {} }),
    ...(lit && { light: content.rules.sight.torch, lure: true }),
  };
}

function copyEntities(world: World, scope: CopyScope, sensed: readonly Placed[]): Entity[] {
  const { level, grid, player } = world;
  const sensesFoes = world.content.rules.stealth !== undefined;
  const isNear = (at: { x: number; y: number }): boolean =>
    sensesFoes || distance(grid, at, player.position) <= FURTHEST_COPIED;
  const shown = new Set([player, ...entitiesInSight(world), ...sensed]);
  // Without sensing, an unseen foe may strike at any time, and the figure says that it is left out.
  const isHiddenButCopied = (it: Placed): boolean => scope === 'whole' && (sensesFoes || !it.foe);
  const copies = new Map<number, Entity>();
  for (const it of scope === 'whole' ? world.entities.having('position') : shown) {
    if (!isNear(it.position) || !(shown.has(it) || isHiddenButCopied(it))) continue;
    const kind = shown.has(it) ? (possibleKinds(world, it)[0] as string) : it.kind;
    const copy = { ...copyOf(it), kind };
    delete copy.holds;
    // The rest of its group may be out of sight, so it is not taken to be the last.
    if (scope === 'known') delete copy.behaviour?.wokeWith;
    copies.set(it.id, copy);
    for (const item of world.carriedBy(it)) copies.set(item.id, copyOf(item));
  }
  for (const [cell, things] of scope === 'known' ? level.remembered : []) {
    for (const it of level.inSight(cell) ? [] : things)
      if (isNear(it) && !copies.has(it.id)) copies.set(it.id, copyOf(fromMemory(world, it)));
  }
  return [...copies.values()].sort(byId);
}

/** A foe that is lit by a lamp round a corner must not vanish from the copy, which lacks the lamp. */
function copyStrayLight(world: World, copy: World): void {
  const [real, explained] = [lampLight(world), lampLight(copy)];
  for (const cell of world.level.sight.cells)
    if (real?.[cell] && !explained?.[cell]) copy.level.strayLight.set(cell, real[cell]);
}

/** Creatures in sight keep their real minds, but each disguised one becomes its first possible kind. */
export function copyWorld(world: World, scope: CopyScope): World {
  const sensed = sensedFoes(world);
  const entities = copyEntities(world, scope, sensed);
  const progress = copyOf(world.progress);
  delete progress.boonSeed;
  // As a board, the copy is not won for lack of a boss, and its stairs lead to no floor.
  if (progress.floor && scope === 'known' && !entities.some((it) => isBoss(world, it)))
    progress.floor.board = true;
  const nextId = 1 + (entities.at(-1)?.id ?? 0);
  const dice = { generation: NO_DICE, combat: NO_DICE, behaviour: NO_DICE };
  const level = copyLevel(world, scope, sensed);
  const copy = new World(withoutLaughs(world.content), world.options, dice, level, {
    progress,
    store: { nextId, entities },
  });
  if (scope === 'known') copyStrayLight(world, copy);
  return copy;
}
