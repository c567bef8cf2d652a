import type { Dice } from '../core/dice';
import type { Point } from '../core/grid';
import type { Content, Options } from '../engine/defs/content';
import type { Rulebook } from '../engine/rulebook';
import type { Terrain } from '../engine/terrain';
import type { Route, View } from '../engine/view';
import type { World } from '../engine/world';
import type { Placement } from '../systems/spawn';

/** A level's terrain, and what is to be placed on it. Placements get their ids in this order. */
export interface BoardSetup {
  terrain: Terrain;
  player: Point;
  placements: readonly Placement[];
  /** The symbol of its bare ground, if that is not the usual. */
  bare?: string;
  /** For the first level of a campaign: what the rest of it follows from. */
  routeSeed?: number;
}

/** Another way to play a game, with high scores of its own. It is on while its option is not 0. */
export interface GameMode {
  /** "against the clock", and one word for a tab. */
  name: string;
  short: string;
  about: string;
  option: string;
  /** The option's value in the menu, and the one with which a run that was won is carried on. */
  offered: number;
  afterWin?: number;
}

/** What the front ends may know of a game. */
export interface GameFacts {
  hasMap: boolean;
  /** Which set of letters is in force. */
  keyLayout: 'standard' | 'quest' | 'arena';
  /** An attack is a blow and the blow in return, and is repeated until one side falls. */
  fightsAreExchanges?: true;
  /** The attack key also walks up to foes, and exploring takes items and opens chests. */
  automatesRoutine?: true;
  /** Foes show their intent, and the risk counts all that could hurt, not only what is in sight. */
  showsIntents?: true;
  mode?: GameMode;
}

export interface Game extends Rulebook {
  facts: GameFacts;
  /** The fields of the view that only some games have. */
  extraView?(world: World): Partial<View>;
  route?(world: World): Route | undefined;
  playerKind(options: Options): string;
  /** Throws an InputError if the options cannot be met. */
  generate(content: Content, options: Options, dice: Dice): BoardSetup;
  /** Runs once, when the board is set. */
  begin?(world: World, isBoard: boolean): void;
  /** Present if the game can be played on a board that a player wrote. */
  boards?: {
    /** Kinds that may not be placed. */
    reserved: readonly string[];
    /** What the board lacks, if anything. */
    lacks(content: Content, kinds: readonly string[]): string | undefined;
  };
}

export const foesLeft = (world: World): number => world.entities.count('foe');

export function lacksFoe(content: Content, kinds: readonly string[]): string | undefined {
  return kinds.some((kind) => content.creatures[kind]) ? undefined : 'a foe';
}
