/** A creature's statuses and elite traits in words, from the view's lists. */
import { type Content, CORE_STATUSES, entry, statusDef } from '../../engine/defs/content';
import type { Hue } from '../../engine/defs/hues';
import type { StatusesAndPerks } from '../../engine/view';
import { counted } from './names';
import { capitalised } from './phrases';

/** A status, a trait or a perk, as the player is told it. */
export interface StatusWords {
  id: string;
  name: string;
  description: string;
  hue?: Hue;
  /** Turns left, or how many times a perk is held. */
  turns?: number;
  count?: number;
}

/** Creatures without figures have no list, only a flag for each status. */
export function statusesOf(content: Content, who: StatusesAndPerks): StatusWords[] {
  const flagged = Object.keys(CORE_STATUSES).filter(
    (id) => (who as Record<string, unknown>)[id] === true,
  );
  return [...new Set([...flagged, ...(who.statuses ?? [])])].flatMap((id) => {
    const def = statusDef(content, id);
    return def ? { ...def, id, turns: who.statusTurns?.[id] } : [];
  });
}

/** Elite traits and other perks. Boons have words of their own. */
export function traitsOf(content: Content, { perks = [] }: StatusesAndPerks): StatusWords[] {
  return [...new Set(perks)].flatMap((id) => {
    const def = entry(content.perks, id);
    if (!def || def.family) return [];
    const { name, description, elite } = def;
    return {
      id,
      name,
      description,
      hue: elite?.hue,
      count: perks.filter((it) => it === id).length,
    };
  });
}

export const traitsAndStatuses = (content: Content, who: StatusesAndPerks): StatusWords[] => [
  ...statusesOf(content, who),
  ...traitsOf(content, who),
];

/** "burning 2", "Vigour ×2" */
export const statusLabel = ({ name, turns, count = 1 }: StatusWords): string =>
  `${name}${turns ? ` ${turns}` : count > 1 ? ` ×${count}` : ''}`;

/** "burning for 2 turns", "Vigour, 2 times over" */
export const statusName = ({ name, turns, count = 1 }: StatusWords): string =>
  `${name}${turns ? ` for ${counted(turns, 'turn')}` : count > 1 ? `, ${count} times over` : ''}`;

/** "Burning for 2 turns: Takes 2 each turn." */
export const statusText = (status: StatusWords): string =>
  `${capitalised(statusName(status))}: ${status.description}`;
