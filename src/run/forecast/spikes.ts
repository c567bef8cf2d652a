import type { EntityView } from '../../engine/view';
import { perksOf, scorchOnPlayer } from './perks';
import type { Known } from './things';

/** The health that each hit on this foe from the next square costs whoever lands it, if any. */
export function spikesOf(run: Known, foe: EntityView): { min: number; max: number } | undefined {
  const spikes = foe.stunned ? [] : perksOf(run.content, foe).total.spikes;
  const damages = (spikes ?? []).flatMap((effect) => {
    if (effect.do === 'damage') return [effect];
    const burn = effect.do === 'scorch' ? scorchOnPlayer(run, effect.amount) : 0;
    return burn > 0 ? [{ min: burn, max: burn }] : [];
  });
  const total = (end: 'min' | 'max'): number => damages.reduce((sum, it) => sum + it[end], 0);
  return damages.length > 0 ? { min: total('min'), max: total('max') } : undefined;
}
