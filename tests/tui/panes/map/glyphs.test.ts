import { readAsset, shippedContent } from '../../../../src/content/assets';
import type { Content } from '../../../../src/engine/defs/content';
import { largePictureOf, pairOf, pictureOf, signOf } from '../../../../src/presenter/glyphs';
import { surfaceOf } from '../../../../src/tui/panes/map/terrain';
import { inConsoleFont } from '../../../../src/tui/kit/terminal/console-font';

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

describe.each(
  GAMES.flatMap((game) => [
    [game, 'full'],
    [game, 'ascii'],
  ]),
)('%s in %s glyphs', (game, glyphs) => {
  const content = shippedContent(game);
  const objects = Object.keys({ ...content.features, ...content.items, ...content.materials });
  const things = objects.map((kind) => [kind, pairOf(content, kind, glyphs)] as const);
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

  test('no two things that can meet differ by colour alone', () => {
    for (const cast of casts(content)) {
      // A disguise is meant to look the same.
      const creatures = cast.map((kind) => content.creatures[kind].disguise ?? kind);
      const drawn = creatures.map((kind) => [kind, pairOf(content, kind, glyphs)] as const);
      expect(clashes([...tiles, ...things, ...drawn])).toEqual([]);
    }
  });

  test('letters are creatures, and nothing else is, but for the traditional ones of the Crawl', () => {
    const lettered = [...tiles, ...things].filter(([, picture]) => LETTER.test(picture));
    expect(lettered.map(([name]) => name)).toEqual(
      game === 'crawl' ? ['trap', 'treasure', 'torch'] : [],
    );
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

test('a kind is redrawn without a change to its content, unless a pack has drawn it', () => {
  const old = shippedContent('descent');
  expect([old.features.trap.glyph, signOf(old, 'trap')]).toEqual(['T', '^']);
  const packed = { ...old, features: { trap: { ...old.features.trap, glyph: '7' } } };
  expect(signOf(packed, 'trap')).toBe('7');
});

test('the table of glyphs names only kinds that there are', () => {
  const contents = GAMES.map(shippedContent);
  for (const [name, kinds] of Object.entries(readAsset('glyphs.json').kinds)) {
    const known = contents
      .filter((it) => it.name === name)
      .flatMap((it) => Object.keys({ ...it.creatures, ...it.items, ...it.features }));
    expect(known).toEqual(expect.arrayContaining(Object.keys(kinds)));
  }
});

test("the console gets signs that its fonts have, and a player's letters as they are", () => {
  expect(inConsoleFont('♥♥♡ ●○ ►◄ ▀▄ ┌─┐ ↖… Жé')).toBe('♦♦· ●o ▶◀ ██ ┌─┐ \\~ Жé');
});
