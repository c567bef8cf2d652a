/** Tiles, and the materials that lie on them. */
import * as v from 'valibot';
import { effects } from './combat';
import {
  about,
  description,
  fields,
  flag,
  glyph,
  hue,
  id,
  idIn,
  matching,
  name,
  optional,
  turns,
  whole,
} from './schema-parts';

export const burns = about(
  'A square is marked first, and catches fire a turn later.',
  fields({
    turns: about('How long its fire lasts', whole(1, 20)),
    whole: flag('All joined squares of its kind catch at once'),
    effects: optional(effects, 'Done to whoever is there as it catches'),
    leaves: optional(idIn('materials'), 'Left after the fire and smoke'),
  }),
);
export type BurnDef = v.InferOutput<typeof burns>;

const anySquare = {
  glow: optional(whole(1, 3), 'Light radius'),
  eachTurn: optional(effects, 'Done to whoever is there as a turn ends. Wary creatures keep off.'),
  burns: optional(burns),
};

const twoColumns = v.pipe(
  v.string('must be text in quotes'),
  v.maxLength(2, 'must be at most two characters long'),
  v.check((it) => !/\p{C}/u.test(it), 'must have no control characters'),
);

export const tile = about(
  "A tile's key is one character. Patches and boards use its name instead, in lower case with hyphens. A shipped tile keeps its `name`, `blocksWalking` and `water`, since the floors depend on them.",
  fields({
    name,
    glyph: about('Two columns, in any script', twoColumns),
    ascii: about('Two columns, in ASCII', matching(/^[ -~]{1,2}$/, 'one or two ASCII characters')),
    hue,
    description: optional(description),
    filled: flag('The glyph is cut out of a solid square'),
    blocksWalking: flag(),
    blocksSight: flag('Blocks flight, spray and arrows too'),
    water: flag('Swimmers live in it'),
    opensTo: optional(glyph, 'The key of the walkable tile that a step turns it into'),
    burnsTo: optional(
      glyph,
      "The key of the walkable tile that fire leaves; the floor's ground by default",
    ),
    swallows: flag('A foe that is shoved in is gone, with its gold'),
    kicked: optional(
      idIn('attacks'),
      'Walking into it rolls it down a line, as this attack. In a fire it bursts.',
    ),
    ...anySquare,
  }),
);
export type TileDef = v.InferOutput<typeof tile>;

export const material = about(
  'A material lies on a tile.',
  fields({
    name,
    description,
    glyph,
    hue,
    contact: optional(effects, 'Done to whoever steps in'),
    spares: optional(id, 'The faction spared'),
    lasts: optional(turns, 'Turns until it is gone'),
    becomes: optional(idIn('materials'), 'What it then turns into'),
    trampled: optional(idIn('materials'), 'What a step turns it into'),
    flame: flag('Sets its neighbours alight'),
    volatile: flag('Catches fire even from a carried torch'),
    douses: flag('Cannot burn or be covered, and puts out a torch that lands in it'),
    veils: flag('Blocks sight and arrows'),
    hides: flag('Hides whoever keeps still in it without a light'),
    slippery: flag('A shove slides on across it'),
    ...anySquare,
  }),
);
export type MaterialDef = v.InferOutput<typeof material>;
