/** Bounds all that triggers and abilities give the player, so that none of it can be farmed. */
import type { Placed } from '../../engine/components';
import { RATIONS } from '../../engine/defs/boons';
import type { World } from '../../engine/world';

type Rationed = keyof typeof RATIONS;

interface Gift {
  do: string;
  amount?: number;
  actions?: number;
}

const sizeOf = (gift: Gift): number => gift.amount ?? gift.actions ?? 1;

/** What is placed may be coins, whoever's square it is left on. */
function kindOf(world: World, target: Placed, gift: Gift): Rationed | undefined {
  const counts = sizeOf(gift) > 0 && (gift.do === 'place' || world.isPlayer(target));
  return counts && Object.hasOwn(RATIONS, gift.do) ? (gift.do as Rationed) : undefined;
}

function ledger({ progress }: World, kind: Rationed): [period: number, used: number] {
  const period = kind === 'hurry' ? progress.turn : (progress.floor?.number ?? 0);
  const entry = progress.rations?.[kind];
  return entry?.[0] === period ? entry : [period, 0];
}

/** What would be wasted does not count against the ration. */
function roomFor(
  { player: { stats = {}, fuel = 0 }, content, progress }: World,
  kind: Rationed,
): number {
  if (kind === 'refuel') return (content.rules.fuel?.max ?? 0) - fuel;
  if (kind === 'heal') return (stats.maxHealth ?? 0) - (stats.health ?? 0);
  if (kind === 'hearten') return (stats.maxResolve ?? 0) - (stats.resolve ?? 0);
  return kind === 'hurry' && progress.actionsLeft <= 0 ? 0 : Infinity;
}

const available = (world: World, kind: Rationed): number =>
  Math.min(RATIONS[kind] - ledger(world, kind)[1], roomFor(world, kind));

/** Whether these are all gifts of which the target can have no more. */
export function areAllWasted(world: World, target: Placed, gifts: readonly Gift[]): boolean {
  const isWasted = (gift: Gift): boolean => {
    const kind = kindOf(world, target, gift);
    return kind !== undefined && available(world, kind) <= 0;
  };
  return gifts.length > 0 && gifts.every(isWasted);
}

/** Why these could not all be given, if a ration that one draws on has run out. */
export function rationRefusal(world: World, gifts: readonly Gift[]): string | undefined {
  for (const gift of gifts) {
    const kind = kindOf(world, world.player, gift);
    if (kind !== undefined && ledger(world, kind)[1] >= RATIONS[kind])
      return `has no more to give ${kind === 'hurry' ? 'this turn' : 'on this floor'}`;
  }
  return undefined;
}

/** Draws on the ration, and returns as much of the effect as is left. */
export function ration<T extends Gift>(world: World, target: Placed, gift: T): T | undefined {
  const kind = kindOf(world, target, gift);
  if (kind === undefined) return gift;
  const size = Math.min(sizeOf(gift), available(world, kind));
  if (size <= 0) return undefined;
  const [period, used] = ledger(world, kind);
  (world.progress.rations ??= {})[kind] = [period, used + size];
  return { ...gift, [kind === 'hurry' ? 'actions' : 'amount']: size };
}
