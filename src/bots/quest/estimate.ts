/** A player's rule of thumb for fights that are not yet in sight, from the published figures. */
import { probabilityOf } from '../../core/dice';
import type { Content } from '../../engine/defs/content';
import type { CombatRatings, CreatureDef, ItemDef } from '../../engine/defs/kinds';
import type { Phase } from '../../engine/defs/rules';

/** What a fight that cannot be won counts as, in health. */
export const HOPELESS = 150;

export function totalOf(
  items: readonly ItemDef[],
  figure: keyof NonNullable<ItemDef['modifiers']>,
): number {
  return items.reduce((sum, { modifiers }) => sum + (modifiers?.[figure] ?? 0), 0);
}

export function ratingsWith(
  { fighting, nightFighting }: CreatureDef,
  items: readonly ItemDef[],
  phase: Phase,
): CombatRatings | undefined {
  const bare = (phase === 'night' && nightFighting) || fighting;
  return (
    bare && {
      ...bare,
      attack: bare.attack + totalOf(items, 'attack'),
      defence: bare.defence + totalOf(items, 'defence'),
    }
  );
}

function meanDamage(by: CombatRatings, on: CombatRatings): number {
  const full = Math.max(0, by.attack - on.defence);
  const { response } = on;
  let defended = 0;
  if (response.do === 'heal') defended = -response.amount;
  else if (response.do === 'graze') defended = (response.min + response.max) / 2;
  else if (response.do === 'soften') defended = full / response.divisor;
  const defends = probabilityOf(on.defenceChance);
  return probabilityOf(by.attackChance) * (defends * defended + (1 - defends) * full);
}

/** The attacks that it takes, on average, to fell a foe. */
export function exchangesIn(
  us: CombatRatings | undefined,
  foe: CombatRatings | undefined,
  health: number,
): number {
  return us && foe ? health / Math.max(0, meanDamage(us, foe)) + 0.5 : Infinity;
}

/** The health that it takes, on average, to fell a foe. */
export function costOfFight(
  us: CombatRatings | undefined,
  foe: CombatRatings | undefined,
  health: number,
): number {
  if (!us || !foe) return HOPELESS;
  const dealt = meanDamage(us, foe);
  // The last blow is not answered.
  const answers = Math.max(0, health / dealt - 0.5);
  return dealt > 0.2 ? Math.min(HOPELESS, answers * Math.max(0, meanDamage(foe, us))) : HOPELESS;
}

/** How good a kit is: what a fight with the average foe costs, each met in the better phase. */
export function costOfKit(content: Content, race: CreatureDef, items: readonly ItemDef[]): number {
  const foes = Object.values(content.creatures);
  const costIn = (phase: Phase, foe: CreatureDef): number =>
    costOfFight(ratingsWith(race, items, phase), ratingsWith(foe, [], phase), foe.health ?? 1);
  const total = foes.reduce(
    (sum, foe) => sum + Math.min(costIn('day', foe), costIn('night', foe)),
    0,
  );
  // Health is spread over the many fights of a run, and a little attack always shortens them.
  return total / foes.length - totalOf(items, 'health') / 40 - totalOf(items, 'attack') / 1000;
}
