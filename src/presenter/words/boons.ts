/** A boon in words. Its price and its pace come from its data, so no description repeats them. */
import { boonIds, boonsToCapstone, familiesOf, ofFamily, pairsEarned } from '../../engine/boons';
import { GAIN_LIMITS } from '../../engine/defs/boons';
import type { EffectDef } from '../../engine/defs/combat';
import { type Content, entry } from '../../engine/defs/content';
import type { AbilityDef, Cost, PerkDef } from '../../engine/defs/perks';
import { counted, listOf } from './names';
import { capitalised } from './phrases';

const UNKNOWN: PerkDef = { name: 'unknown boon', description: '' };

export const boonDef = (content: Content, id: string): PerkDef =>
  entry(content.perks, id) ?? UNKNOWN;

const boonNames = (content: Content, ids: readonly string[]): string[] =>
  ids.map((id) => boonDef(content, id).name);

export const boonAbility = (content: Content, { abilities }: PerkDef): AbilityDef | undefined =>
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

/** Where taking the boon would leave its family: "this and 1 more unlock Salamander". */
export function capstoneText(content: Content, held: readonly string[], id: string): string {
  const { family = '', capstone, pairedWith } = boonDef(content, id);
  if (capstone || pairedWith) return capstone ? 'its greatest boon' : 'joins the two';
  const earned = pairsEarned(content, held);
  const opened = pairsEarned(content, [...held, id]).filter((it) => !earned.includes(it));
  if (opened.length > 0) return `unlocks ${listOf(boonNames(content, opened))}`;
  const ahead = capstonesAhead(content, held, id);
  if (ahead.length === 0) return '';
  const left = boonsToCapstone(content, [...held, id], family);
  const names = listOf(boonNames(content, ahead), 'or');
  return left === 0 ? `unlocks ${names}` : `this and ${left} more unlock ${names}`;
}

/** The capstones that this boon would bring nearer. */
export function capstonesAhead(content: Content, held: readonly string[], id: string): string[] {
  const { family = '', capstone, pairedWith } = boonDef(content, id);
  if (capstone || pairedWith || boonsToCapstone(content, held, family) === 0) return [];
  return ofFamily(content, boonIds(content), family).filter(
    (it) => boonDef(content, it).capstone && !held.includes(it),
  );
}
