import { bearing, distance } from '../../core/grid';
import type { Entity } from '../../engine/components';
import type { Sound } from '../../engine/events';
import { apparentKind } from '../../engine/subject';
import { isPlaced, type World } from '../../engine/world';
import { playerSees } from './stealth';
import { sensedFoes } from './threats';

/** A creature must go this much beyond earshot before its sound is news again. */
const FORGET_MARGIN = 4;

function rangeTo(world: World, creature: Entity): number {
  return isPlaced(creature)
    ? distance(world.grid, world.player.position, creature.position)
    : Infinity;
}

function soundOf(world: World, creature: Entity): Sound | undefined {
  if (rangeTo(world, creature) > (world.content.rules.stealth?.hearing ?? 0)) return undefined;
  const sound = world.content.creatures[apparentKind(world, creature)]?.sound;
  if (!sound || !isPlaced(creature) || playerSees(world, creature)) return undefined;
  return { sound, dir: bearing(world.grid, world.player.position, creature.position) };
}

/** Sorted and without repeats, so that it tells neither how many there are nor which. */
export function soundsHeard(world: World): Sound[] {
  const sounds = new Map<string, Sound>();
  const sensed: readonly Entity[] = sensedFoes(world);
  for (const creature of world.entities.having('behaviour')) {
    const heard = !sensed.includes(creature) && soundOf(world, creature);
    if (heard) sounds.set(`${heard.sound} ${heard.dir}`, heard);
  }
  return [...sounds].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, sound]) => sound);
}

/** Tells the player of each creature once, as it comes within earshot. */
export function listen(world: World): void {
  const hearing = world.content.rules.stealth?.hearing ?? 0;
  for (const creature of world.entities.having('behaviour')) {
    const mind = creature.behaviour;
    const heard = soundOf(world, creature);
    const isNews =
      heard &&
      !mind.heard &&
      !world.events.some((it) => it.type === 'sound' && it.sound === heard.sound);
    if (isNews) world.emit({ type: 'sound', ...heard });
    if (heard || (isPlaced(creature) && playerSees(world, creature))) mind.heard = true;
    else if (mind.heard && rangeTo(world, creature) > hearing + FORGET_MARGIN) delete mind.heard;
  }
}
