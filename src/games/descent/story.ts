/** Shows each line of the story, and each boss's entrance, once. */
import { distance } from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { SpawnDef } from '../../engine/defs/campaign';
import type { Content } from '../../engine/defs/content';
import type { World } from '../../engine/world';
import { entitiesInSight } from '../../systems/perception/sight';
import { campaignOf, floorOf } from './route';

const READING_DISTANCE = 2;

/** Where the player arrives, which is the one place that every way through a floor passes. */
export function storySpawns(content: Content, depth: number): SpawnDef[] {
  const { story } = campaignOf(content);
  return story.lines[depth - 1] ? [{ kind: story.kind, count: [1, 1], where: 'start' }] : [];
}

function wordsOf(world: World, { kind, position }: Placed): string | undefined {
  const { story } = campaignOf(world.content);
  if (kind !== story.kind) return world.content.creatures[kind]?.entrance;
  const isNear = distance(world.grid, world.player.position, position) <= READING_DISTANCE;
  return isNear ? story.lines[floorOf(world).number - 1] : undefined;
}

export function tellStory(world: World): void {
  for (const thing of entitiesInSight(world)) {
    const text = thing.told ? undefined : wordsOf(world, thing);
    if (text === undefined) continue;
    world.entities.set(thing, 'told', true);
    world.emit({ type: 'story', text });
  }
}
