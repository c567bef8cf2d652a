/** Draws a floor: its shape, the sites of its fights, its ground, and then all that stands on it. */
import { type Dice, sample, shuffled } from '../../../core/dice';
import type { Destination } from '../../../engine/components';
import type { FloorChange, FloorDef, GroupDef, SpawnDef } from '../../../engine/defs/campaign';
import type { Content, Options } from '../../../engine/defs/content';
import { namedGroups } from '../../../engine/relics';
import { GROUND, Terrain } from '../../../engine/terrain';
import type { BoardSetup } from '../../game';
import { ROCK } from '../../terrain/obstacles';
import { WALL } from '../drawing/floor-plan';
import { changesOn, difficultyOf, drawRoute, floorDef, groupDef } from '../route';
import { drawShape } from '../shapes';
import { storySpawns } from '../story';
import { FloorDraft } from './draft';
import { fightsAt, placeGroups, placeSetPieces } from './fights';
import { shareOutPerks } from './foe-perks';
import { growPatches } from './patches';
import { chooseSites } from './sites';
import { placeSpawn } from './spawns';

const USUAL_FIGHTS = 2;

/** Swaps a plan's plain symbols for the floor's own tiles. */
export function applyTileset(content: Content, terrain: Terrain, floor: FloorDef): Terrain {
  const own: Record<string, string> = {
    [GROUND]: floor.ground,
    [WALL]: floor.wall,
    [ROCK]: floor.obstacle,
  };
  const symbols = [...terrain.toText()].map((symbol) => own[symbol] ?? symbol);
  return new Terrain(terrain.grid, content.tiles, symbols.join(''));
}

export function generateFloor(
  content: Content,
  options: Options,
  dice: Dice,
  depth = 1,
  destination: Partial<Destination> = {},
  routeSeed?: number,
): BoardSetup {
  const floor = floorDef(content, depth, destination.floor);
  const changes = changesOn(content, options, depth, destination);
  const added = <T>(part: (change: FloorChange) => T[] | undefined): T[] =>
    changes.flatMap((change) => part(change) ?? []);
  const leftOut = added((it) => it.without);
  const isKept = ({ kind }: { kind: string }): boolean => !leftOut.includes(kind);
  const obstacles = options.obstacles === true;
  const foePercent = Math.round(
    changes.reduce(
      (percent, it) => (percent * (it.foes ?? 100)) / 100,
      difficultyOf(content, options).foes,
    ),
  );

  const plan = drawShape(floor.shape, { tiles: content.tiles, dice, obstacles });
  const draft = new FloorDraft(content, dice, plan, leftOut);
  for (const placement of plan.placements ?? [])
    if (isKept(placement) && draft.isBare(placement.at)) draft.put(placement);
  const ways = drawRoute(content, routeSeed)[depth] ?? [];
  const sites = chooseSites(draft, plan, floor.fights ?? USUAL_FIGHTS, ways);

  const groupsOf = (ids: readonly string[] = []): GroupDef[] =>
    ids.map((id) => groupDef(content, id));
  const brought = [
    ...namedGroups(content).filter(({ leader }) => leader.kind === destination.foe),
    ...groupsOf(added((it) => it.groups)),
  ];
  // A set piece takes neither the guard's place nor one that a twist's group needs.
  const fights = fightsAt(sites);
  const spare = fights.splice(1 + brought.filter(({ post }) => post !== 'stairs').length);
  fights.push(...placeSetPieces(draft, floor, depth, spare, obstacles));

  for (const patch of [...added((it) => it.patches), ...(floor.patches ?? []).filter(isKept)])
    growPatches(draft, sites.fights, patch);
  const finds = floor.finds
    .map((kind): SpawnDef => ({ kind, count: [1, 1], where: 'middle' }))
    .filter(isKept);
  for (const line of [
    ...storySpawns(content, depth),
    ...floor.spawns.filter(isKept),
    ...added((it) => it.spawns),
    ...sample(dice, finds, floor.findCount),
  ])
    placeSpawn(draft, sites, line, foePercent);
  placeGroups(draft, fights, groupsOf(floor.groups), brought, foePercent);

  const things = [...draft.things.values()];
  const elites = changes.reduce((sum, it) => sum + (it.elites ?? 0), floor.elites ?? 0);
  shareOutPerks(content, things, elites, changes, dice);
  return {
    terrain: applyTileset(content, draft.terrain, floor),
    player: plan.start,
    bare: floor.ground,
    // B10: shuffled, so that ids do not tell one kind of bug from another.
    placements: [...draft.materials.values(), ...shuffled(dice, things)],
  };
}
