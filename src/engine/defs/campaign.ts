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
  vocabulary,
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
  'Loot, lamps, traps and lone creatures. What does not fit on the floor is left out.',
  fields({
    kind: idIn('creatures', 'items', 'features'),
    count: span(0, 50),
    where: optional(
      // prettier-ignore
      oneOf('place', ['start', 'treasure', 'stairs', 'middle', 'fights', 'group', 'nooks', 'posts']),
      "Along the player's way by default. `stairs` are the guarded ones, and `middle` is the first fight. A `group` keeps together, `nooks` are corners, and `posts` light each fight and each flight of stairs.",
    ),
    on: optional(idIn('materials'), 'It stands on this while any is free'),
  }),
);
export type SpawnDef = v.InferOutput<typeof spawn>;
const spawns = list(spawn, 0, MAX_LINES);

const groundKind = vocabulary('ground', {
  water: 'In or beside deep water',
  bridge: 'On or beside a bridge',
  doorway: 'In a gap one square wide, or beside a door',
  cover: 'Beside a pillar, a tree, a barrel or the end of a wall',
  lamp: 'Within 2 squares of a light',
  drop: 'Beside a chasm or lava',
  corner: 'With wall on most sides',
  open: 'With nothing solid beside it',
});
export type GroundKind = v.InferOutput<typeof groundKind>;

export const member = about(
  'A member takes the free square that fits best, even if none fits well.',
  fields({
    kind: idIn('creatures', 'items', 'features'),
    at: optional(list(groundKind, 1, 4), 'The ground that it wants, best first'),
    on: optional(idIn('materials'), 'It stands in this, laid there if need be'),
    of: optional(
      idIn('creatures', 'items', 'features'),
      'The earlier member that `range`, `side` and `lineOfFire` refer to; the leader by default',
    ),
    range: optional(span(1, 6), 'Squares from that member; 1 to 2 by default'),
    side: optional(
      oneOf('side', ['front', 'back']),
      "Nearer to the player's start than that member, or further",
    ),
    lineOfFire: flag('A clear row, column or diagonal to that member'),
    otherwise: optional(idIn('creatures'), 'Replaces a swimmer that finds no water'),
    perks: optional(list(idIn('perks'), 0, 4)),
  }),
);
export type MemberDef = v.InferOutput<typeof member>;
const members = list(member, 0, 8);

export const group = about(
  'Foes that wait and wake together.',
  fields({
    leader: about(
      'Placed first, never left out, and the first to be made elite. A floor prefers groups whose leader finds its ground.',
      member,
    ),
    members: about('With fewer foes, as on easy, the last are left out', members),
    reserves: optional(
      members,
      'Added in order with more foes, as on hard; by default, copies of the last member',
    ),
    props: optional(members, 'Lights, traps and loot that belong to the fight'),
    floors: optional(
      floorNames,
      "Makes its leader a named foe, whom the route may put on one of these floors in place of the floor's own group",
    ),
    post: optional(
      oneOf('post', ['way', 'stairs']),
      'It only bars the way, or only guards the stairs. A boss always guards them.',
    ),
  }),
);
export type GroupDef = v.InferOutput<typeof group>;
const groups = list(idIn('groups'), 0, MAX_LINES);

const patchPlace = oneOf('place', ['nooks', 'obstacles', 'corners', 'walls', 'banks']);
export type PatchPlace = v.InferOutput<typeof patchPlace>;

export const patch = fields({
  kind: about('A material, or a tile such as "chasm"', id),
  count: span(0, 20),
  size: about('In squares', span(1, 100)),
  where: optional(
    patchPlace,
    'By default, or with no such place, mostly near the fights. `nooks` are corners, and `banks` are beside deep water.',
  ),
});
export type PatchDef = v.InferOutput<typeof patch>;
const patches = list(patch, 0, 12);

export const floor = fields({
  name,
  arrival: about('Shown on arrival', description),
  shape: about('The generator that draws it', shape),
  ground: about("A tile's key", glyph),
  wall: about("A tile's key", glyph),
  obstacle: about("A tile's key", glyph),
  groups: optional(groups, 'Its fights are drawn from these'),
  fights: optional(
    whole(1, 3),
    "How many, counting the stairs' guard and a set piece with foes; 2 by default",
  ),
  spawns,
  finds: about(
    'What may lie about; list a kind twice to allow two',
    list(idIn('items', 'features'), 0, MAX_LINES),
  ),
  patches: optional(patches),
  elites: optional(elites, 'How many elite traits its foes share, leaders first'),
  setPieces: optional(span(0, 4)),
  findCount: about('How many `finds` lie about', whole(0, MAX_LINES)),
  treasure: about('What its chest may offer', items),
  relics: optional(whole(0, 6), "How many of a chest's offers are relics"),
  treasureGold: gold,
  camp: flag('A camp lies below it'),
});
export type FloorDef = v.InferOutput<typeof floor>;

export const branch = fields({
  ...floor.entries,
  depth: about('At most 7, since the stairs fork no deeper', whole(2, 20)),
});

export const floorChange = about(
  'A change to a floor, shown on the stairs.',
  fields({
    name,
    description,
    depths: optional(depths),
    notOn: optional(floorNames, 'Floors, by name'),
    patches: optional(patches, "Added to the floor's"),
    spawns: optional(spawns, "Added to the floor's"),
    groups: optional(groups, "They replace the floor's own, except a boss"),
    guarded: flag('The reward goes on the guarded stairs'),
    without: optional(
      list(idIn('creatures', 'items', 'features', 'materials'), 0, MAX_LINES),
      "Left out of the floor's own spawns, patches and finds, and of its groups' props and materials",
    ),
    foes: optional(whole(0, 500), "Each group's size, as a percentage"),
    elites: optional(elites, "Added to the floor's"),
    foePerk: optional(idIn('perks'), 'For every ordinary foe'),
    playerPerk: optional(idIn('perks'), 'For the player, while on the floor'),
  }),
);
export type FloorChange = v.InferOutput<typeof floorChange>;

export const setPiece = about(
  "A small [board](boards.md) that is set into a floor, turned or mirrored. Its `@` is the way in, on an edge. It is seldom placed if it is much larger than 5 by 4, or if an open square needs a diagonal step to reach. Its foes replace the floor's first group.",
  fields({
    depths,
    onlyOn: optional(floorNames, 'Floors, by name'),
    rows: list(text(MAX_PIECE_SIDE), 1, MAX_PIECE_SIDE),
    legend: optional(table(text(70), glyph), 'As on a board'),
  }),
);
export type SetPieceDef = v.InferOutput<typeof setPiece>;

export const camp = fields({
  staples: about('Always on sale, and never sold out', list(idIn('items'), 0, 6)),
  wares: about('What else may be on sale, except gear that the player has', items),
  wareCount: about('How many `wares` are on sale', whole(0, 6)),
  lateWares: optional(items, 'From the second camp on, one of these is on sale too'),
  relics: optional(whole(0, 6), 'How many are on sale'),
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
  pension: about('The percentage of gold kept on retiring', percent),
});
export type CampDef = v.InferOutput<typeof camp>;

const difficulty = fields({
  health: about("Added to the player's", whole(-200, 200)),
  resolve: about("Added to the player's", whole(-MAX_RESOLVE, MAX_RESOLVE)),
  foes: about("Each group's size, as a percentage", whole(0, 500)),
  items,
});
export type DifficultyDef = v.InferOutput<typeof difficulty>;

const story = fields({
  kind: about("The feature, one to a floor, on which that depth's line is found", idIn('features')),
  lines: list(description, 0, 20),
  endings: about('Added to the last words of a run, by how it ended', table(description)),
});

export const campaign = fields({
  floors: about('The usual floor of each depth', list(floor, 1, 20)),
  branches: optional(table(branch), 'Other floors that a depth may be'),
  twists: optional(
    table(floorChange),
    'Each staircase gets one. With none, the stairs do not fork.',
  ),
  rewards: optional(table(floorChange), 'Each staircase gets one'),
  ordeals: about('Each is played with all those before it', list(floorChange, 0, 20)),
  groups: optional(table(group)),
  setPieces: optional(table(setPiece)),
  story,
  camp,
  difficulties: table(difficulty),
  treasureChoices: about('Items on offer in a chest', whole(1, 6)),
  stragglers: about(
    'Foes that climb the stairs, with `after` and `every` in turns',
    fields({ kind: idIn('creatures'), after: turns, every: turns, limit: population }),
  ),
});
export type CampaignDef = v.InferOutput<typeof campaign>;
