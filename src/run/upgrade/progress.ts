import { successorOf } from '../../content/successors';
import { required } from '../../core/required';
import { SeededDice } from '../../core/seeded-dice';
import { type Content, entry } from '../../engine/defs/content';
import type { Choice, Floor } from '../../engine/view';
import { drawSeed } from '../../games/descent/route';
import type { RunState } from '../run';
import type { Chronicle } from '../state/chronicle';
import type { IdChanges } from './id-changes';
import { upgradeDestination } from './level';

/** The perks that a floor's twist and reward lend the player. Leaving the floor takes them back. */
function lentPerks({ campaign }: Content, { twist = '', reward = '', camp }: Floor): string[] {
  const changes = camp ? [] : [entry(campaign?.twists, twist), entry(campaign?.rewards, reward)];
  return changes.flatMap((change) => change?.playerPerk ?? []);
}

function upgradeFloor(old: Floor, perks: string[], ids: IdChanges): Floor {
  // Floors once said whether the sun reached them.
  delete (old as { sunless?: true }).sunless;
  if (old.board) return old;
  const { twist, reward, foe, ...rest } = old;
  const { floor: name, ...changes } = upgradeDestination(
    { floor: old.name, twist, reward, foe },
    old.number,
    ids,
  );
  const of = required(ids.content.campaign, 'campaign').floors.length;
  const floor = { ...rest, number: Math.min(old.number, of), of, name, ...changes };

  const had = lentPerks(ids.old, old).flatMap((perk) => ids.current('perks', perk) ?? []);
  const has = lentPerks(ids.content, floor);
  for (const perk of had.filter((it) => !has.includes(it) && perks.includes(it)))
    perks.splice(perks.lastIndexOf(perk), 1);
  perks.push(...has.filter((perk) => !had.includes(perk)));
  return floor;
}

function upgradeChoices(old: readonly Choice[], held: readonly string[], ids: IdChanges): Choice[] {
  const taken = [...held, ...old.flatMap((choice) => ('kind' in choice ? choice.kind : []))];
  return old.flatMap((choice): Choice[] => {
    if (successorOf(ids.content, ['type'], choice.type) !== undefined) {
      ids.tellGone(`the ${choice.type}`);
      return [];
    }
    if (!('kind' in choice)) return ids.mentionsStale(choice) ? [] : [choice];
    const kind =
      choice.type === 'boon'
        ? ids.carryBoon(choice.kind, taken)
        : ids.carry(choice.type === 'opponent' ? 'creatures' : 'items', choice.kind);
    if (!kind) return [];
    taken.push(kind);
    const family = entry(ids.content.perks, kind)?.family;
    return [{ ...choice, kind, ...(family && { family }) }];
  });
}

export function upgradeProgress({ progress, store, dice }: RunState, ids: IdChanges): void {
  const { floor, boundFor } = progress;
  const player = required(
    store.entities.find(({ id }) => id === progress.playerId),
    'player',
  );
  const perks = player.perks ?? [];
  if (floor) progress.floor = upgradeFloor(floor, perks, ids);
  if (perks.length > 0) Object.assign(player, { perks });
  if (floor && boundFor) progress.boundFor = upgradeDestination(boundFor, floor.number + 1, ids);
  progress.choices = upgradeChoices(progress.choices, perks, ids);
  if (!ids.content.boons || floor?.board) return;
  // A run from before there were boons, or a route, has them from here on.
  progress.boonSeed ??= drawSeed(new SeededDice(dice.combat));
  progress.routeSeed ??= progress.boonSeed;
}

/** Today's content has no words for what is gone, so the log loses the lines that speak of it. */
export function upgradeChronicle(chronicle: Chronicle, ids: IdChanges): void {
  const isCurrent = (value: object): boolean => !ids.mentionsStale(value);
  for (const logged of chronicle.entries) logged.events = logged.events.filter(isCurrent);
  chronicle.entries = chronicle.entries.filter(({ events }) => events.length > 0);
  if (chronicle.memory) chronicle.memory.sightings = chronicle.memory.sightings.filter(isCurrent);
}
