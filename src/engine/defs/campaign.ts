/** The floors, camps and difficulties of a campaign. */
import type * as v from 'valibot';
import {
  about,
  description,
  fields,
  flag,
  glyph,
  gold,
  id,
  idIn,
  list,
  MAX_FIGURE,
  MAX_RESOLVE,
  name,
  oneOf,
  optional,
  percent,
  population,
  span,
  table,
  text,
  turns,
  whole,
} from './schema-parts';

const MAX_LINES = 60;
const MAX_PIECE_SIDE = 13;
const items = list(idIn('items'), 0, MAX_LINES);
const elites = whole(0, 20);
const depths = span(1, 20);
const floorNames = list(name, 0, 20);

// prettier-ignore
const shape = oneOf('shape', [
  'village', 'undercroft', 'drains', 'strongrooms', 'warrens', 'hive', 'temple', 'caldera',
  'granary', 'grotto', 'crypt', 'mine', 'roost', 'foundry',
]);
export type FloorShape = v.InferOutput<typeof shape>;

export const spawn = about(
  'What does not fit on the floor is left out.',
  fields({
    kind: idIn('creatures', 'items', 'features'),
    count: span(0, 50),
    where: optional(
      oneOf('place', ['start', 'treasure', 'stairs', 'middle', 'group', 'nooks', 'posts']),
      "Anywhere away from the start, if not given. A `group` keeps together. `nooks` and lamp `posts` are the shape's.",
    ),
    on: optional(idIn('materials'), "One of the shape's, on which it stands while any is free"),
  }),
);
export type SpawnDef = v.InferOutput<typeof spawn>;
const spawns = list(spawn, 0, MAX_LINES);

const patchPlace = oneOf('place', ['nooks', 'obstacles', 'corners', 'walls', 'banks']);
export type PatchPlace = v.InferOutput<typeof patchPlace>;

export const patch = fields({
  kind: about('A material, or a tile such as "chasm"', id),
  count: about('How many patches', span(0, 20)),
  size: about('The squares in each', span(1, 100)),
  where: optional(
    patchPlace,
    'Anywhere, if not given or if the floor has no such place. `banks` are beside deep water.',
  ),
});
export type PatchDef = v.InferOutput<typeof patch>;
const patches = list(patch, 0, 12);

export const floor = fields({
  name,
  arrival: about('Told to the player on arriving', description),
  shape: about('The generator that draws it', shape),
  ground: about('The key of its ground tile', glyph),
  wall: about('The key of its wall tile', glyph),
  obstacle: about('The key of its obstacle tile', glyph),
  spawns,
  finds: about(
    'What may lie about. A kind that is listed twice may come twice.',
    list(idIn('items', 'features'), 0, MAX_LINES),
  ),
  patches: optional(patches),
  elites: optional(elites, 'How many elite traits its ordinary foes share'),
  setPieces: optional(span(0, 4), 'How many set pieces it has'),
  findCount: about('How many of the `finds` lie about', whole(0, MAX_LINES)),
  treasure: about('What its chest may offer', items),
  treasureGold: about('The gold in its chest', gold),
  sunless: flag('It is dark at every hour'),
  camp: flag('A camp lies below it'),
});
export type FloorDef = v.InferOutput<typeof floor>;

export const branch = fields({
  ...floor.entries,
  depth: about('From 2 to 7, since the stairs fork to no other depth', whole(2, 20)),
});

export const floorChange = about(
  'A change to a floor. Its name and description are shown on the stairs.',
  fields({
    name,
    description,
    depths: optional(depths, 'The depths that it suits'),
    notOn: optional(floorNames, 'The names of floors that it does not suit'),
    patches: optional(patches, "Added to the floor's"),
    spawns: optional(spawns, "Added to the floor's"),
    without: optional(
      list(idIn('creatures', 'items', 'features', 'materials'), 0, MAX_LINES),
      "Left out of the floor's own spawns, patches and finds",
    ),
    foes: optional(whole(0, 500), 'Ordinary foes, as a percentage of the usual'),
    elites: optional(elites, "Added to the floor's"),
    foePerk: optional(idIn('perks'), 'For every ordinary foe'),
    playerPerk: optional(idIn('perks'), 'For the player, while on the floor'),
  }),
);
export type FloorChange = v.InferOutput<typeof floorChange>;

export const setPiece = about(
  'A small [board](boards.md) that is set into a floor, turned or mirrored. Its `@` is the way in, on an edge. Every open square must be reachable from there without a diagonal, or it is seldom placed.',
  fields({
    depths: about('The depths that it suits', depths),
    onlyOn: optional(floorNames, 'The names of the only floors that have it'),
    rows: list(text(MAX_PIECE_SIDE), 1, MAX_PIECE_SIDE),
    legend: optional(table(text(70), glyph), 'What each character of the rows stands for'),
  }),
);
export type SetPieceDef = v.InferOutput<typeof setPiece>;

export const camp = fields({
  staples: about('Always on sale, and never sold out', list(idIn('items'), 0, 6)),
  wares: about('What else may be on sale. Gear that the player has is not.', items),
  wareCount: about('How many of the `wares` are on sale', whole(0, 6)),
  trade: about(
    'How prices rise, as percentages of the usual',
    fields({
      perCamp: about('For each camp above this one', whole(0, 500)),
      perSale: about('For each sale of a staple', whole(0, 500)),
    }),
  ),
  rests: about(
    'The player may take one',
    list(fields({ health: whole(0, MAX_FIGURE), resolve: whole(0, MAX_RESOLVE) }), 0, 3),
  ),
  fighters: about('They fight for wagers', list(idIn('creatures'), 0, MAX_LINES)),
  stake: about('The percentage of gold that a wager stakes', percent),
  payout: about('The percentage of fair winnings that is paid', percent),
  pension: about('The percentage of gold that a player who retires keeps', percent),
});
export type CampDef = v.InferOutput<typeof camp>;

const difficulty = fields({
  health: about("Added to the player's", whole(-200, 200)),
  resolve: about("Added to the player's", whole(-MAX_RESOLVE, MAX_RESOLVE)),
  foes: about('Ordinary foes, as a percentage of the spawn tables', whole(0, 500)),
  items,
});
export type DifficultyDef = v.InferOutput<typeof difficulty>;

const story = fields({
  kind: about("The feature, one to a floor, on which that depth's line is found", idIn('features')),
  lines: list(description, 0, 20),
  endings: about('Added to the last words of a run, by how it ended', table(description)),
});

export const campaign = fields({
  floors: about('The usual floor of each depth. A pack names them by number.', list(floor, 1, 20)),
  branches: optional(table(branch), 'Other floors that a depth may be'),
  twists: optional(
    table(floorChange),
    'Each way down draws one. Without any, the stairs do not fork.',
  ),
  rewards: optional(table(floorChange), 'Each way down draws one'),
  ordeals: about('Each is played with all those before it', list(floorChange, 0, 20)),
  setPieces: optional(table(setPiece)),
  story,
  camp,
  difficulties: table(difficulty),
  treasureChoices: about('How many items a chest offers', whole(1, 6)),
  stragglers: about(
    'A `kind` climbs the stairs `after` so many turns on a floor, `every` so many, up to a `limit`',
    fields({ kind: idIn('creatures'), after: turns, every: turns, limit: population }),
  ),
});
export type CampaignDef = v.InferOutput<typeof campaign>;
