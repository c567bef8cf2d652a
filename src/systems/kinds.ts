/** What a creature is, by its kind and its traits. */
import type { Entity } from '../engine/components';
import { World } from '../engine/world';

export const isBoss = (world: World, { kind }: Entity): boolean =>
  world.content.creatures[kind]?.boss === true;

export const isRooted = (world: World, { kind }: Entity): boolean =>
  world.content.creatures[kind]?.rooted === true;

export const factionOf = (world: World, { kind }: Entity): string | undefined =>
  world.content.creatures[kind]?.faction;
