/** Draws the boons on offer. They depend only on the seed, the depth, the race, the boons held and the last offer. */
import { type Dice, pick } from '../../core/dice';
import { SeededDice } from '../../core/seeded-dice';
import { boonIds, boonsToCapstone, isBoon, ofFamily, pairsEarned } from '../../engine/boons';
import type { Content } from '../../engine/defs/content';
import type { World } from '../../engine/world';
import { grantPerk } from '../../systems/effects/handlers';
import { noteOffered } from './offers';
import { drawSeed } from './route';

/** A family once for each unit of its weight: 1, plus 1 for each of its boons held, plus 1 if it favours the race. */
function familyWeight(
  content: Content,
  race: string,
  held: readonly string[],
  family: string,
): string[] {
  const favour = content.families?.[family]?.favours?.includes(race) ? 1 : 0;
  return Array<string>(1 + favour + ofFamily(content, held, family).length).fill(family);
}

/** Capstones and a paired boon that have been earned, and then boons of families that are not yet in the offer. */
export function drawBoons(
  content: Content,
  race: string,
  held: readonly string[],
  dice: Dice,
  declined: readonly string[] = [],
): string[] {
  const familyOf = (id: string): string => content.perks?.[id]?.family ?? '';
  const isOpen = (id: string): boolean => {
    const { requires, capstone, pairedWith } = content.perks?.[id] ?? {};
    if (pairedWith || declined.includes(id)) return false;
    if (held.includes(id) || (capstone && boonsToCapstone(content, held, familyOf(id)) > 0))
      return false;
    return requires?.some((it) => it === race || held.includes(it)) ?? true;
  };
  let pool = boonIds(content).filter(isOpen);
  const pairs = pairsEarned(content, held).filter((id) => !declined.includes(id));
  const offer = pairs.length > 0 ? [pick(dice, pairs)] : [];
  while (offer.length < (content.boons?.choices ?? 0) && pool.length > 0) {
    const fresh = pool.filter(
      (id) => content.perks?.[id]?.capstone || ofFamily(content, offer, familyOf(id)).length === 0,
    );
    const from = fresh.length > 0 ? fresh : pool;
    const capstones = from.filter((id) => content.perks?.[id]?.capstone);
    const weighted = [...new Set(from.map(familyOf))].flatMap((it) =>
      familyWeight(content, race, held, it),
    );
    const boon = pick(
      dice,
      capstones.length > 0 ? capstones : ofFamily(content, from, pick(dice, weighted)),
    );
    offer.push(boon);
    pool = pool.filter((id) => id !== boon);
  }
  return offer;
}

/** Gives the boons of the `boons` option, and seeds the offers before any play has drawn a die. */
export function beginBoons(world: World, isBoard: boolean): void {
  if (!isBoard) world.progress.boonSeed = drawSeed(world.dice.combat);
  for (const boon of String(world.options.boons).split(','))
    if (boon) grantPerk(world, world.player, boon);
}

/** Gives the first boon of this many offers, and returns them. */
export function grantMissedBoons(world: World, count: number): string[] {
  const { content, player, progress } = world;
  const dice = new SeededDice(`missed-boons:${progress.boonSeed}`);
  const given: string[] = [];
  for (let left = count; left > 0; left--)
    given.push(...drawBoons(content, player.kind, given, dice).slice(0, 1));
  for (const boon of given) grantPerk(world, player, boon);
  return given;
}

/** Returns whether there is anything to offer. */
export function offerBoons(world: World, seed = world.progress.boonSeed): boolean {
  const { content, player, progress } = world;
  if (seed === undefined) return false;
  const held = (player.perks ?? []).filter((id) => isBoon(content, id));
  const dice = new SeededDice(`boons:${seed}:${progress.floor?.number}:${held.length}`);
  const last = (progress.offered ?? [])
    .filter((id) => isBoon(content, id))
    .slice(-(content.boons?.choices ?? 1));
  const boons = drawBoons(content, player.kind, held, dice, last);
  noteOffered(world, boons);
  const offer = boons.map(
    (kind) => ({ type: 'boon', kind, family: content.perks?.[kind]?.family ?? '' }) as const,
  );
  if (offer.length > 0) progress.choices = [...offer, { type: 'leave' }];
  return offer.length > 0;
}
