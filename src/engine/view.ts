/** All that the player knows. The screen, the bots and the agent protocol see nothing else. */
import type { Grid, Point } from '../core/grid';
import type { Action } from './actions';
import type { Destination } from './components';
import type { BehaviourDef } from './defs/behaviour';
import type { TileDef } from './defs/ground';
import type { Hue } from './defs/hues';
import type { Phase } from './defs/rules';
import type { CarriedItem, Ending, GameEvent, RunStatus, Sound } from './events';

export type { Destination };

/** What an individual has beyond its kind. */
export interface StatusesAndPerks {
  /** Ids, for `statusDef`, and the turns left of those that run out. */
  statuses?: string[];
  statusTurns?: Record<string, number>;
  perks?: string[];
  /** Those of its perks that are elite traits. */
  elite?: string[];
}

export interface EntityView extends StatusesAndPerks {
  id: number;
  kind: string;
  x: number;
  y: number;
  foe?: true;
  /** A named foe's name. */
  name?: string;
  health?: number;
  maxHealth?: number;
  /** Of a boss with stages, how many it has begun. */
  stage?: number;
  stunned?: boolean;
  grounded?: true;
  /** The kinds of the items that a foe carries. */
  carrying?: string[];
  gold?: number;
  /** It has not noticed the player, and can be ambushed. */
  unaware?: true;
  afraid?: true;
  /** It has just lost a turn, and cannot be stunned until it has had one. */
  steadied?: true;
  /** The attack that it has marked for its next turn. */
  announced?: string;
  /** A torch that lies burning. */
  lit?: true;
  leadsTo?: Destination;
  /** It is not seen, but is near enough to strike or has marked a square in sight. */
  sensed?: true;
}

/** From the least grave to the most. */
// prettier-ignore
export const INTENT_TYPES = ['idle', 'wander', 'flee', 'approach', 'support', 'mark', 'attack'] as const;

/** The gravest thing that a foe may do before the player acts again, if they wait out the turn. */
export interface Intent {
  type: (typeof INTENT_TYPES)[number];
  /** The attack that it makes or marks. Absent if the harm comes another way, as from spikes. */
  attack?: string;
  /** The creature that it attacks, if that is not the player. */
  on?: number;
  /** The behaviour at work, which tells healing from calling, say. */
  behaviour?: BehaviourDef['do'];
  /** It "will" do this, whatever the dice and its disguise. Otherwise it "may". */
  certain: boolean;
  /** The chance that it does the player any harm. */
  hit: number;
  /** The most that it could take in all. */
  health: number;
  resolve: number;
  /** It could end the run, counting what those that act before it could do. */
  kills: boolean;
  /** There was too much to work out, and the figures are upper bounds. */
  bound?: true;
}

/** Figures include items. */
export interface PlayerView extends StatusesAndPerks {
  id: number;
  kind: string;
  x: number;
  y: number;
  health?: number;
  maxHealth?: number;
  resolve?: number;
  maxResolve?: number;
  mist?: boolean;
  gold?: number;
  attack?: number;
  defence?: number;
  strength?: number;
  weight?: number;
  /** Whether the torch is lit, where it can be doused. */
  torch?: boolean;
  /** Turns until the ability is ready, and for which the player stays vanished. */
  abilityIn?: number;
  hiddenFor?: number;
  /** An ability keeps its `slot`, which gives it its key, for as long as it is held. */
  abilities?: { id: string; readyIn: number; slot?: number }[];
  fuel?: number;
  maxFuel?: number;
  /** In the order that they were taken. */
  boons?: string[];
  relics?: string[];
  inventory: CarriedItem[];
}

/** Chances of how a fight to the finish ends. They are 0 or 1 only when that is exact. */
export interface FightOdds {
  win: number;
  tie: number;
  lose: number;
}

export type Choice =
  | {
      type: 'opponent';
      kind: string;
      health: number;
      strength: number;
      purse: number;
      odds: FightOdds;
    }
  | { type: 'reward'; kind: string }
  | { type: 'boon'; kind: string; family: string }
  | { type: 'ware'; kind: string; price: number }
  | { type: 'rest'; health: number; resolve: number }
  | { type: 'retire'; gold: number }
  /** The next board of a streak, and the end of the streak. */
  | { type: 'deeper'; board: number; holds: Record<string, number> }
  | { type: 'surface'; streak: number }
  | { type: 'leave' };

export type Opponent = Extract<Choice, { type: 'opponent' }>;

export interface Floor {
  number: number;
  of: number;
  name: string;
  /** At the camp below that floor. */
  camp?: true;
  twist?: string;
  reward?: string;
  /** The kind of the named foe that it began with. */
  foe?: string;
  /** It is a board, won by taking its stairs. */
  board?: true;
}

/** For each depth from the first, the floors on offer. The one behind the guarded stairs is first. */
export type Route = Destination[][];

/** A square on which an announced attack will land. */
export interface Mark {
  x: number;
  y: number;
  attack: string;
  /** The creature that made it, which is in `entities` or `sensed`. Fire has none. */
  by?: number;
}

/** A square that holds a material. */
export interface GroundView {
  x: number;
  y: number;
  kind: string;
  /** Turns left, if it does not last. */
  turns?: number;
}

export interface LightView {
  x: number;
  y: number;
  radius: number;
  hue: Hue;
}

export interface Bout {
  number: number;
  of: number;
  /** Present while the bout is being fought. */
  purse?: number;
}

export interface View {
  game: string;
  /** Turns completed. */
  turn: number;
  actionsLeft: number;
  status: RunStatus;
  ending?: Ending;
  phase: Phase;
  phaseEndsIn?: number;
  dark: boolean;
  choices: readonly Choice[];
  map: Grid;
  player: PlayerView;
  entities: EntityView[];
  /** The foes that are out of sight but could hurt the player this turn, on their true squares. */
  sensed?: EntityView[];
  /** In games that are won by felling every foe. */
  foesLeft?: number;
  /** When going deeper: the boards won in a row. */
  streak?: number;
  /** Against the clock: the turns until the run ends. */
  turnsLeft?: number;
  bout?: Bout;
  floor?: Floor;
  marks?: Mark[];
  ground?: GroundView[];
  /** The sources of light in sight, the torch in hand among them. */
  lights?: LightView[];
  /** What can be heard but not seen. */
  sounds?: Sound[];
  legal: Action[];
  events: GameEvent[];
}

/** The board as far as the player knows it. It is live: it changes as the run goes on. */
export interface KnownMap {
  readonly grid: Grid;
  /** As last seen; undefined where unknown or off the board. Coordinates wrap if the board does. */
  tile(x: number, y: number): TileDef | undefined;
  /** The material there, as last seen. */
  material(x: number, y: number): string | undefined;
  /** All of the house that stands on a known square, if one does. For drawing alone. */
  house(x: number, y: number): readonly (Point & { tile: TileDef })[];
  inSight(x: number, y: number): boolean;
  /** For a square in sight: 1 in daylight or at a flame, falling towards 0 at the light's edge. */
  brightness(x: number, y: number): number;
  /** Things seen earlier and now out of sight: on one square, or everywhere in id order. */
  rememberedAt(point: Point): readonly EntityView[];
  remembered(): EntityView[];
}

/** A change in health, mapped to its chance as a fraction in lowest terms: {"-10": "1/3"}. */
export type Distribution = Record<string, string>;

export interface AttackOdds {
  attack: string;
  /** Whether it could be made from where the two stand now. */
  inReach: boolean;
  /** The chance that it lands, as a fraction, counting any mist or grounding. */
  hit: string;
  /** Against one who dodges: the chance that it hits and is not dodged. */
  undodged?: string;
  /** For a flight that is bound to fail: the chance of the one after it. */
  afterwards?: string;
  health: Distribution;
}

export interface Odds extends Partial<FightOdds> {
  target: number;
  /** Each attack that the player has for this target, and each that it has for the player. */
  attacks: AttackOdds[];
  threats: AttackOdds[];
  /** The rest is for games in which a fight is an exchange of blows. */
  attack?: Distribution;
  counter?: Distribution;
  /** What the whole fight is expected to take: the player's health, and exchanges. */
  cost?: number;
  exchanges?: number;
  /** The chance that the run's time is up before either side falls. */
  unfinished?: number;
  /** Neither side can ever fall. */
  endless?: boolean;
}
