/** Tiles, and the materials that lie on them. */
import type { EffectDef } from './combat';
import type { Hue } from './hues';

/** What flame does to a square. The square is marked first, and catches a turn later. */
export interface BurnDef {
  /** How long its fire lasts. */
  turns: number;
  /** Every square of its kind that joins it catches at once. */
  whole?: boolean;
  /** What happens to whoever stands there as it catches. */
  effects?: EffectDef[];
  /** The material that lies there once fire and smoke are gone. */
  leaves?: string;
}

/** What tiles and materials alike may do. */
export interface SquareRules {
  /** How far it lights its surroundings. */
  glow?: number;
  /** What happens to whoever is on it as a turn ends. Wary creatures keep off. */
  eachTurn?: EffectDef[];
  burns?: BurnDef;
}

export interface TileDef extends SquareRules {
  name: string;
  /** Two columns wide. */
  glyph: string;
  ascii: string;
  /** `glyph` is cut out of a solid square, as a window is out of a wall. */
  filled?: boolean;
  hue: Hue;
  description?: string;
  blocksWalking?: boolean;
  /** Blocks flight, spray and arrows too. */
  blocksSight?: boolean;
  water?: boolean;
  /** The symbol of the tile that it turns into when it is stepped on, as a door does. */
  opensTo?: string;
  /** The symbol of the tile that fire leaves. The floor's bare ground, if not given. */
  burnsTo?: string;
  /** A foe that is shoved in is gone, with its gold. */
  swallows?: boolean;
  /** Walking into it rolls it down a line, as this attack. In a fire, it bursts where it is. */
  kicked?: string;
}

export interface MaterialDef extends SquareRules {
  name: string;
  description: string;
  /** One ASCII character. */
  glyph: string;
  hue: Hue;
  /** What happens to whoever steps into it. */
  contact?: EffectDef[];
  /** The faction that does not feel it. */
  spares?: string;
  /** Turns until it is gone, or has turned into the material that it `becomes`. */
  lasts?: number;
  becomes?: string;
  /** What a step turns it into. */
  trampled?: string;
  /** It sets light to the squares beside it. */
  flame?: boolean;
  /** It catches even from a torch that is carried into it. */
  volatile?: boolean;
  /** It cannot burn or be covered, and puts out a torch that lands in it. */
  douses?: boolean;
  /** Blocks sight and arrows. */
  veils?: boolean;
  /** Hides whoever stands still in it without a light. */
  hides?: boolean;
  /** A shove slides on across it. */
  slippery?: boolean;
}
