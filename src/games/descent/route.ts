/** Which floor comes next, and what is different about it. */
import { type Dice, pick, sample, shuffled } from '../../core/dice';
import { required } from '../../core/required';
import { SeededDice } from '../../core/seeded-dice';
import type { Destination } from '../../engine/components';
import type {
  CampaignDef,
  DifficultyDef,
  FloorChange,
  FloorDef,
  GroupDef,
} from '../../engine/defs/campaign';
import { type Content, entry, type Options } from '../../engine/defs/content';
import { namedGroups } from '../../engine/relics';
import type { Floor, Route } from '../../engine/view';
import { World } from '../../engine/world';

export const campaignOf = (content: Content): CampaignDef => required(content.campaign, 'campaign');
export const floorOf = (world: World): Floor => required(world.progress.floor, 'floor');
export const groupDef = (content: Content, id: string): GroupDef =>
  required(entry(campaignOf(content).groups, id), `group ${id}`);

export function floorsAt(content: Content, depth: number): FloorDef[] {
  const { floors, branches = {} } = campaignOf(content);
  const others = Object.values(branches).filter((floor) => floor.depth === depth);
  return [required(floors[depth - 1], `floor ${depth}`), ...others];
}

/** The floor of this name at a depth, or else the usual one. */
export function floorDef(content: Content, depth: number, name?: string): FloorDef {
  const floors = floorsAt(content, depth);
  return floors.find((floor) => floor.name === name) ?? required(floors[0], 'floor');
}

export function currentFloor(world: World): FloorDef {
  const { number, name } = floorOf(world);
  return floorDef(world.content, number, name);
}

function suitsFloor({ depths, notOn }: FloorChange, depth: number, floor: FloorDef): boolean {
  const [shallowest, deepest] = depths ?? [depth, depth];
  return depth >= shallowest && depth <= deepest && !notOn?.includes(floor.name);
}

/** The ordeals, the twist and the reward that are in force on a floor. */
export function changesOn(
  content: Content,
  options: Options,
  depth: number,
  { floor: name, twist, reward }: Partial<Destination>,
): FloorChange[] {
  const { ordeals, twists, rewards } = campaignOf(content);
  const floor = floorDef(content, depth, name);
  return [
    ...ordeals.slice(0, Number(options.ordeal ?? 0)).filter((it) => suitsFloor(it, depth, floor)),
    entry(twists, twist ?? ''),
    entry(rewards, reward ?? ''),
  ].filter((change) => change !== undefined);
}

export const drawSeed = (dice: Dice): number => dice.between(1, 1 << 30);

/** Two ways down to a depth. Each twist and reward is one that the route so far has had least. */
function drawFork(content: Content, above: Route, dice: Dice): Destination[] {
  const { twists, rewards } = campaignOf(content);
  const depth = above.length + 1;
  const fork: Destination[] = [];
  const draw = (
    part: 'twist' | 'reward',
    table: Record<string, FloorChange> = {},
    floor: FloorDef,
    guarded = false,
  ): Partial<Destination> => {
    const uses = (ways: Destination[] = [], id: string): number =>
      ways.filter((it) => it[part] === id).length;
    const fitting = Object.entries(table)
      .filter(([, it]) => suitsFloor(it, depth, floor) && Boolean(it.guarded) === guarded)
      .flatMap(([id]) => (uses(fork, id) > 0 ? [] : id));
    const [id] = shuffled(dice, fitting).sort(
      (a, b) =>
        uses(above.at(-1), a) - uses(above.at(-1), b) ||
        uses(above.flat(), a) - uses(above.flat(), b),
    );
    return id === undefined ? {} : { [part]: id };
  };
  const floors = sample(dice, floorsAt(content, depth), 2);
  for (const floor of [...floors, ...floors].slice(0, 2))
    fork.push({
      floor: floor.name,
      ...draw('twist', twists, floor),
      ...draw('reward', rewards, floor, fork.length === 0),
    });

  // Only one of the two ways has a named foe, so that meeting it is a choice.
  const met = above.flat().map(({ foe }) => foe);
  for (const way of shuffled(dice, fork)) {
    const fitting = namedGroups(content).filter(
      (it) => it.floors?.includes(way.floor) && !met.includes(it.leader.kind),
    );
    if (fitting.length === 0) continue;
    way.foe = pick(dice, fitting).leader.kind;
    break;
  }
  return fork;
}

/** It has dice of its own, so nothing that happens on the floors changes it. */
export function drawRoute(content: Content, seed = 0): Route {
  const { floors, twists } = campaignOf(content);
  const dice = new SeededDice(`route:${seed}`);
  const route: Route = [];
  for (const [index, { name }] of floors.entries()) {
    const forks = twists && index > 0 && index < floors.length - 1;
    route.push(forks ? drawFork(content, route, dice) : [{ floor: name }]);
  }
  return route;
}

/** A run from before there were routes may be on a floor, or have stairs, that its route lacks. */
export function routeOf(world: World): Route | undefined {
  const { number, name, twist, reward, foe, board } = floorOf(world);
  if (board) return undefined;
  const { routeSeed, boundFor } = world.progress;
  const stairs = world.entities.having('leadsTo').map(({ leadsTo }) => leadsTo);
  const actual: Route = [];
  actual[number - 1] = [{ floor: name, twist, reward, foe }];
  actual[number] = boundFor ? [boundFor] : stairs;
  return drawRoute(world.content, routeSeed).map((ways, index) =>
    ways[0]?.floor === ways[1]?.floor
      ? ways
      : ways.map((way) => actual[index]?.find(({ floor }) => floor === way.floor) ?? way),
  );
}

export function difficultyOf(content: Content, options: Options): DifficultyDef {
  return required(campaignOf(content).difficulties[String(options.difficulty)], 'difficulty');
}
