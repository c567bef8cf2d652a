/** Effects that mean something only for the player. */
import type { Placed } from '../../engine/components';
import { subject, reportHappening } from '../../engine/subject';
import type { World } from '../../engine/world';
import { phaseOf, turnsLeftInPhase } from '../clock';
import { withGoldPerk } from '../conditions';
import { changeGold, describeItem, goldOf } from '../inventory';
import { remember, updateSight } from '../sight';
import type { Cause } from './defeat';
import type { Effect } from './roll-attack';

export type PlayerEffect = Extract<
  Effect,
  {
    do:
      | 'win'
      | 'steal'
      | 'snuff'
      | 'hurry'
      | 'vanish'
      | 'gold'
      | 'recharge'
      | 'sharpen'
      | 'turn-clock'
      | 'survey';
  }
>;

export function setTorch(world: World, lit: boolean, by?: Placed): void {
  const status = (world.player.status ??= {});
  if (lit === !status.doused) return;
  if (lit) delete status.doused;
  else status.doused = true;
  world.emit({ type: 'torch', lit, ...(by && { by: subject(world, by) }) });
  updateSight(world);
}

function steal(world: World, thief: Placed, percent: number): void {
  const gold = Math.ceil((goldOf(world) * percent) / 100);
  if (gold === 0) return;
  const purse = (thief.inventory ??= { items: [] });
  purse.gold = (purse.gold ?? 0) + gold;
  world.emit({ type: 'stole', who: subject(world, thief), gold });
  changeGold(world, -gold);
}

function vanish(world: World, turns: number): void {
  const { player } = world;
  (player.status ??= {}).hiddenUntil = world.progress.turn + turns;
  for (const { behaviour } of world.entities.having('behaviour')) delete behaviour.lastSeen;
  reportHappening(world, 'vanished', player);
}

function recharge(world: World, amount: number): void {
  const item = world.carriedBy(world.player).find(({ charges }) => charges !== undefined);
  if (item?.charges === undefined) return;
  item.charges += amount;
  world.emit({ type: 'recharged', item: describeItem(item) });
}

function turnClock(world: World): void {
  world.progress.clockShift = (world.progress.clockShift ?? 0) + (turnsLeftInPhase(world) ?? 0);
  updateSight(world);
  world.emit({ type: 'phase', phase: phaseOf(world) });
}

function survey(world: World): void {
  const { terrain, known } = world.level;
  terrain.symbols.copy(known);
  for (const cell of known.keys()) if (!world.level.inSight(cell)) remember(world, cell);
  reportHappening(world, 'surveyed', world.player);
}

export function affectPlayer(world: World, effect: PlayerEffect, { by }: Cause): void {
  const { player } = world;
  switch (effect.do) {
    case 'win':
      return world.end({ status: 'won', how: 'treasure' });
    case 'steal':
      return steal(world, by, effect.percent);
    case 'snuff':
      return setTorch(world, false, by);
    case 'hurry':
      world.progress.actionsLeft += effect.actions;
      return reportHappening(world, 'hurried', player);
    case 'vanish':
      return vanish(world, effect.turns);
    case 'gold':
      return changeGold(world, withGoldPerk(world, effect.amount));
    case 'recharge':
      return recharge(world, effect.amount);
    case 'sharpen':
      (player.stats ??= {}).attackBonus = (player.stats.attackBonus ?? 0) + effect.amount;
      return reportHappening(world, 'sharpened', player);
    case 'turn-clock':
      return turnClock(world);
    case 'survey':
      return survey(world);
  }
}
