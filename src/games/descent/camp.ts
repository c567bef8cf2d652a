/** The camps between floors: a rest, a shop and the way home. */
import { shuffled } from '../../core/dice';
import type { CampDef } from '../../engine/defs/campaign';
import type { Choice } from '../../engine/view';
import { Terrain } from '../../engine/terrain';
import type { World } from '../../engine/world';
import { changeGold, goldOf } from '../../systems/inventory';
import { refuel } from '../../systems/torch';
import { enterLevel } from './floors';
import { applyTileset } from './generate';
import { offerItems, offerRelics } from './offers';
import { campaignOf, currentFloor, floorOf } from './route';
import { carveOval, WALL } from './drawing/floor-plan';

type Ware = Extract<Choice, { type: 'ware' }>;

const CAMPFIRE = { x: 5, y: 4 };

const campOf = (world: World): CampDef => campaignOf(world.content).camp;

const retirement = (world: World): Choice => ({
  type: 'retire',
  gold: Math.floor((goldOf(world) * campOf(world).pension) / 100),
});

/** Call it when the player's gold changes at a camp. */
export function repriceRetirement(world: World): void {
  const { progress } = world;
  progress.choices = progress.choices.map((it) => (it.type === 'retire' ? retirement(world) : it));
}

const campsAbove = (world: World): number =>
  campaignOf(world.content)
    .floors.slice(0, floorOf(world).number - 1)
    .filter(({ camp }) => camp).length;

function drawWares(world: World): string[] {
  const { wares, wareCount, lateWares = [], relics } = campOf(world);
  // All are shuffled, so that the floors below do not depend on what is carried.
  const draw = (kinds: string[], count: number): string[] =>
    offerItems(world, shuffled(world.dice.generation, kinds), count);
  const late = campsAbove(world) > 0 ? 1 : 0;
  return [
    ...new Set([
      ...draw(wares, wareCount),
      ...offerRelics(world, relics),
      ...draw(lateWares, late),
    ]),
  ];
}

const shareOfPrice = (world: World, kind: string, percent: number): number =>
  Math.round(((world.content.items[kind]?.price ?? 0) * percent) / 100);

const priceOf = (world: World, kind: string): number =>
  shareOfPrice(world, kind, 100 + campsAbove(world) * campOf(world).trade.perCamp);

/** Takes a ware that has been bought off the list, or for a staple, puts its price up. */
export function restock(world: World, sold: Ware): void {
  const { staples, trade } = campOf(world);
  const next = staples.includes(sold.kind)
    ? { ...sold, price: sold.price + shareOfPrice(world, sold.kind, trade.perSale) }
    : [];
  world.progress.choices = world.progress.choices.flatMap((it) => (it === sold ? next : it));
  repriceRetirement(world);
}

export function enterCamp(world: World): void {
  const { content, progress } = world;
  const floor = floorOf(world);
  const terrain = new Terrain({ width: 11, height: 9, wraps: false }, content.tiles, WALL);
  carveOval(terrain, { x: 1, y: 1, width: 9, height: 7 });
  const placements = [{ kind: 'campfire', at: CAMPFIRE }];
  enterLevel(world, {
    terrain: applyTileset(content, terrain, currentFloor(world)),
    player: { ...CAMPFIRE, x: 4 },
    placements,
  });
  progress.floor = { ...floor, camp: true };

  const { rests, staples } = campOf(world);
  const stock = [...staples, ...drawWares(world)];
  progress.choices = [
    ...rests.map((rest) => ({ type: 'rest', ...rest }) as const),
    ...stock.map((kind) => ({ type: 'ware', kind, price: priceOf(world, kind) }) as const),
    retirement(world),
    { type: 'leave' },
  ];
  world.emit({ type: 'camp' });
  refuel(world, Infinity);
}

export function retire(world: World, kept: number): void {
  changeGold(world, kept - goldOf(world));
  world.end({ status: 'quit', how: 'retired' });
}

export function campRefusal(world: World, choice: Choice): string | undefined {
  const lacking = choice.type === 'ware' ? choice.price - goldOf(world) : 0;
  return lacking > 0 ? `You are ${lacking} gold short.` : undefined;
}
