/** The camps between floors: a rest, a shop, a wager and the way home. */
import { sample, shuffled } from '../../core/dice';
import type { Entity } from '../../engine/components';
import type { CampDef } from '../../engine/defs/campaign';
import type { Choice } from '../../engine/view';
import type { World } from '../../engine/world';
import { changeGold, goldOf } from '../../systems/inventory';
import { spawn } from '../../systems/spawn';
import { refuel } from '../../systems/torch';
import { battleOdds, type BattleResult, fightRound } from '../arena/battle';
import { enterLevel } from './floors';
import { applyTileset } from './generate';
import { campaignOf, currentFloor, floorOf } from './route';
import { blankTerrain, carveOval, WALL } from './drawing/floor-plan';

type Wager = Extract<Choice, { type: 'wager' }>;
type Ware = Extract<Choice, { type: 'ware' }>;

const CAMPFIRE = { x: 5, y: 4 };
const CORNERS = [
  { x: 4, y: 2 },
  { x: 6, y: 2 },
] as const;

const campOf = (world: World): CampDef => campaignOf(world.content).camp;

function wager(world: World, on: string, against: string): Wager {
  const fighter = (kind: string): Entity => {
    const { health, strength } = world.content.creatures[kind] ?? {};
    return { id: 0, kind, stats: { health, strength } };
  };
  return priced(world, { on, against, odds: battleOdds(world, fighter(on), fighter(against)) });
}

function priced(
  world: World,
  { on, against, odds }: Pick<Wager, 'on' | 'against' | 'odds'>,
): Wager {
  const stake = Math.floor((goldOf(world) * campOf(world).stake) / 100);
  const fair = odds.win > 0 ? (stake * odds.lose) / odds.win : 0;
  return {
    type: 'wager',
    on,
    against,
    stake,
    winnings: Math.floor((fair * campOf(world).payout) / 100),
    odds,
  };
}

const retirement = (world: World): Choice => ({
  type: 'retire',
  gold: Math.floor((goldOf(world) * campOf(world).pension) / 100),
});

/** Updates the wagers and the gold for retiring, which depend on the player's gold. */
export function repriceCamp(world: World): void {
  world.progress.choices = world.progress.choices.map((choice) => {
    if (choice.type === 'wager') return priced(world, choice);
    return choice.type === 'retire' ? retirement(world) : choice;
  });
}

function drawWares(world: World): string[] {
  const { wares, wareCount } = campOf(world);
  const { items } = world.content;
  const owned = world.carriedBy(world.player).map(({ kind }) => kind);
  const isOfUse = (kind: string): boolean =>
    !owned.includes(kind) || (items[kind]?.power ?? items[kind]?.thrown) !== undefined;
  // All are shuffled, so that the floors below do not depend on what is carried.
  return shuffled(world.dice.generation, wares).filter(isOfUse).slice(0, wareCount);
}

const shareOfPrice = (world: World, kind: string, percent: number): number =>
  Math.round(((world.content.items[kind]?.price ?? 0) * percent) / 100);

function priceOf(world: World, kind: string): number {
  const above = campaignOf(world.content).floors.slice(0, floorOf(world).number - 1);
  const camps = above.filter(({ camp }) => camp).length;
  return shareOfPrice(world, kind, 100 + camps * campOf(world).trade.perCamp);
}

/** Takes a ware that has been bought off the list, or for a staple, puts its price up. */
export function restock(world: World, sold: Ware): void {
  const { staples, trade } = campOf(world);
  const next = staples.includes(sold.kind)
    ? { ...sold, price: sold.price + shareOfPrice(world, sold.kind, trade.perSale) }
    : [];
  world.progress.choices = world.progress.choices.flatMap((it) => (it === sold ? next : it));
  repriceCamp(world);
}

export function enterCamp(world: World): void {
  const { content, dice, progress } = world;
  const floor = floorOf(world);
  const terrain = blankTerrain(content, 11, 9, WALL);
  carveOval(terrain, { x: 1, y: 1, width: 9, height: 7 });
  const placements = [{ kind: 'campfire', at: CAMPFIRE }];
  enterLevel(world, {
    terrain: applyTileset(content, terrain, currentFloor(world)),
    player: { ...CAMPFIRE, x: 4 },
    placements,
  });
  progress.floor = { ...floor, camp: true };

  const { rests, staples, fighters } = campOf(world);
  const stock = [...staples, ...drawWares(world)];
  const [first, second] = sample(dice.generation, fighters, 2);
  progress.choices = [
    ...rests.map((rest) => ({ type: 'rest', ...rest }) as const),
    ...stock.map((kind) => ({ type: 'ware', kind, price: priceOf(world, kind) }) as const),
    ...(first && second ? [wager(world, first, second), wager(world, second, first)] : []),
    retirement(world),
    { type: 'leave' },
  ];
  world.emit({ type: 'camp' });
  refuel(world, Infinity);
}

/** An Arena battle, fought by the Arena's own rules. */
export function settleWager(world: World, { on, against, stake, winnings }: Wager): void {
  const [ours, theirs] = [spawn(world, on, CORNERS[0]), spawn(world, against, CORNERS[1])];
  let result: BattleResult | undefined;
  while (!result) result = fightRound(world, ours, theirs);
  world.destroy(ours);
  world.destroy(theirs);
  world.emit({ type: 'wager', on, against, stake, result });
  changeGold(world, { win: winnings, tie: 0, lose: -stake }[result]);
}

export function retire(world: World, kept: number): void {
  changeGold(world, kept - goldOf(world));
  world.end({ status: 'quit', how: 'retired' });
}

export function campRefusal(world: World, choice: Choice): string | undefined {
  if (choice.type === 'wager')
    return choice.winnings > 0 ? undefined : 'You have too little gold to bet.';
  const lacking = choice.type === 'ware' ? choice.price - goldOf(world) : 0;
  return lacking > 0 ? `You are ${lacking} gold short.` : undefined;
}
