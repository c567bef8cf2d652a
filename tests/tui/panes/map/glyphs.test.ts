import { shippedContent } from '../../../../src/content/assets';
import type { Content } from '../../../../src/engine/defs/content';
import {
  largePictureOf,
  MAP_SIGNS,
  pairOf,
  pictureOf,
  signOf,
} from '../../../../src/presenter/glyphs';
import { surfaceOf } from '../../../../src/tui/panes/map/terrain';
import { inConsoleFont } from '../../../../src/tui/kit/terminal/cells';

const GAMES = ['bugs', 'crawl', 'quest', 'descent'];
const LETTER = /\p{L}/u;

/** The names that share a picture with another. */
function clashes(pictures: (readonly [name: string, picture: string])[]) {
  const groups = new Map<string, Set<string>>();
  for (const [name, picture] of pictures)
    groups.set(picture, (groups.get(picture) ?? new Set()).add(name));
  return [...groups]
    .filter(([, names]) => names.size > 1)
    .map(([picture, names]) => `${picture} ${[...names]}`);
}

/** The creatures of each floor: whatever its definition names, and whatever those name in turn. */
function casts(content: Content): string[][] {
  const kinds = Object.keys(content.creatures);
  const named = (def: unknown) =>
    kinds.filter((kind) => JSON.stringify(def).includes(`"kind":"${kind}"`));
  if (!content.campaign) return [kinds.filter((kind) => content.creatures[kind].glyph !== '@')];
  const { floors, branches = {} } = content.campaign;
  return [...floors, ...Object.values(branches)].map((floor) => {
    const { stragglers, twists, setPieces = {} } = content.campaign;
    const depth = floor.depth ?? floors.indexOf(floor) + 1;
    const guests = Object.values(setPieces)
      .filter(({ depths }) => depths[0] <= depth && depth <= depths[1])
      .flatMap(({ legend }) => Object.values(legend).map((it) => ({ kind: it.split('-on-')[0] })));
    const cast = new Set(named([floor, stragglers, twists, guests, content.features]));
    for (const kind of cast) for (const other of named(content.creatures[kind])) cast.add(other);
    return [...cast];
  });
}

/** What a sign stands for. A material or a feature of a new sort is a sort by itself. */
function sortOf(content: Content, kind: string): string {
  const { category } = content.items[kind] ?? {};
  if (category) return { spray: 'supply', vitality: 'supply' }[category] ?? category;
  const sorts = {
    light: ['lamp', 'lit-brazier', 'embers', 'campfire', 'candle'],
    unlit: ['brazier', 'spent-brazier', 'cold-vent'],
    trap: ['trap', 'glue', 'set-caltrops'],
    gold: ['coins', 'purse'],
    container: ['chest', 'cage', 'kennel', 'cask'],
    shrine: ['shrine', 'altar', 'spring'],
  };
  return Object.keys(sorts).find((sort) => sorts[sort].includes(kind)) ?? kind;
}

describe.each(
  GAMES.flatMap((game) => [
    [game, 'full'],
    [game, 'ascii'],
  ]),
)('%s in %s glyphs', (game, glyphs) => {
  const content = shippedContent(game);
  const objects = Object.keys({ ...content.features, ...content.items, ...content.materials });
  const things = objects.map((kind) => [kind, pairOf(content, kind, glyphs)] as const);
  // Things of one sort share a sign, and the sidebar names them.
  const sorts = things.map(([kind, pair]) => [sortOf(content, kind), pair] as const);
  // Tiles that play alike may look alike.
  const tiles = Object.values(content.tiles).map((tile) => {
    const rules = [
      tile.blocksWalking,
      tile.water,
      tile.opensTo,
      tile.kicked,
      surfaceOf(tile) === 'molten',
    ];
    return [`tile ${rules.map(Boolean)}`, pictureOf(tile, glyphs)] as const;
  });

  test('no two sorts of thing that can meet differ by colour alone', () => {
    for (const cast of casts(content)) {
      // A disguise is meant to look the same.
      const creatures = cast.map((kind) => content.creatures[kind].disguise ?? kind);
      const drawn = creatures.map((kind) => [kind, pairOf(content, kind, glyphs)] as const);
      expect(clashes([...tiles, ...sorts, ...drawn])).toEqual([]);
    }
  });

  test('letters are creatures, and nothing else is, but for the traditional ones of the Crawl', () => {
    const lettered = [...tiles, ...things].filter(([, picture]) => LETTER.test(picture));
    expect(lettered.map(([name]) => name)).toEqual(game === 'crawl' ? ['trap', 'treasure'] : []);
    const creatures = casts(content).flat();
    expect(creatures.filter((kind) => !LETTER.test(signOf(content, kind, glyphs)))).toEqual([]);
  });

  test('every picture fills its square', () => {
    for (const tile of Object.values(content.tiles))
      expect(largePictureOf(tile, glyphs).map((row) => row.length)).toEqual([4, 4]);
    for (const [, pair] of [...things, ...tiles])
      expect(pair).toMatch(glyphs === 'full' ? /^..$/ : /^[ -~]{2}$/);
  });
});

describe('across all five games', () => {
  const contents: Content[] = [...GAMES, 'arena'].map((game) => shippedContent(game));
  const signs = contents.flatMap((content) =>
    Object.keys({ ...content.items, ...content.features })
      .map((kind) => [sortOf(content, kind), signOf(content, kind)] as const)
      // Dungeon Crawl keeps its traditional letters.
      .filter(([, sign]) => content.name !== 'Dungeon Crawl' || !LETTER.test(sign)),
  );
  const creatures = contents.flatMap((content) =>
    Object.entries(content.creatures)
      .filter(([, { glyph }]) => glyph !== '@')
      .map(([kind, { glyph }]) => [kind, glyph] as const),
  );

  test('a sign has one meaning, and a thing has one sign', () => {
    expect(clashes(signs)).toEqual([]);
    expect(clashes([...signs, ...creatures].map(([name, sign]) => [sign, name]))).toEqual([]);
  });

  test('nothing is drawn as a digit, or with a sign that warns', () => {
    const ground = contents.flatMap((content) =>
      (['full', 'ascii'] as const).flatMap((glyphs) => [
        ...Object.values(content.tiles).map((tile) => pictureOf(tile, glyphs)),
        ...Object.keys(content.materials ?? {}).map((kind) => pairOf(content, kind, glyphs)),
      ]),
    );
    const { marked, safe, deadly, idle, lastSeen } = MAP_SIGNS;
    const reserved = `0123456789${marked}${safe}${deadly}${idle}${lastSeen}`;
    const drawn = [...ground, ...[...signs, ...creatures].map(([, sign]) => sign)].join('');
    expect([...drawn].filter((sign) => reserved.includes(sign))).toEqual([]);
  });
});

test("the console gets signs that its fonts have, and a player's letters as they are", () => {
  expect(inConsoleFont('♥♥♡ ●○ ►◄ ▀▄ ┌─┐ ↖… Жé')).toBe('♦♦· ●o ▶◀ ██ ┌─┐ \\~ Жé');
});
