import * as v from 'valibot';
import {
  type CampaignDef,
  FLOOR_SHAPES,
  PATCH_PLACES,
  SPAWN_PLACES,
} from '../../engine/defs/campaign';
import { population } from './behaviour';
import { MAX_FIGURE, MAX_RESOLVE } from './combat';
import {
  description,
  exactly,
  fields,
  flag,
  glyph,
  gold,
  id,
  idIn,
  list,
  name,
  oneOf,
  percent,
  span,
  table,
  text,
  turns,
  whole,
} from './parts';

const MAX_LINES = 60;

const items = list(idIn('items'), 0, MAX_LINES);

const spawn = fields({
  kind: idIn('creatures', 'items', 'features'),
  count: span(0, 50),
  where: v.optional(oneOf('place', SPAWN_PLACES)),
  on: v.optional(idIn('materials')),
});

const patches = v.optional(
  list(
    fields({
      kind: id,
      count: span(0, 20),
      size: span(1, 100),
      where: v.optional(oneOf('place', PATCH_PLACES)),
    }),
    0,
    12,
  ),
);
const elites = v.optional(whole(0, 20));
const depths = span(1, 20);
const floorNames = v.optional(list(name, 0, 20));

const everyFloor = {
  name,
  arrival: description,
  shape: oneOf('shape', FLOOR_SHAPES),
  ground: glyph,
  wall: glyph,
  obstacle: glyph,
  spawns: list(spawn, 0, MAX_LINES),
  finds: list(idIn('items', 'features'), 0, MAX_LINES),
  patches,
  elites,
  setPieces: v.optional(span(0, 4)),
  findCount: whole(0, MAX_LINES),
  treasure: items,
  treasureGold: gold,
  sunless: flag,
  camp: flag,
};

const change = fields({
  name,
  description,
  depths: v.optional(depths),
  notOn: floorNames,
  patches,
  spawns: v.optional(list(spawn, 0, MAX_LINES)),
  without: v.optional(list(idIn('creatures', 'items', 'features', 'materials'), 0, MAX_LINES)),
  foes: v.optional(whole(0, 500)),
  elites,
  foePerk: v.optional(idIn('perks')),
  playerPerk: v.optional(idIn('perks')),
});

const MAX_PIECE_SIDE = 13;

const setPiece = fields({
  depths,
  onlyOn: floorNames,
  rows: list(text(MAX_PIECE_SIDE), 1, MAX_PIECE_SIDE),
  legend: v.optional(table(text(70), glyph)),
});

const camp = fields({
  staples: list(idIn('items'), 0, 6),
  wares: items,
  wareCount: whole(0, 6),
  trade: fields({ perCamp: whole(0, 500), perSale: whole(0, 500) }),
  rests: list(fields({ health: whole(0, MAX_FIGURE), resolve: whole(0, MAX_RESOLVE) }), 0, 3),
  fighters: list(idIn('creatures'), 0, MAX_LINES),
  stake: percent,
  payout: percent,
  pension: percent,
});

const difficulty = fields({
  health: whole(-200, 200),
  resolve: whole(-MAX_RESOLVE, MAX_RESOLVE),
  foes: whole(0, 500),
  items,
});

export const campaign = exactly<CampaignDef>()(
  fields({
    floors: list(fields(everyFloor), 1, 20),
    branches: v.optional(table(fields({ ...everyFloor, depth: whole(2, 20) }))),
    twists: v.optional(table(change)),
    rewards: v.optional(table(change)),
    ordeals: v.optional(list(change, 0, 20)),
    setPieces: v.optional(table(setPiece)),
    story: v.optional(
      fields({
        kind: idIn('features'),
        lines: list(description, 0, 20),
        endings: table(description),
      }),
    ),
    camp,
    difficulties: table(difficulty),
    treasureChoices: whole(1, 6),
    stragglers: fields({ kind: idIn('creatures'), after: turns, every: turns, limit: population }),
  }),
);
