/** Abilities and items that are used up: both are a power, with or without a target. */
import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { CreatureDef } from '../../engine/defs/content';
import type { PowerDef } from '../../engine/defs/combat';
import type { Command } from '../../engine/rulebook';
import type { World } from '../../engine/world';
import { makeAttack } from '../combat/attack';
import { inflict } from '../combat/effects';
import { setTorch } from '../combat/player-effects';
import { attackDef } from '../combat/reach';
import { perkOf, turnsUntil } from '../conditions';
import { itemDef, useUp } from '../inventory';
import { hasLitTorch } from '../light';
import { entitiesInSight } from '../sight';
import { aimRefusal, foeInSight } from './attack';
import { carried } from './items';
import { plainCommand } from './simple';

function aimedAttack(world: World, { attack }: PowerDef): string | undefined {
  return attack !== undefined && attackDef(world, attack).area?.shape !== 'ring'
    ? attack
    : undefined;
}

function aims(world: World, power: PowerDef | undefined): { target?: number }[] {
  if (!power) return [];
  if (aimedAttack(world, power) === undefined) return [{}];
  return entitiesInSight(world).flatMap(({ id, foe }) => (foe ? [{ target: id }] : []));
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

function release(world: World, power: PowerDef, target: number | undefined): void {
  const { player } = world;
  const aim = target === undefined ? player : required(foeInSight(world, target), 'target');
  if (power.attack !== undefined) makeAttack(world, power.attack, player, aim);
  if (power.effects) inflict(world, power.effects, player, player);
}

export function abilityOf(world: World): CreatureDef['ability'] {
  return world.content.creatures[world.player.kind]?.ability;
}

export function powerOfItem(world: World, id: number): PowerDef | undefined {
  const item = carried(world, id);
  return item && itemDef(world, item).power;
}

export const ability: Command<ActionOf<'ability'>> = {
  candidates: (world) => aims(world, abilityOf(world)).map((aim) => ({ type: 'ability', ...aim })),
  refusal(world, { target }) {
    const power = abilityOf(world);
    if (!power) return 'You have no ability.';
    const wait = turnsUntil(world, world.player.status?.abilityReadyAt);
    if (wait > 0) return `${power.name} is ready in ${wait} ${wait === 1 ? 'turn' : 'turns'}.`;
    return powerRefusal(world, power, target);
  },
  perform(world, { target }) {
    const { player, progress } = world;
    const power = required(abilityOf(world), 'ability');
    const cooldown = Math.ceil((power.cooldown * (perkOf(world, player, 'cooldown') ?? 100)) / 100);
    (player.status ??= {}).abilityReadyAt = progress.turn + cooldown;
    world.emit({ type: 'ability', name: power.name });
    release(world, power, target);
  },
};

export const use: Command<ActionOf<'use'>> = {
  candidates: (world) =>
    (world.player.inventory?.items ?? []).flatMap((item) =>
      aims(world, powerOfItem(world, item)).map((aim) => ({ type: 'use', item, ...aim }) as const),
    ),
  refusal(world, { item, target }) {
    if (!carried(world, item)) return 'You do not carry that.';
    const power = powerOfItem(world, item);
    return power ? powerRefusal(world, power, target) : 'It works while you carry it.';
  },
  perform(world, action) {
    const power = required(powerOfItem(world, action.item), 'power');
    const item = required(carried(world, action.item), 'item');
    useUp(world, world.player, item);
    world.emit({ type: 'used', kind: item.kind });
    release(world, power, action.target);
  },
};

export const torch = plainCommand({ type: 'torch' }, (world) =>
  setTorch(world, !hasLitTorch(world)),
);
