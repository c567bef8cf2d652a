/** Abilities and items that are used up: both are a power, with or without a target. */
import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { PowerDef } from '../../engine/defs/combat';
import type { Command } from '../../engine/rulebook';
import type { World } from '../../engine/world';
import { makeAttack } from '../combat/attack';
import { attackDef } from '../combat/reach';
import { inflict } from '../effects/apply';
import { pay } from '../effects/pay';
import { itemDef, useUp } from '../inventory';
import { entitiesInSight } from '../perception/sight';
import { abilitiesOf, type Ability, startCooldown } from '../perks/abilities';
import { costRefusal } from '../perks/costs';
import { gainLimitRefusal } from '../perks/gain-limits';
import { fireTriggers } from '../perks/triggers';
import { carriedItem } from './items';
import { aimRefusal, foeInSight } from './targets';

function aimedAttack(world: World, { attack }: PowerDef): string | undefined {
  return attack !== undefined && attackDef(world, attack).area?.shape !== 'ring'
    ? attack
    : undefined;
}

/** The targets that a power could be given: one that takes none has `undefined`. */
function aims(world: World, power: PowerDef): (number | undefined)[] {
  if (aimedAttack(world, power) === undefined) return [undefined];
  return entitiesInSight(world)
    .filter(({ foe }) => foe)
    .map(({ id }) => id);
}

function powerRefusal(
  world: World,
  power: PowerDef,
  target: number | undefined,
): string | undefined {
  const attack = aimedAttack(world, power);
  if (attack === undefined)
    return target === undefined ? undefined : `${power.name} takes no target.`;
  return target === undefined ? `${power.name} needs a target.` : aimRefusal(world, attack, target);
}

function usePower(
  world: World,
  power: PowerDef,
  target: number | undefined,
  isOneOff = false,
): void {
  const { player } = world;
  const aim = target === undefined ? player : required(foeInSight(world, target), 'target');
  if (power.attack !== undefined) makeAttack(world, power.attack, player, aim);
  if (power.effects) inflict(world, power.effects, player, { by: player, isOneOff });
}

/** The player's ability of this id, or else their first. */
export function findAbility(world: World, id: string | undefined): Ability | undefined {
  return abilitiesOf(world, world.player).find((it) => id === undefined || it.id === id);
}

export function powerOfItem(world: World, id: number): PowerDef | undefined {
  const item = carriedItem(world, id);
  return item && itemDef(world, item).power;
}

export const ability: Command<ActionOf<'ability'>> = {
  candidates(world) {
    const actions: ActionOf<'ability'>[] = [];
    abilitiesOf(world, world.player).forEach(({ id, def }, index) => {
      for (const target of aims(world, def)) {
        const action: ActionOf<'ability'> =
          index > 0 ? { type: 'ability', id } : { type: 'ability' };
        if (target !== undefined) action.target = target;
        actions.push(action);
      }
    });
    return actions;
  },
  refusal(world, { id, target }) {
    const found = findAbility(world, id);
    if (!found) return id === undefined ? 'You have no ability.' : 'You have no such ability.';
    const { def, readyIn } = found;
    if (readyIn > 0)
      return `${def.name} is ready in ${readyIn} ${readyIn === 1 ? 'turn' : 'turns'}.`;
    const lack = costRefusal(world.player, def.cost) ?? gainLimitRefusal(world, def.effects ?? []);
    return lack ? `${def.name} ${lack}.` : powerRefusal(world, def, target);
  },
  perform(world, { id, target }) {
    const found = required(findAbility(world, id), 'ability');
    startCooldown(world, world.player, found);
    world.emit({ type: 'ability', name: found.def.name });
    if (found.def.free) world.progress.actionsLeft++;
    usePower(world, found.def, target);
    pay(world, world.player, found.def.cost);
  },
};

export const use: Command<ActionOf<'use'>> = {
  candidates(world) {
    const actions: ActionOf<'use'>[] = [];
    for (const item of world.player.inventory?.items ?? []) {
      const power = powerOfItem(world, item);
      for (const target of power ? aims(world, power) : [])
        actions.push(target === undefined ? { type: 'use', item } : { type: 'use', item, target });
    }
    return actions;
  },
  refusal(world, { item, target }) {
    if (!carriedItem(world, item)) return 'You do not carry that.';
    const power = powerOfItem(world, item);
    return power ? powerRefusal(world, power, target) : 'It works while you carry it.';
  },
  perform(world, action) {
    const power = required(powerOfItem(world, action.item), 'power');
    const item = required(carriedItem(world, action.item), 'item');
    useUp(world, world.player, item);
    world.emit({ type: 'used', kind: item.kind });
    fireTriggers(world, 'use', world.player);
    usePower(world, power, action.target, true);
  },
};
