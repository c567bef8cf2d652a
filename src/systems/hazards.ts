import type { Entity } from '../engine/components';
import type { World } from '../engine/world';

/** A feature that a wary creature would not step on. */
export function isHazard(world: World, { kind }: Entity): boolean {
  const def = world.content.features[kind];
  return def?.contact !== undefined && !def.collected && !def.concealed;
}

export const isLastingHazard = (world: World, thing: Entity): boolean =>
  thing.expires === undefined && isHazard(world, thing);
