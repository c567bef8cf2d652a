/** What exploring does unasked, since no careful player would do otherwise. */
import type { Action } from '../../engine/actions';
import { entry } from '../../engine/defs/content';
import { isRelic } from '../../engine/relics';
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

/** Whether an item replaces nothing and has no drawback. */
function isPlainlyWanted(run: KnownRun, kind: string): boolean {
  const { modifiers = {}, perks = {} } = entry(run.content.items, kind) ?? {};
  const { fireHarm = 100, fuelUse = 100 } = perks;
  const costs = Object.values(modifiers).some((it) => it < 0) || Math.max(fireHarm, fuelUse) > 100;
  return (
    !costs &&
    !isRelic(run.content, kind) &&
    itemInSameSlot(run.content, run.view.player, kind) === undefined
  );
}

/** Takes an item, opens a chest or lights a brazier, if it `isSought` and no foe is on its way. */
export function choreHere(
  run: KnownRun,
  isSought: (thing: EntityView) => boolean,
): Action | undefined {
  const { content, view } = run;
  const isOnItsWay = (it: EntityView): boolean =>
    roams(content, it) && !it.unaware && !it.statuses?.includes('waiting');
  if (view.entities.some(isOnItsWay)) return undefined;
  const here = thingsAt(run, view.player);
  const item = here.find(({ kind }) => entry(content.items, kind));
  if (item && isSought(item) && isPlainlyWanted(run, item.kind) && !run.refusal({ type: 'pickup' }))
    return { type: 'pickup' };
  const thing = here.find((it) => useOf(run, it));
  const isPlain = thing && (useOf(run, thing) === 'open' || givesFuel(run, thing));
  return isPlain && isSought(thing) ? { type: 'interact' } : undefined;
}
