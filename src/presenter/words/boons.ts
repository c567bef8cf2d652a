/** A boon in words. Its price and its pace come from its data, so no description repeats them. */
import { boonIds, boonsToCapstone, familiesOf, pairsEarned } from '../../engine/boons';
import type { EffectDef } from '../../engine/defs/combat';
import { type Content, entry, GAIN_LIMITS } from '../../engine/defs/content';
import type { AbilityDef, Cost, PerkDef } from '../../engine/defs/perks';
import { counted, listOf } from './names';
import { capitalised } from './phrases';

const UNKNOWN: PerkDef = { name: 'unknown boon', description: '' };

export const boonDef = (content: Content, id: string): PerkDef =>
  entry(content.perks, id) ?? UNKNOWN;

const boonAbility = (content: Content, { abilities }: PerkDef): AbilityDef | undefined =>
  entry(content.abilities, abilities?.[0] ?? '');

/** "Flame", or for a paired boon, "Flame and Tempo". */
export const familyName = (content: Content, id: string): string =>
  listOf(familiesOf(content, id).map((it) => entry(content.families, it)?.name ?? it));

/** "2 fuel and 1 Resolve" */
export function costText({ fuel, resolve, health }: Cost = {}): string {
  const parts = [
    fuel && `${fuel} fuel`,
    resolve && `${resolve} Resolve`,
    health && `${health} Health`,
  ];
  return listOf(parts.filter((part) => typeof part === 'string'));
}

const STOCKS = { refuel: 'fuel', heal: 'Health', hearten: 'Resolve', gold: 'gold' } as const;

/** "up to 8 Resolve a floor" */
function gainLimitText(effects: readonly EffectDef[]): string {
  const most = (Object.keys(STOCKS) as (keyof typeof STOCKS)[])
    .filter((stock) => effects.some((it) => it.do === stock && it.amount > 0))
    .map((stock) => `${GAIN_LIMITS[stock]} ${STOCKS[stock]}`);
  return most.length > 0 ? `up to ${listOf(most)} a floor` : '';
}

/** "Ability, once in 3 turns, for 1 Resolve and no action." Empty for a boon with no price or pace. */
export function boonTerms(content: Content, id: string): string {
  const def = boonDef(content, id);
  const ability = boonAbility(content, def);
  const [trigger] = def.triggers ?? [];
  const every = ability?.cooldown ?? trigger?.every;
  const price = listOf(
    [costText((ability ?? trigger)?.cost), ability?.free ? 'no action' : ''].filter(Boolean),
  );
  const pace = every && (every === 1 ? 'once a turn' : `once in ${counted(every, 'turn')}`);
  const parts = [ability && 'ability', pace, price && `for ${price}`].filter(Boolean);
  const limit = gainLimitText((ability ?? trigger)?.effects ?? []);
  return [parts.join(', '), limit].flatMap((it) => (it ? `${capitalised(it)}.` : [])).join(' ');
}

/** The greater boons that taking this one would put on offer. */
export function boonsUnlocked(content: Content, held: readonly string[], id: string): PerkDef[] {
  const earned = (boons: readonly string[]): string[] => [
    ...pairsEarned(content, boons),
    ...boonIds(content).filter((it) => {
      const { capstone, family = '' } = boonDef(content, it);
      return capstone && boonsToCapstone(content, boons, family) === 0;
    }),
  ];
  const before = earned(held);
  return earned([...held, id]).flatMap((it) => (before.includes(it) ? [] : boonDef(content, it)));
}
