/** Which floor comes next, and what is different about it. */
import { type Dice, sample } from '../../core/dice';
import { required } from '../../core/required';
import type { Destination } from '../../engine/components';
import type {
  CampaignDef,
  DifficultyDef,
  FloorChange,
  FloorDef,
  GroupDef,
} from '../../engine/defs/campaign';
import { type Content, entry, type Options } from '../../engine/defs/content';
import type { Floor } from '../../engine/view';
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

/**
 * One entry for each flight of stairs down from a depth, the guarded one first. It is undefined
 * where the stairs do not fork.
 */
export function drawWaysDown(
  content: Content,
  depth: number,
  dice: Dice,
): (Destination | undefined)[] {
  const { floors, twists, rewards } = campaignOf(content);
  const below = depth + 1;
  if (below > floors.length) return [];
  if (!twists) return [undefined];
  if (below === floors.length) return [{ floor: floorDef(content, below).name }];

  const drawn: string[] = [];
  const draw = (
    table: Record<string, FloorChange> = {},
    floor: FloorDef,
    guarded = false,
  ): string | undefined => {
    const fitting = Object.entries(table).filter(
      ([id, it]) =>
        !drawn.includes(id) && suitsFloor(it, below, floor) && Boolean(it.guarded) === guarded,
    );
    const [id] = sample(dice, fitting, 1)[0] ?? [];
    if (id !== undefined) drawn.push(id);
    return id;
  };
  const choices = sample(dice, floorsAt(content, below), 2);
  return [...choices, ...choices].slice(0, 2).map((floor, index) => {
    const [twist, reward] = [draw(twists, floor), draw(rewards, floor, index === 0)];
    return { floor: floor.name, ...(twist && { twist }), ...(reward && { reward }) };
  });
}

export function difficultyOf(content: Content, options: Options): DifficultyDef {
  return required(campaignOf(content).difficulties[String(options.difficulty)], 'difficulty');
}
