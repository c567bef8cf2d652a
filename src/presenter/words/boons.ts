/** A boon in words. Its price and its pace come from its data, so no description repeats them. */
import { boonIds, boonsToCapstone, familiesOf, pairsEarned } from '../../engine/boons';
import type { EffectDef } from '../../engine/defs/combat';
import { type Content, entry, GAIN_LIMITS } from '../../engine/defs/content';
import type { AbilityDef, Cost, PerkDef } from '../../engine/defs/perks';
import { listOf } from './names';
import { sentences } from './phrases';

const UNKNOWN: PerkDef = { name: 'unknown boon', description: '' };

export const boonDef = (content: Content, id: string): PerkDef =>
  entry(content.perks, id) ?? UNKNOWN;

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

/** "Once in 3 turns, for 1 Resolve and no action." Empty for a power with no price or pace. */
export function abilityTerms({ cooldown, cost, free }: Partial<AbilityDef>): string {
  const price = listOf([costText(cost), free ? 'no action' : ''].filter(Boolean));
  const pace = cooldown && (cooldown === 1 ? 'once a turn' : `once in ${cooldown} turns`);
  return sentences([pace, price && `for ${price}`].filter(Boolean).join(', '));
}

export function boonTerms(content: Content, id: string): string {
  const { abilities: [name = ''] = [], triggers: [trigger] = [] } = boonDef(content, id);
  const ability = entry(content.abilities, name);
  return sentences(
    ability ? 'an ability' : '',
    abilityTerms(ability ?? { cooldown: trigger?.every, cost: trigger?.cost }),
    gainLimitText((ability ?? trigger)?.effects ?? []),
  );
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
