/** Which items a chest or a camp offers. Nothing comes again while there is something fresher. */
import { shuffled } from '../../core/dice';
import { SeededDice } from '../../core/seeded-dice';
import { relicIds, relicsOf } from '../../engine/relics';
import type { World } from '../../engine/world';
import { drawRoute, floorOf } from './route';

export function noteOffered({ progress }: World, ids: readonly string[]): void {
  progress.offered = [...(progress.offered ?? []).filter((id) => !ids.includes(id)), ...ids];
}

/** Not gear that the player has, nor what would only give them a perk that works once. */
function isOfUse(world: World, kind: string): boolean {
  const { power, thrown } = world.content.items[kind] ?? {};
  const isLearnt = power?.effects?.every(
    (it) => it.do === 'grant' && world.player.perks?.includes(it.perk),
  );
  if (power ?? thrown) return !isLearnt;
  return world.carriedBy(world.player).every((it) => it.kind !== kind);
}

/** The first of these that have never been offered, and then those that were offered longest ago. */
export function offerItems(world: World, kinds: readonly string[], count: number): string[] {
  const { offered = [] } = world.progress;
  const offer = kinds
    .filter((kind) => isOfUse(world, kind))
    .sort((a, b) => offered.indexOf(a) - offered.indexOf(b))
    .slice(0, Math.max(0, count));
  noteOffered(world, offer);
  return offer;
}

/** A relic that a named foe on the route carries is to be had only from that foe. */
export function offerRelics(world: World, count = 0): string[] {
  const { content, progress } = world;
  if (floorOf(world).board) return [];
  const carried = drawRoute(content, progress.routeSeed)
    .flat()
    .flatMap(({ foe }) => relicsOf(content, foe));
  const free = relicIds(content).filter((kind) => !carried.includes(kind));
  return offerItems(world, shuffled(new SeededDice(`relics:${progress.routeSeed}`), free), count);
}
