import type { Placement } from '../content/board';
import type { Dice } from '../core/dice';
import type { Point } from '../core/grid';
import type { Content, Options } from '../engine/defs/content';
import type { Rulebook, System } from '../engine/rulebook';
import type { Terrain } from '../engine/terrain';

/** A board that is ready to be peopled. Placements get their ids in this order. */
export interface BoardSetup {
  terrain: Terrain;
  player: Point;
  placements: readonly Placement[];
}

export interface Game extends Rulebook {
  playerKind(options: Options): string;
  /** Throws an InputError if the options cannot be met. */
  generate(content: Content, options: Options, dice: Dice): BoardSetup;
  /** Runs once, when the board is set. */
  begin?: System;
  /** Present if the game can be played on a board that a player wrote. */
  boards?: {
    /** Kinds that may not be placed. */
    reserved: readonly string[];
    /** What the board lacks, if anything. */
    lacks(content: Content, kinds: readonly string[]): string | undefined;
  };
}

export function lacksFoe(content: Content, kinds: readonly string[]): string | undefined {
  return kinds.some((kind) => content.creatures[kind]) ? undefined : 'a foe';
}
