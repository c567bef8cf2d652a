/** C6: with the option `streak`, the treasure opens the way to a new and harder board. */
import type { Dice } from '../../core/dice';
import { neighbour } from '../../core/grid';
import type { ActionOf } from '../../engine/actions';
import type { Content, Options } from '../../engine/defs/content';
import { Level } from '../../engine/level';
import type { Command } from '../../engine/rulebook';
import { subject } from '../../engine/subject';
import type { World } from '../../engine/world';
import { chooseCommand } from '../../systems/commands/simple';
import { move } from '../../systems/commands/move';
import { contactOf, relocate } from '../../systems/movement';
import { updateSight } from '../../systems/perception/sight';
import { spawn } from '../../systems/spawn';
import type { BoardSetup } from '../game';
import { countsOn, generateDungeon } from './dungeon';

const isBetweenBoards = (world: World): boolean => world.progress.choices.length > 0;

/** The boards before the first are made and dropped, so that a seed's third is the same however it is reached. */
export function firstBoard(content: Content, options: Options, dice: Dice): BoardSetup {
  const first = Number(options.streak) || 1;
  for (let board = 1; board < first; board++) generateDungeon(content, options, dice, board);
  return generateDungeon(content, options, dice, first);
}

export function beginStreak({ options, progress }: World): void {
  if (options.streak) progress.streak = Number(options.streak) - 1;
}

function offerNextBoard({ content, options, progress }: World, streak: number): void {
  const { traps, enemies, hunters } = countsOn(content, options, streak + 1);
  const holds = {
    trap: traps,
    enemy: enemies - hunters,
    [content.rules.streak?.hunter ?? '']: hunters,
  };
  progress.streak = streak;
  progress.choices = [
    { type: 'deeper', board: streak + 1, holds },
    { type: 'surface', streak },
  ];
}

function goDeeper(world: World, board: number): void {
  const { content, options, dice } = world;
  const { terrain, player, placements } = generateDungeon(content, options, dice.generation, board);
  world.progress.choices = [];
  world.changeLevel(new Level(terrain), player);
  for (const { kind, at } of placements) spawn(world, kind, at);
  updateSight(world);
  const name = `board ${board}`;
  world.emit({ type: 'floor', number: board, name, arrival: `You climb down to ${name}.` });
}

export const moveOrTakeTreasure: Command<ActionOf<'move'>> = {
  ...move,
  refusal: (world, action) =>
    isBetweenBoards(world) ? 'Make your choice first.' : move.refusal?.(world, action),
  perform(world, action) {
    const { player, progress } = world;
    const to = neighbour(world.grid, player.position, action.dir);
    const here = to && progress.streak !== undefined ? world.at(to) : [];
    const treasure = here.find((it) => contactOf(world, it)?.some((effect) => effect.do === 'win'));
    if (!treasure) return move.perform(world, action);
    relocate(world, player, treasure.position);
    world.emit({ type: 'contact', who: subject(world, player), with: subject(world, treasure) });
    offerNextBoard(world, (progress.streak ?? 0) + 1);
  },
};

export const chooseWay = chooseCommand((world, choice) => {
  if (choice.type === 'deeper') goDeeper(world, choice.board);
  else world.end({ status: 'won', how: 'exit' });
});
