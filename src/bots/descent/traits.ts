/** What a bot reads from the rules data about a creature's perks, and about fire. */
import type { EffectDef } from '../../engine/defs/combat';
import type { Condition } from '../../engine/defs/conditions';
import { type Content, entry } from '../../engine/defs/content';
import type { Perks } from '../../engine/defs/perks';
import type { EntityView, PlayerView } from '../../engine/view';

export interface Trait {
  /** The id of the status, perk, item or kind that gives it. */
  source: string;
  perks: Perks;
}

export function traitsOf(content: Content, who: EntityView | PlayerView): Trait[] {
  const traits: Trait[] = [];
  const add = (source: string, perks?: Perks): unknown => perks && traits.push({ source, perks });
  for (const id of who.statuses ?? []) add(id, entry(content.statuses, id));
  for (const id of who.perks ?? []) add(id, entry(content.perks, id));
  if ('inventory' in who)
    for (const { kind } of who.inventory) add(kind, content.items[kind]?.perks);
  add(who.kind, content.creatures[who.kind]?.perks);
  return traits;
}

/** A modifier that hangs on conditions, as far as a plan cares about it. */
export interface Swing {
  if: readonly Condition[];
  aim: number;
  evasion: number;
  might: number;
}

export function swingsOf(traits: readonly Trait[]): Swing[] {
  const swings: Swing[] = [];
  for (const { perks } of traits) {
    for (const { if: conditions, aim = 0, evasion = 0, might = 0 } of perks.while ?? [])
      if (aim || evasion || might) swings.push({ if: conditions, aim, evasion, might });
  }
  return swings;
}

/** The share of fire's harm that it takes. */
export function fireHarmOf(traits: readonly Trait[]): number {
  return traits.reduce((share, { perks }) => (share * (perks.fireHarm ?? 100)) / 100, 1);
}

/** What a status does to its bearer as each turn ends, by fire. */
export function scorchOf(content: Content, status: string): number {
  let total = 0;
  for (const { on, effects } of entry(content.statuses, status)?.triggers ?? [])
    for (const effect of effects)
      if (on === 'turn-end' && effect.do === 'scorch') total += effect.amount;
  return total;
}

/** The harm that effects go on doing after they land, to one with these traits. */
export function burnOf(
  content: Content,
  effects: readonly EffectDef[],
  traits: readonly Trait[],
): number {
  let total = 0;
  for (const effect of effects) {
    if (
      effect.do === 'afflict' &&
      !traits.some(({ perks }) => perks.immune?.includes(effect.status))
    )
      total += effect.turns * scorchOf(content, effect.status);
  }
  return total && total * fireHarmOf(traits);
}

/** The harm that its statuses have yet to do to it. */
export function burnLeft(content: Content, who: EntityView | PlayerView): number {
  let total = 0;
  for (const id of who.statuses ?? [])
    total += scorchOf(content, id) * (who.statusTurns?.[id] ?? 1);
  return total;
}

/** Whether an attack, or some effects, could set anything alight. */
export function startsFire(
  content: Content,
  {
    effects = [],
    ignites,
    spills,
  }: { effects?: readonly EffectDef[]; ignites?: boolean; spills?: string },
): boolean {
  const isFlame = (material?: string): boolean =>
    entry(content.materials, material ?? '')?.flame === true;
  return (
    ignites === true ||
    isFlame(spills) ||
    effects.some(
      (it) =>
        it.do === 'ignite' ||
        (it.do === 'spill' && isFlame(it.material)) ||
        (it.do === 'afflict' && entry(content.statuses, it.status)?.flame),
    )
  );
}
