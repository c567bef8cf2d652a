import type { Action } from '../../engine/actions';
import type { Command } from '../../engine/rulebook';
import { isPlaced, type World } from '../../engine/world';
import { marksInSight } from '../../systems/ai/announce';
import { creatureTurns, otherCreatureTurns } from '../../systems/ai/creature-turns';
import { attack } from '../../systems/commands/attack';
import { pickup, putDown } from '../../systems/commands/items';
import { move } from '../../systems/commands/move';
import { ability, use } from '../../systems/commands/powers';
import { COMMON_COMMANDS, wait } from '../../systems/commands/simple';
import { spray } from '../../systems/commands/spray';
import { throwItem } from '../../systems/commands/throw';
import { torch } from '../../systems/commands/torch';
import { runTriggers } from '../../systems/effects/run-triggers';
import { expire } from '../../systems/expiry';
import {
  groundTurn,
  armMarks,
  igniteUnderCreatures,
  spreadFire,
} from '../../systems/ground/environment';
import { appearance } from '../../systems/perception/appearance';
import { noteShown, noteThreats, sensedFoes } from '../../systems/perception/threats';
import { hideTrapsAndLoot } from '../../systems/perception/unlit';
import { createThing, hatch } from '../../systems/spawn';
import { giveItem, shiftHealth } from '../../systems/inventory';
import { listen, soundsHeard } from '../../systems/perception/hearing';
import { hasLitTorch, lightsInSight } from '../../systems/perception/light';
import {
  entitiesInSight,
  groundInSight,
  updateSightOfFoes,
  updateSight,
} from '../../systems/perception/sight';
import { keepAbilityOrder } from '../../systems/perks/abilities';
import { burnFuel, igniteFromTorch } from '../../systems/torch';
import type { Game } from '../game';
import { beginBoons } from './boons';
import { choose } from './choices';
import { fitToSlots } from './fit-to-slots';
import { arrive, stockChests } from './floors';
import { generateFloor } from './generate';
import { STAIRS } from './generate/sites';
import { routLastFoes, wakeGroups } from './groups';
import { interact, isBossAlive } from './interact';
import { beginRelics, dropUnlessBound, unlessForbidden } from './relics';
import { campaignOf, difficultyOf, drawSeed, floorDef, floorOf, routeOf } from './route';
import { tellStory } from './story';

/** A board is one floor, whose chests hold what the first floor's do. */
function beginBoard(world: World): void {
  world.progress.floor = { number: 1, of: 1, name: 'Board', board: true };
  stockChests(world, floorDef(world.content, 1));
  hideTrapsAndLoot(world);
  spreadFire(world);
}

function begin(world: World, isBoard: boolean): void {
  const { player } = world;
  const { health, resolve, items } = difficultyOf(world.content, world.options);
  shiftHealth(player, health);
  if (player.stats?.resolve !== undefined)
    player.stats.maxResolve = player.stats.resolve += resolve;
  for (const kind of items) giveItem(world, player, createThing(world, kind));
  beginRelics(world);
  for (const items of fitToSlots(world)) putDown(world, items);
  beginBoons(world, isBoard);
  if (isBoard) beginBoard(world);
  else arrive(world, 1);
  runTriggers(world);
  keepAbilityOrder(world);
}

/** Nobody can wait on a floor for ever: the Balrog keeps driving bugs up the stairs. */
function spawnStragglers(world: World): void {
  const { kind, after, every, limit } = campaignOf(world.content).stragglers;
  const overstay = world.progress.turn - (world.progress.arrivedAt ?? 0) - after;
  if (floorOf(world).board) return;
  if (overstay < 0 || overstay % every !== 0) return;
  for (const thing of [...world.entities.all()]) {
    if (thing.kind === STAIRS && isPlaced(thing)) hatch(world, kind, thing.position, 1, limit);
  }
}

function winAtTheBottom(world: World): void {
  const { number, of, camp, board } = floorOf(world);
  if (number === of && !camp && !board && !isBossAlive(world))
    world.end({ status: 'won', how: 'victory' });
}

const isAtCamp = (world: World): boolean => Boolean(floorOf(world).camp);

/** The player cannot move or fight during an offer, so time may pass only with no foe in sight. */
const isAtQuietChest = (world: World): boolean =>
  !isAtCamp(world) &&
  !world.progress.choices.some(({ type }) => type === 'boon') &&
  !entitiesInSight(world).some(({ foe }) => foe);

/** Refuses the command while there is something to choose, except where one of `allowed` holds. */
function unlessChoosing<A extends Action>(
  command: Command<A>,
  ...allowed: ((world: World) => boolean)[]
): Command<A> {
  const mustChoose = (world: World): boolean =>
    world.progress.choices.length > 0 && !allowed.some((holds) => holds(world));
  return {
    ...command,
    refusal: (world, action) =>
      mustChoose(world) ? 'Make your choice first.' : command.refusal?.(world, action),
  };
}

export const descent: Game = {
  facts: { hasMap: true, keyLayout: 'standard', automatesRoutine: true, showsIntents: true },
  playerKind: (options) => String(options.race),
  generate(content, options, dice) {
    const routeSeed = drawSeed(dice);
    return { ...generateFloor(content, options, dice, 1, {}, routeSeed), routeSeed };
  },
  route: routeOf,
  begin,
  boards: {
    reserved: ['bug', 'torch'],
    lacks: (_, kinds) =>
      kinds.includes(STAIRS)
        ? undefined
        : 'stairs: add the line "> = stairs", and put a > on one of its squares',
  },
  commands: {
    move: unlessChoosing(move),
    wait: unlessChoosing(wait),
    attack: unlessChoosing(attack),
    spray: unlessChoosing(unlessForbidden('spray', spray)),
    ability: unlessChoosing(ability),
    use: unlessChoosing(unlessForbidden('use', use), isAtCamp, isAtQuietChest),
    torch: unlessChoosing(unlessForbidden('douse', torch, hasLitTorch), isAtQuietChest),
    throw: unlessChoosing(throwItem),
    pickup: unlessChoosing(pickup),
    interact: unlessChoosing(interact),
    drop: dropUnlessBound,
    choose,
    ...COMMON_COMMANDS,
  },
  extraView: (world) => ({
    sensed: sensedFoes(world).map((foe) => ({ ...appearance(world, foe), sensed: true })),
    marks: marksInSight(world),
    sounds: soundsHeard(world),
    lights: lightsInSight(world),
    ground: groundInSight(world),
  }),
  beforeAction: [armMarks, noteShown],
  afterAction: [
    igniteFromTorch,
    runTriggers,
    updateSightOfFoes,
    routLastFoes,
    keepAbilityOrder,
    winAtTheBottom,
    listen,
    tellStory,
  ],
  endTurn: [noteThreats],
  afterTurn: [creatureTurns, groundTurn, winAtTheBottom],
  afterDanger: [otherCreatureTurns, igniteUnderCreatures, winAtTheBottom],
  newTurn: [
    burnFuel,
    expire,
    spawnStragglers,
    wakeGroups,
    updateSight,
    routLastFoes,
    listen,
    tellStory,
  ],
};
