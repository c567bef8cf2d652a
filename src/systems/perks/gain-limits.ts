/** Limits what the player can gain from anything that could be repeated, so that it cannot be farmed. */
import type { Placed } from '../../engine/components';
import { GAIN_LIMITS } from '../../engine/defs/content';
import type { World } from '../../engine/world';

type LimitedEffect = keyof typeof GAIN_LIMITS;

/** Any effect, rolled or not. */
interface Gain {
  do: string;
  amount?: number;
  actions?: number;
}

const sizeOf = (gain: Gain): number => gain.amount ?? gain.actions ?? 1;

/** The limit that an effect on the target counts towards, if any. */
function limitOf(world: World, target: Placed, gain: Gain): LimitedEffect | undefined {
  const counts = sizeOf(gain) > 0 && world.isPlayer(target) && Object.hasOwn(GAIN_LIMITS, gain.do);
  return counts ? (gain.do as LimitedEffect) : undefined;
}

/** Extra actions are counted by the turn, and all else by the floor. */
function usage({ progress }: World, limit: LimitedEffect): [period: number, used: number] {
  const period = limit === 'hurry' ? progress.turn : (progress.floor?.number ?? 0);
  const entry = progress.rations?.[limit];
  return entry?.[0] === period ? entry : [period, 0];
}

/** How much the player could take in. What would be wasted does not count towards the limit. */
function roomFor({ player, content, progress }: World, limit: LimitedEffect): number {
  const { stats = {}, fuel = 0 } = player;
  if (limit === 'refuel') return (content.rules.fuel?.max ?? 0) - fuel;
  if (limit === 'heal') return (stats.maxHealth ?? 0) - (stats.health ?? 0);
  if (limit === 'hearten') return (stats.maxResolve ?? 0) - (stats.resolve ?? 0);
  return limit === 'hurry' && progress.actionsLeft <= 0 ? 0 : Infinity;
}

const available = (world: World, limit: LimitedEffect): number =>
  Math.min(GAIN_LIMITS[limit] - usage(world, limit)[1], roomFor(world, limit));

/** Whether these are all gains of which the target can have no more. */
export function areAllWasted(world: World, target: Placed, gains: readonly Gain[]): boolean {
  const isWasted = (gain: Gain): boolean => {
    const limit = limitOf(world, target, gain);
    return limit !== undefined && available(world, limit) <= 0;
  };
  return gains.length > 0 && gains.every(isWasted);
}

/** Why the player cannot be given all of these, if one has reached its limit. */
export function gainLimitRefusal(world: World, gains: readonly Gain[]): string | undefined {
  for (const gain of gains) {
    const limit = limitOf(world, world.player, gain);
    if (limit !== undefined && usage(world, limit)[1] >= GAIN_LIMITS[limit])
      return `has no more to give ${limit === 'hurry' ? 'this turn' : 'on this floor'}`;
  }
  return undefined;
}

/** Counts an effect towards its limit, and returns as much of it as the limit allows. */
export function limitGain<T extends Gain>(world: World, target: Placed, gain: T): T | undefined {
  const limit = limitOf(world, target, gain);
  if (limit === undefined) return gain;
  const size = Math.min(sizeOf(gain), available(world, limit));
  if (size <= 0) return undefined;
  const [period, used] = usage(world, limit);
  (world.progress.rations ??= {})[limit] = [period, used + size];
  return { ...gain, [limit === 'hurry' ? 'actions' : 'amount']: size };
}
