/** The figures of creatures and items, as lists of short parts such as "attack +10". */
import { type Content, entry, inheritedTraits } from '../../engine/defs/content';
import type { TileDef } from '../../engine/defs/ground';
import type { CombatRatings, DefenceResponse, Modifiers } from '../../engine/defs/kinds';
import type { TotalStats } from '../../engine/events';
import type { PlayerView } from '../../engine/view';
import { itemInSameSlot } from '../../run/forecast/things';
import { aKind, listOf, namedDef, signed, traitName } from './names';
import { chanceValue, percent } from './odds';
import { sentences } from './phrases';

const FIGURES = ['attack', 'defence', 'strength', 'health'] as const satisfies (keyof Modifiers)[];

export function kindDescription(content: Content, kind: string): string {
  const description = namedDef(content, kind)?.description ?? '';
  const drawback = entry(content.items, kind)?.catch;
  return drawback === undefined ? description : `${description} The catch: ${drawback}`;
}

/** "magic: 10% to double the roll" */
export function traitText(content: Content, trait: string): string {
  const description = entry(content.traits, trait)?.description;
  return description ? `${traitName(trait)}: ${description}` : traitName(trait);
}

/** What a successful defence does: "takes no damage". */
export function responseText(response: DefenceResponse): string {
  switch (response.do) {
    case 'block':
      return 'takes no damage';
    case 'heal':
      return `heals ${response.amount}`;
    case 'graze':
      return `takes ${response.min} to ${response.max}`;
    case 'soften':
      return `takes 1/${response.divisor} of the damage`;
  }
}

function fightingParts(figures: Partial<CombatRatings>): string[] {
  const { attack, attackChance = '1', defence, defenceChance = '0', response } = figures;
  const canWork = chanceValue(defenceChance) > 0;
  const works = canWork ? ` (works ${percent(defenceChance)})` : '';
  return [
    // A foe with no attack figure may still spit or burn, so "attack 0" would mislead.
    ...(attack ? [`attack ${attack} (hits ${percent(attackChance)})`] : []),
    ...(defence === undefined ? [] : [`defence ${defence}${works}`]),
    ...(response && canWork ? [`when it works, ${responseText(response)}`] : []),
  ];
}

/** A creature as it is now: "health 50", "attack 25 (hits 25%)", ... */
export function figureParts(content: Content, figures: TotalStats): string[] {
  const { health, strength, traits, items } = figures;
  const carried = listOf(items.map((kind) => aKind(content, kind)));
  return [
    ...(health === undefined ? [] : [`health ${health}`]),
    ...(strength === undefined ? [] : [`strength ${strength}`]),
    ...fightingParts(figures),
    ...traits.map((trait) => traitText(content, trait)),
    ...(carried ? [`carries ${carried}`] : []),
  ];
}

/** A kind of creature as it starts out, by day and by night. */
export function creatureParts(content: Content, kind: string): string[] {
  const def = entry(content.creatures, kind);
  if (!def) return [];
  const { health, strength, fighting, nightFighting } = def;
  const traits = inheritedTraits(content, kind);
  return [
    ...figureParts(content, { ...fighting, health, strength, traits, items: [] }),
    ...(nightFighting ? fightingParts(nightFighting).map((part) => `by night, ${part}`) : []),
  ];
}

/** "defence +10", "attack -5", "magic". Empty for an item that only its description explains. */
export function itemEffects(content: Content, kind: string): string[] {
  const { modifiers = {}, traits = [] } = entry(content.items, kind) ?? {};
  const changes = Object.entries(modifiers).filter(([, amount]) => amount !== 0);
  return [
    ...changes.map(([figure, amount]) => `${figure} ${signed(amount)}`),
    ...traits.map(traitName),
  ];
}

/** An item in full: its effects, with each trait explained, and its weight. */
export function itemParts(content: Content, kind: string): string[] {
  const { traits = [], weight = 0 } = entry(content.items, kind) ?? {};
  const effects = itemEffects(content, kind);
  return [
    ...effects.slice(0, effects.length - traits.length),
    ...traits.map((trait) => traitText(content, trait)),
    ...(weight > 0 ? [`weight ${weight}`] : []),
  ];
}

export interface FigureChange {
  figure: (typeof FIGURES)[number] | 'weight';
  from: number;
  to: number;
}

/** What taking an item would change, in place of its rival if the player carries one. */
export function changesOnTaking(
  content: Content,
  player: PlayerView,
  kind: string,
): FigureChange[] {
  const amount = (item: string | undefined, figure: FigureChange['figure']): number => {
    const def = item === undefined ? undefined : entry(content.items, item);
    return (figure === 'weight' ? def?.weight : def?.modifiers?.[figure]) ?? 0;
  };
  const rival = itemInSameSlot(content, player, kind);
  return [...FIGURES, 'weight' as const].flatMap((figure) => {
    const [from, change] = [player[figure], amount(kind, figure) - amount(rival, figure)];
    return from === undefined || change === 0 ? [] : [{ figure, from, to: from + change }];
  });
}

/** "attack 30 to 40" */
export function changeText({ figure, from, to }: FigureChange, arrow = 'to'): string {
  return `${figure} ${from} ${arrow} ${to}`;
}

/** Everything there is to say of a kind, but its name. */
export function kindParts(content: Content, kind: string): string[] {
  return entry(content.items, kind) ? itemParts(content, kind) : creatureParts(content, kind);
}

export function tileDescription({
  description = '',
  blocksWalking,
  blocksSight,
  burns,
}: TileDef): string {
  const blocked = [blocksWalking && 'movement', blocksSight && 'sight'].filter(Boolean);
  return sentences(
    description,
    blocked.length > 0 ? `blocks ${blocked.join(' and ')}` : '',
    burns ? 'it burns' : '',
  );
}
