import type { Point } from '../core/grid';
import type { Entity, Placed } from './components';
import type { MinorEvent, Subject } from './events';
import type { World } from './world';

/** The kind that the player sees an entity as: its disguise, if it has one. */
export function apparentKind(world: World, entity: Entity): string {
  if (world.options.reveal === true) return entity.kind;
  return world.content.creatures[entity.kind]?.disguise ?? entity.kind;
}

export const eliteTraits = (world: World, { perks = [] }: Entity): string[] =>
  perks.filter((perk) => world.content.perks?.[perk]?.elite);

export function subject(world: World, entity: Placed): Subject {
  const { x, y } = entity.position;
  const elite = eliteTraits(world, entity);
  return {
    id: entity.id,
    kind: apparentKind(world, entity),
    x,
    y,
    ...(elite.length > 0 && { elite }),
  };
}

/** Hides an unseen attacker's id and position: it gets id 0, and the square that it struck. */
export function subjectIfSeen(world: World, entity: Placed, { x, y }: Point): Subject {
  const seen = subject(world, entity);
  return world.inSight(entity.position) ? seen : { id: 0, kind: seen.kind, x, y };
}

/** Emits the event if the creature is in sight. */
export function emitMinorEvent(world: World, deed: MinorEvent, who: Placed): void {
  world.emit({ type: 'deed', deed, who: subject(world, who) }, who.position);
}
