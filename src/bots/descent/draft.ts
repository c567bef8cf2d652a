/** The choices on the stairs: which boon, and which way down. */
import type { Dice } from '../../core/dice';
import type { Habit } from '../../engine/defs/boons';
import type { FloorChange } from '../../engine/defs/campaign';
import { abilityDef, type Content, entry } from '../../engine/defs/content';
import type { PerkDef } from '../../engine/defs/perks';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { tradeFor } from './gear';
import type { Style } from './style';
import { startsFire } from './traits';

/** For a habit shared with a boon held, a boon held of its family, a capstone, and a preference. */
const [SHARED, KIN, CAPSTONE, PREFERRED] = [1, 1.5, 8, 20];
/** The data says what a boon does and not how often, so taste settles what is this close. */
const TASTE = 4;
const HABITS_OF_LIGHT: readonly Habit[] = ['dark', 'lit'];

function kindles(content: Content, { triggers = [], abilities = [] }: PerkDef): boolean {
  const powers = abilities.map((id) => abilityDef(content, '', id) ?? {});
  return [...triggers, ...powers].some((it) => startsFire(content, it));
}

export function boonWorth(
  { content, view }: KnownRun,
  style: Style,
  dice: Dice,
  id: string,
): number {
  const boon = entry(content.perks, id);
  if (!boon || style.boonless || (style.fireless && kindles(content, boon))) return -1;
  const { rewards = [], family, capstone } = boon;
  const held = (view.player.boons ?? []).map((it) => entry(content.perks, it));
  const habits = held.flatMap((it) => it?.rewards ?? []);
  const barred: (Habit | undefined)[] = [
    style.torch === undefined ? undefined : HABITS_OF_LIGHT[Number(!style.torch)],
    style.fireless && 'fire',
  ];
  if (rewards.some((it) => barred.includes(it))) return 0.1;
  // A boon that feeds on fires is little use without one that starts them.
  const isStarved =
    rewards.includes('fire') && ![boon, ...held].some((it) => it && kindles(content, it));
  return (
    (isStarved ? 1 : 2) +
    SHARED * rewards.filter((it) => habits.includes(it)).length +
    KIN * Math.min(2, held.filter((it) => it?.family === family).length) +
    (capstone ? CAPSTONE : 0) +
    (family === style.family ? PREFERRED : 0) +
    (TASTE * dice.between(0, 100)) / 100
  );
}

/** In points of Health: a foe, an elite trait, a chest, and a square of ground that hurts. */
const [FOE, ELITE, CHEST, HAZARD] = [2, 3, 20, 0.08];
/** The foes on a usual floor. */
const FOES = 10;

function changeWorth(run: KnownRun, change: FloorChange | undefined): number {
  if (!change) return 0;
  const { creatures, features, materials, perks } = run.content;
  const mean = ([least, most]: [number, number]): number => (least + most) / 2;
  const givesFuel = (kind: string): boolean =>
    features[kind]?.effects?.some((it) => it.do === 'refuel') ?? false;
  let worth = (FOE * FOES * (100 - (change.foes ?? 100))) / 100 - ELITE * (change.elites ?? 0);
  worth -= FOE * FOES * 0.4 * (entry(perks, change.foePerk ?? '')?.actions ?? 0);
  if (change.playerPerk !== undefined) worth -= 2 * FOE;
  if (change.without?.some(givesFuel)) worth -= 4 * FOE;
  for (const { kind, count } of change.spawns ?? []) {
    const prize = features[kind]?.use?.do === 'open' ? CHEST : Number(kind in features);
    worth +=
      mean(count) *
      (creatures[kind] ? -FOE / 2 : prize + Math.max(0, tradeFor(run, kind).gain) / 2);
  }
  for (const { kind, count, size } of change.patches ?? []) {
    const { volatile, contact, douses } = entry(materials, kind) ?? {};
    if (volatile ?? (contact && !douses)) worth -= HAZARD * mean(count) * mean(size);
  }
  return worth;
}

/** What the sign on some stairs promises, in points of Health. */
export function wayWorth(run: KnownRun, way: EntityView['leadsTo']): number {
  const { twists, rewards } = run.content.campaign ?? {};
  return (
    changeWorth(run, entry(twists, way?.twist ?? '')) +
    changeWorth(run, entry(rewards, way?.reward ?? ''))
  );
}
