/** The steps of an upgrade that need today's rules at work, and not only today's ids. */
import type { World } from '../../engine/world';
import { grantMissedBoons } from '../../games/descent/boons';
import { repriceRetirement } from '../../games/descent/camp';
import { fitToSlots } from '../../games/descent/fit-to-slots';
import { putDown } from '../../systems/commands/items';
import { changeGold, itemDef, useUp } from '../../systems/inventory';
import { worthOf } from './entities';
import type { IdChanges } from './id-changes';

const named = (name: string, count: number): string => (count > 1 ? `${name} ×${count}` : name);

function tellOfInstantItems(world: World, ids: IdChanges): void {
  const instant = world.carriedBy(world.player).map((it) => itemDef(world, it));
  for (const def of new Set(instant.filter((it) => it.instant))) {
    const yours = named(def.name, instant.filter((it) => it === def).length);
    ids.tell(`Your ${yours} took effect, as it now does when picked up.`);
  }
}

function shedSpareItems(world: World, ids: IdChanges): void {
  const { player, progress } = world;
  const { stats = {} } = player;
  // From a camp, or from the stairs once a boon is chosen, there is no way back for them.
  const isLeaving = progress.floor?.camp || progress.choices.some(({ type }) => type === 'boon');
  for (const stack of fitToSlots(world)) {
    const kind = stack[0]?.kind ?? '';
    const yours = named(world.content.items[kind]?.name ?? kind, stack.length);
    const gold = stack.length * worthOf(ids, kind);
    if (isLeaving) {
      for (const item of stack) useUp(world, player, item);
      changeGold(world, gold);
    } else putDown(world, stack);
    const fate = isLeaving ? `you get ${gold} gold for it` : 'it lies at your feet';
    ids.tell(`You have no slot for your ${yours}: ${fate}.`);
  }
  // A ring that gave Health may be among them.
  if (stats.health !== undefined) stats.health = Math.max(1, stats.health);
}

/** A run from before there were boons gets one for each flight of stairs that it has taken. */
function catchUpOnBoons(world: World, ids: IdChanges): void {
  const { number = 1, camp } = world.progress.floor ?? {};
  const boons = grantMissedBoons(world, camp ? number : number - 1);
  const names = boons.map((id) => world.content.perks?.[id]?.name);
  if (names.length > 0)
    ids.tell(`Stairs now give a boon. For those behind you, you get ${names.join(', ')}.`);
}

export function upgradePlayer(world: World, ids: IdChanges, hadBoons: boolean): void {
  if (!world.content.rules.slots || world.isOver) return;
  tellOfInstantItems(world, ids);
  shedSpareItems(world, ids);
  if (!hadBoons) catchUpOnBoons(world, ids);
  repriceRetirement(world);
  // The notes tell all of this.
  world.events = [];
}
