/** A world made of what the player knows and nothing else. Where a mind is unknown, it is the worst. */
import { byId } from '../../../core/entity-store';
import { cellOf, distance, type Point, samePoint } from '../../../core/grid';
import { SeededDice } from '../../../core/seeded-dice';
import type { Entity, BehaviourState } from '../../../engine/components';
import { allBehaviours, announcedAttacks, isStageDue } from '../../../engine/defs/behaviour';
import type { Content } from '../../../engine/defs/content';
import type { CreatureDef } from '../../../engine/defs/kinds';
import { Level } from '../../../engine/level';
import { UNTIL_CLEARED } from '../../../engine/status';
import { Terrain } from '../../../engine/terrain';
import type { EntityView, Mark, View } from '../../../engine/view';
import { World } from '../../../engine/world';
import { timerOf } from '../../../systems/ai/behaviour';
import { flameRadius, FULL_LIGHT } from '../../../systems/perception/light';
import { updateSight } from '../../../systems/perception/sight';
import { createThing, spawn } from '../../../systems/spawn';
import type { KnownRun } from '../../run';
import { openSquaresNear } from '../reach';
import { knownThings } from '../things';

/** What is further off than this cannot come into it, even if the player loses a turn. */
const NEAR = 14;
/** The view shows these as statuses, but they follow from other things. */
const DERIVED = ['unaware', 'covered'];

/** The kinds that something seen may really be, the hunters first. */
export function kindsBehind({ content, setup }: KnownRun, seeming: string): string[] {
  if (setup.options.reveal === true) return [seeming];
  const hunts = (def: CreatureDef): number => +allBehaviours(def).some((it) => it.do === 'hunt');
  const kinds = Object.entries(content.creatures)
    .filter(([kind, def]) => (def.disguise ?? kind) === seeming && def.behaviour)
    .sort(([, a], [, b]) => hunts(b) - hunts(a));
  return kinds.length > 0 ? kinds.map(([kind]) => kind) : [seeming];
}

const quietContents = new WeakMap<Content, Content>();

/** A laugh changes nothing, and would double the branches. */
function withoutLaughs(content: Content): Content {
  const creatures = Object.entries(content.creatures).map(([kind, def]) => [
    kind,
    { ...def, behaviour: def.behaviour?.filter((it) => it.do !== 'laugh') },
  ]);
  const quiet = { ...content, creatures: Object.fromEntries(creatures) as Content['creatures'] };
  quietContents.set(content, quiet);
  return quiet;
}

/** Squares that were never seen count as open. */
function knownLevel({ content, map, view }: KnownRun): Level {
  const symbols = new Map(Object.entries(content.tiles).map(([symbol, def]) => [def, symbol]));
  const level = new Level(new Terrain(map.grid, content.tiles), content.materials);
  const { terrain, ground, sight } = level;
  // Where a throw lands depends on whether there is a way round, however long.
  for (let y = 0; y < map.grid.height; y++) {
    for (let x = 0; x < map.grid.width; x++) {
      const tile = map.tile(x, y);
      if (!tile) continue;
      terrain.set({ x, y }, symbols.get(tile) as string);
      if (distance(map.grid, view.player, { x, y }) > NEAR) continue;
      const [cell, kind] = [cellOf(map.grid, { x, y }), map.material(x, y)];
      if (kind !== undefined) ground.set(cell, { kind });
      if (!map.inSight(x, y) || sight.light[cell] !== 0) continue;
      sight.cells.push(cell);
      sight.light[cell] = Math.max(1, map.brightness(x, y) * FULL_LIGHT);
    }
  }
  for (const { kind, turns, ...at } of view.ground ?? []) {
    if (turns !== undefined)
      ground.set(cellOf(map.grid, at), { kind, until: view.turn + turns - 1 });
  }
  for (const mark of view.marks ?? [])
    if (mark.attack === content.rules.fire) ground.marked.add(cellOf(map.grid, mark));
  return level;
}

/** It has nothing to do but close in and strike, unless marking squares is all that it can do. */
function worstMind({ player, turn }: View, seen: EntityView, def: CreatureDef): BehaviourState {
  const timers: Record<string, number> = {};
  for (const it of allBehaviours(def)) {
    const isReady = it.do === 'announce' && !def.attacks?.length;
    if ('every' in it && it.every > 1 && !isReady) timers[timerOf(it)] = turn + it.every;
  }
  const { health = 1, maxHealth = 1 } = seen;
  const stage = def.stages?.filter((it) => isStageDue(it, health, maxHealth)).length;
  const at = { x: player.x, y: player.y };
  const isOnTheTrail = !seen.unaware && !player.hiddenFor;
  return {
    timers,
    stage,
    shouted: true,
    heard: true,
    ...(isOnTheTrail && { lastSeen: at, post: at }),
  };
}

/** A fresh one of its kind, changed in every way that can be seen. What it carries follows it. */
function imagined(run: KnownRun, scratch: World, seen: EntityView): Entity[] {
  const { view } = run;
  const kind = seen.stunned === undefined ? seen.kind : (kindsBehind(run, seen.kind)[0] as string);
  const fresh = spawn(scratch, kind, { x: seen.x, y: seen.y });
  const items = seen.carrying?.map((item) => createThing(scratch, item)) ?? [];
  const statuses = seen.statuses?.filter((status) => !DERIVED.includes(status)) ?? [];
  const until = (status: string): [string, number] => {
    const turns = seen.statusTurns?.[status];
    return [status, turns === undefined ? UNTIL_CLEARED : view.turn + turns];
  };
  const def = run.content.creatures[kind];
  const isStirred = def && scratch.materialAt(seen)?.hides && !seen.statuses?.includes('covered');
  const entity: Entity = {
    ...fresh,
    id: seen.id,
    foe: seen.foe,
    stats: fresh.stats && { ...fresh.stats, health: seen.health, maxHealth: seen.maxHealth },
    behaviour: fresh.behaviour && def && worstMind(view, seen, def),
    inventory:
      items.length > 0 || seen.gold
        ? { items: items.map(({ id }) => id), gold: seen.gold }
        : undefined,
    statuses: statuses.length > 0 ? Object.fromEntries(statuses.map(until)) : undefined,
    perks: seen.perks && [...seen.perks],
    ...(isStirred && { stirred: true }),
    ...(seen.lit && { light: flameRadius(scratch), lure: true }),
  };
  scratch.takeOffMap(fresh);
  return [{ ...entity }, ...items];
}

/** The squares that a foe was seen to mark, if the player saw it do so. */
function seenToMark({ chronicle }: KnownRun, id: number): readonly Point[] {
  for (const { events } of chronicle.entries.toReversed()) {
    const event = events.findLast((it) => it.type === 'announced' && it.who.id === id);
    if (event?.type === 'announced') return event.squares;
  }
  return [];
}

/** Stands for whatever made a mark from out of sight. It does nothing more. */
function unseenMaker(run: KnownRun, world: World, mark: Mark): Entity | undefined {
  const [kind] =
    Object.entries(run.content.creatures).find(([, def]) =>
      announcedAttacks(def).includes(mark.attack),
    ) ?? [];
  const gap = (at: Point): number =>
    distance(world.grid, at, mark) + (world.inSight(at) ? NEAR : 0);
  const [at] = openSquaresNear(run, mark, NEAR)
    .filter((it) => world.at(it).length === 0)
    .sort((a, b) => gap(a) - gap(b));
  return kind === undefined || !at ? undefined : spawn(world, kind, at);
}

/** Gives each mark to its maker. */
function addMarks(run: KnownRun, world: World): void {
  const makers = new Map<Entity, NonNullable<BehaviourState['announced']>>();
  const begin = (maker: Entity | undefined, attack: string): Point[] => {
    const announced = { attack, squares: [] };
    if (maker?.behaviour) makers.set(maker, (maker.behaviour.announced = announced));
    return announced.squares;
  };
  for (const { id, announced } of run.view.entities)
    if (announced !== undefined) begin(world.entities.get(id), announced);
  for (const mark of run.view.marks ?? []) {
    if (mark.attack === run.content.rules.fire) continue;
    const holdsIt = (squares: readonly Point[]): boolean =>
      squares.some((at) => samePoint(at, mark));
    const free = [...makers].filter(([, it]) => it.attack === mark.attack && !holdsIt(it.squares));
    const [, made] = free.find(([{ id }]) => holdsIt(seenToMark(run, id))) ?? free[0] ?? [];
    const squares = made?.squares ?? begin(unseenMaker(run, world, mark), mark.attack);
    squares.push({ x: mark.x, y: mark.y });
  }
}

export function imagine(run: KnownRun): World {
  const { view, setup } = run;
  const content = quietContents.get(run.content) ?? withoutLaughs(run.content);
  const own = run.ownState();
  const { progress } = own;
  const things = knownThings(run).filter(
    (it) => distance(view.map, it, view.player) < NEAR || it.announced !== undefined,
  );
  // What lies beyond sight, the floor's ruler and the floors below among it, is left out.
  const seesBoss = things.some(({ kind }) => content.creatures[kind]?.boss);
  if (progress.floor && !seesBoss) progress.floor.board = true;
  progress.arrivedAt = progress.turn;

  const unused = new SeededDice('');
  const dice = { generation: unused, combat: unused, behaviour: unused };
  const level = knownLevel(run);
  const nextId = Math.max(...[...own.entities, ...things].map(({ id }) => id)) + 1;
  const scratch = new World(content, setup.options, dice, level, {
    progress,
    store: { nextId, entities: own.entities },
  });
  const entities = [...own.entities, ...things.flatMap((it) => imagined(run, scratch, it))];
  level.occupants.remove(cellOf(level.grid, view.player), scratch.player);
  const store = { nextId: scratch.entities.state().nextId, entities: entities.sort(byId) };
  const world = new World(content, setup.options, dice, level, { progress, store });
  if (!view.dark && content.rules.sight.day === 'all') updateSight(world);
  addMarks(run, world);
  return world;
}
