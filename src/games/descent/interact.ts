import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { Placed } from '../../engine/components';
import { isStairs } from '../../engine/defs/content';
import type { Command } from '../../engine/rulebook';
import type { World } from '../../engine/world';
import type { Cause } from '../../systems/combat/defeat';
import { underfoot } from '../../systems/commands/items';
import { simpleCommand } from '../../systems/commands/simple';
import { inflict } from '../../systems/effects/apply';
import { pay } from '../../systems/effects/pay';
import { isBoss } from '../../systems/kinds';
import { updateSight } from '../../systems/perception/sight';
import { costRefusal } from '../../systems/perks/costs';
import { replaceFeature } from '../../systems/spawn';
import { offerBoons } from './boons';
import { enterCamp } from './camp';
import { enterFloor } from './floors';
import { offerItems, offerRelics } from './offers';
import { campaignOf, currentFloor, floorOf } from './route';

export function isBossAlive(world: World): boolean {
  return world.entities.having('foe').some((foe) => isBoss(world, foe));
}

function usableHere(world: World): Placed | undefined {
  return underfoot(world).find(({ kind }) => world.content.features[kind]?.use);
}

/** Takes the stairs, if they are underfoot. It follows the choice of a boon. */
export function descend(world: World): void {
  const stairs = usableHere(world);
  if (!stairs || !isStairs(world.content, stairs.kind)) return;
  if (stairs.leadsTo) world.progress.boundFor = stairs.leadsTo;
  const { number, board } = floorOf(world);
  if (board) world.end({ status: 'won', how: 'stairs' });
  else if (currentFloor(world).camp) enterCamp(world);
  else enterFloor(world, number + 1);
}

function openChest(world: World, chest: Placed, cause: Cause): void {
  const { content, player } = world;
  const { treasureChoices } = campaignOf(content);
  const relics = offerRelics(world, Math.min(treasureChoices, currentFloor(world).relics ?? 0));
  const gear = (chest.holds ?? []).filter((kind) => !relics.includes(kind));
  const rewards = [...offerItems(world, gear, treasureChoices - relics.length), ...relics].map(
    (kind) => ({ type: 'reward', kind }) as const,
  );
  world.destroy(chest);
  inflict(world, [{ do: 'gold', amount: currentFloor(world).treasureGold }], player, cause);
  world.progress.choices = [...rewards, { type: 'leave' }];
}

function perform(world: World): void {
  const thing = required(usableHere(world), 'something to use');
  const { use, effects = [] } = required(world.content.features[thing.kind], thing.kind);
  world.emit({ type: 'used', kind: thing.kind });
  if (use?.do === 'invoke') pay(world, world.player, use.cost);
  const cause = { by: thing, isOneOff: !thing.spawned };
  inflict(world, effects, world.player, cause);
  if (world.isOver) return;
  if (use?.do === 'descend' && !offerBoons(world)) descend(world);
  if (use?.do === 'open') openChest(world, thing, cause);
  if (use?.do === 'kindle' || use?.do === 'invoke') {
    replaceFeature(world, thing, use.becomes);
    updateSight(world);
  }
  // A board has no seed for boons, since its stairs offer none.
  if (use?.do === 'invoke' && use.boon) offerBoons(world, world.progress.boonSeed ?? 0);
}

function refusal(world: World): string | undefined {
  const thing = usableHere(world);
  if (!thing) return 'There is nothing here to use.';
  const { name, use } = required(world.content.features[thing.kind], thing.kind);
  const lack = use?.do === 'invoke' && costRefusal(world.player, use.cost);
  if (lack) return `The ${name} ${lack}.`;
  return use?.do === 'descend' && isBossAlive(world)
    ? 'The stairs are sealed while the ruler of this floor lives.'
    : undefined;
}

export const interact: Command<ActionOf<'interact'>> = {
  ...simpleCommand({ type: 'interact' }, perform, refusal),
  free: true,
};
