import { type Board, BoardError, layOut } from '../content/board';
import { currentBoard } from '../content/board/successors';
import type { Content, Options } from '../engine/defs/content';
import { Level } from '../engine/level';
import { Terrain } from '../engine/terrain';
import { type Streams, World } from '../engine/world';
import { updateSight } from '../systems/perception/sight';
import { populate, spawnPlayer } from '../systems/spawn';
import type { BoardSetup, Game } from './game';

/** Throws a BoardError if the game cannot be played on this board. */
export function layoutOfBoard(game: Game, content: Content, board: Board): BoardSetup {
  if (!game.boards) throw new BoardError(`${content.name} cannot be played on a board`);
  const { width, height, tiles, player, placements } = layOut(
    currentBoard(board, content).board,
    content,
    game.boards.reserved,
  );
  const lacking = game.boards.lacks(
    content,
    placements.map(({ kind }) => kind),
  );
  if (lacking) throw new BoardError(`a board for ${content.name} needs ${lacking}`);
  const grid = { width, height, wraps: content.rules.wraps };
  const terrain = new Terrain(grid, content.tiles, tiles);
  // What swims is drawn where it swims, with no way to draw the water too.
  const water = Object.keys(content.tiles).find((symbol) => content.tiles[symbol]?.water);
  for (const { kind, at } of placements)
    if (water && content.creatures[kind]?.swims) terrain.set(at, water);
  return { terrain, player, placements };
}

/** The world at a run's first move. */
export function createWorld(
  game: Game,
  content: Content,
  options: Options,
  dice: Streams,
  board?: Board,
): World {
  const layout = board
    ? layoutOfBoard(game, content, board)
    : game.generate(content, options, dice.generation);
  const world = new World(
    content,
    options,
    dice,
    new Level(layout.terrain, content.materials, layout.bare),
  );
  if (layout.routeSeed !== undefined) world.progress.routeSeed = layout.routeSeed;
  spawnPlayer(world, game.playerKind(options), layout.player);
  populate(world, layout.placements);
  game.begin?.(world, board !== undefined);
  updateSight(world);
  return world;
}
