/** What exploring does unasked, since no careful player would do otherwise. */
import type { Action } from '../../engine/actions';
import { entry } from '../../engine/defs/content';
import type { EntityView } from '../../engine/view';
import { roams, thingsAt } from '../forecast';
import { itemInSameSlot } from '../forecast/things';
import type { KnownRun } from '../run';

export const useOf = ({ content }: KnownRun, { kind }: EntityView): string | undefined =>
  entry(content.features, kind)?.use?.do;

export function givesFuel({ content }: KnownRun, { kind }: EntityView): boolean {
  const { use, effects = [] } = entry(content.features, kind) ?? {};
  return use?.do === 'kindle' && effects.some((it) => it.do === 'refuel' && it.amount > 0);
}

/** The share of the player's strength that is left for what a chest may offer, and what is too light to count. */
const [SPARE_STRENGTH, TRIFLE] = [0.2, 2];

/** Whether an item replaces nothing, has no drawback, and leaves some room in the pack. */
function isPlainlyWanted(run: KnownRun, kind: string): boolean {
  const { modifiers = {}, perks = {}, weight = 0 } = entry(run.content.items, kind) ?? {};
  const { fireHarm = 100, fuelUse = 100 } = perks;
  const costs = Object.values(modifiers).some((it) => it < 0) || Math.max(fireHarm, fuelUse) > 100;
  const { weight: load = 0, strength = Infinity } = run.view.player;
  const isBurden = weight > TRIFLE && load + weight > strength * (1 - SPARE_STRENGTH);
  return !costs && !isBurden && itemInSameSlot(run.content, run.view.player, kind) === undefined;
}

/** Takes an item, opens a chest or lights a brazier, if it `isSought` and no foe is on its way. */
export function choreHere(
  run: KnownRun,
  isSought: (thing: EntityView) => boolean,
): Action | undefined {
  const { content, view } = run;
  if (view.entities.some((it) => roams(content, it) && !it.unaware)) return undefined;
  const here = thingsAt(run, view.player);
  const item = here.find(({ kind }) => entry(content.items, kind));
  if (item && isSought(item) && isPlainlyWanted(run, item.kind) && !run.refusal({ type: 'pickup' }))
    return { type: 'pickup' };
  const thing = here.find((it) => useOf(run, it));
  const isPlain = thing && (useOf(run, thing) === 'open' || givesFuel(run, thing));
  return isPlain && isSought(thing) ? { type: 'interact' } : undefined;
}
