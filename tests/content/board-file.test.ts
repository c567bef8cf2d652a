import fc from 'fast-check';
import { FileError } from '../../src/content/text-file';
import { decodeText } from '../../src/platform/node/store';
import { likeliestGames, parseBoard } from '../../src/run/setup/boards';
import { gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';

const read = (text, game = 'crawl') => parseBoard('b.txt', text, game, gameContent(game));
const ROWS = ['@...T.', '.#E...', '...T.X'];
const CLEAN = ROWS.join('\n');

describe('a board reads the same with', () => {
  const eachRow = (change) => ROWS.map(change).join('\n');
  test.each([
    ['Windows line ends', ROWS.join('\r\n')],
    ['old Mac line ends', ROWS.join('\r')],
    ['blank lines', `\n \n${ROWS.join('\n\n')}\n\t\n`],
    ['trailing and no-break spaces', eachRow((row) => `${row} \xa0\t`)],
    ['uneven indentation', eachRow((row, y) => ['    ', '\t', '\xa0'][y] + row)],
    ['spaces between squares', eachRow((row) => [...row].join(' '))],
    ['tabs between squares', eachRow((row) => [...row].join('\t'))],
    ['indented tabs between squares', eachRow((row) => `\t${[...row].join('\t')}\t`)],
    ['unevenly indented tabs', eachRow((row, y) => '\t'.repeat(y) + [...row].join('\t'))],
    ['two tabs between squares', eachRow((row) => [...row].join('\t\t'))],
    ['commas between squares', eachRow((row) => [...row].join(', '))],
    [
      'its own player and floor',
      `H = player\n0 = empty\n${CLEAN.replace('@', 'H').replaceAll('.', '0')}`,
    ],
    ['its own walls', `${CLEAN.replace('#', 'x')}\nx - a wall`],
    [
      'a legend on one line',
      `Key: 'S' = the player, _: Empty square;\n${CLEAN.replace('@', 'S').replace('.', '_')}`,
    ],
    ['an ellipsis for three dots', CLEAN.replaceAll('...', '…')],
    ['lower-case t, x and e', CLEAN.toLowerCase()],
    ['comments and a code fence', `\`\`\`text\n// mine\n${CLEAN}\n\`\`\``],
    ['a key to the usual characters', `${CLEAN}\n\nLegend:\n. = empty\n# = wall\n@ = you`],
    ['a byte-order mark', decodeText(Buffer.from(`\ufeff${CLEAN}`))],
    ['UTF-16', decodeText(Buffer.from(`\ufeff${CLEAN}`, 'utf16le'))],
    ['big-endian UTF-16', decodeText(Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16())],
  ])('%s', (_, text) => expect(read(text)).toEqual({ board: { rows: ROWS } }));
});

describe('cells from a spreadsheet', () => {
  const sheet = (rows, separator) =>
    rows.map((row) => [...row].join(separator).replaceAll('.', '')).join('\r\n');
  const readFile = (file, text) => parseBoard(file, text, 'crawl', gameContent('crawl'));

  test.each([
    ['@\t\t\tT\n\t#\tE\t\nT\t\t\tX', ['@..T', '.#E.', 'T..X']],
    ['@\t\t\tT\n\t#\tE\nT\t\t\tX', ['@..T', '.#E.', 'T..X']],
    ['@\t\n\tX', ['@.', '.X']],
    ['@\tT\n\t\nT\tx', ['@T', '..', 'TX']],
    ['@\t.\t\n\t.\tX', ['@..', '..X']],
    ['Room\t\t\n\t\t\n@\t\tX\n\t\t\nT = trap\t\t', ['@.X']],
    ['"@";"";"T"\n"";"";"X"', ['@.T', '..X']],
    ['"@"\t""\t"T"\n""\t""\t"X"', ['@.T', '..X']],
    ['sep=,\n@,,T\n,,X', ['@.T', '..X']],
    ['Room,,\n@,,T\n,,X\nT = trap,,', ['@.T', '..X']],
  ])('%j', (text, rows) => expect(read(text).board.rows).toEqual(rows));

  test('keep their places in any board', () => {
    const others = fc.array(fc.stringMatching(/^[.#T]{4}$/), { maxLength: 3 });
    const forms = fc.constantFrom(['b.txt', '\t'], ['b.csv', ','], ['B.CSV', ';']);
    fc.assert(
      fc.property(others, others, forms, (above, below, [file, separator]) => {
        const rows = [...above, '.@.X', ...below];
        expect(readFile(file, `${sheet(rows, separator)}\r\n`).board).toEqual({ rows });
      }),
      { seed: 5, numRuns: 200 },
    );
  });

  test('are not guessed at where commas may be dots', () => {
    expect(() => read('@,,X\nT,,T')).toThrow("unknown character ','; did you mean '.'?");
    expect(readFile('b.csv', '@,,X\nT,,T').board.rows).toEqual(['@.X', 'T.T']);
    expect(() => readFile('b.csv', '@,.,X\n.,##,.')).toThrow(
      "line 2, column 3: a cell is one square, so it cannot hold '##'",
    );
  });
});

describe('the first line', () => {
  test.each([
    'My dungeon',
    'Vaults',
    'Test',
    'Room #12',
    '== Room 2 ==',
    '# Room',
    'A: first',
    '迷宮',
  ])('is a title when it is %j', (title) =>
    expect(read(`${title}\n${CLEAN}`)).toEqual({ title, board: { rows: ROWS } }),
  );

  test('is any title at all after "title:"', () => {
    expect(read(`Title: BET\n${CLEAN}`).title).toBe('BET');
    expect(() => read(`BETA\n${CLEAN}`)).toThrow(/line 1, .*begin it with 'title:'/);
  });

  test.each(['..?...', ',,,,,,', ',,,,,', 'oooooo', '000000', 'qw.rty', 'abc@ij', '.....'])(
    'is an error, not a title, when it is %j',
    (row) => expect(() => read(`${row}\n${CLEAN}`)).toThrow(/^b\.txt: line 1, column \d/),
  );

  test('loses its control characters', () => {
    expect(read(`Dark\x1b[2J room\n${CLEAN}`).title).toBe('Dark[2J room');
  });
});

describe('a legend', () => {
  test('may stand anywhere, and name kinds loosely', () => {
    const { board } = read('o=Orc\n@o[\n[ = Plate Armour // heavy\nh: hobbit', 'quest');
    expect(board).toEqual({
      rows: ['@o['],
      legend: { o: 'orc', '[': 'plate-armour', h: 'hobbit' },
    });
  });

  test('keeps a lower-case letter that it claims', () => {
    expect(read('@e\ne = elf', 'quest').board.rows).toEqual(['@e']);
  });

  test('may claim the characters of legend lines and comments', () => {
    const { board } = read('o=oo\n//@.\no = orc\n= = ring-of-life\n/ = sword', 'quest');
    expect(board.rows).toEqual(['o=oo', '//@.']);
  });
});

test.each([
  ['crawl', 'Title\n\n  @ . ?\n  . . X', "line 3, column 7: unknown character '?'; give it a kind"],
  ['crawl', '@…,X', "line 1, column 3: unknown character ','; did you mean '.'?"],
  [
    'crawl',
    '@..\n...\n.X',
    'line 3, column 3: this row has 2 squares, but the others have 3; add 1',
  ],
  ['crawl', '@...\n...\n.X.', 'line 1, column 4: this row has 4 squares'],
  ['crawl', '@. X\n.. .', 'line 1, column 3: a space is not a square'],
  ['crawl', '@.X\n❤️ = trap', 'is several characters'],
  ['crawl', '@.X\n🧙‍♂️: player', 'is several characters'],
  ['crawl', '@oX\no = trap 🔥', "line 2, column 1: '🔥' cannot be in a legend line"],
  ['crawl', '@oX\no → trap', "'→' cannot be in a legend line"],
  ['crawl', '@oX\nX = treasure, o = trap #ff0000', "'#ff0000' cannot be in a legend line"],
  [
    'crawl',
    '@oX\n\x1b[31mo\x1b[0m = trap',
    'line 2, column 1: this legend line has a terminal colour',
  ],
  ['crawl', '@ = . X', "unknown character '='"],
  ['crawl', '@X\n.@', 'line 2, column 2: a second player'],
  ['crawl', '@Xb', "line 1, column 3: Dungeon Crawl has no kind 'stupid-bug'"],
  ['crawl', '@X\x1b', "unknown character '\\u001b'"],
  ['crawl', '..X', 'no player'],
  [
    'crawl',
    '.G.\n.TX',
    "column 2: unknown character 'G'; if it is the player, write '@' or add the line 'G = player'",
  ],
  ['crawl', 'S..\n.TG', "unknown character 'S'; if it is the player"],
  ['crawl', '@..\n.TG', "as in 'G = treasure'"],
  ['crawl', 'HX@\nH = player', 'line 1, column 3: a second player'],
  ['crawl', '@X0\n0 = empty\n0 = wall', "line 2 already makes '0' 'empty'"],
  ['crawl', '@\t\tX\n\t\t?', "line 2, column 3: unknown character '?'"],
  ['crawl', '@\t.\t.\n.\tX', 'this row has 2 squares'],
  ['crawl', `@${'\t'.repeat(300)}X`, 'a board is at most 200 by 200'],
  ['crawl', '@.T', 'needs a treasure'],
  ['crawl', ' \n', 'no squares'],
  ['bugs', '@..', 'needs a foe'],
  ['quest', '@o\no = ork', "line 2, column 5: Quest has no kind 'ork'; did you mean 'orc'?"],
  ['quest', '@o\no = constructor', "no kind 'constructor'"],
  ['quest', '@o\no = orc\no = elf', "line 3, column 5: line 2 already makes 'o' 'orc'"],
  ['quest', '@o\no = orc\n@ = elf', "line 3, column 5: the legend cannot define '@'"],
  ['arena', '@', 'cannot be played on a board'],
])('%s refuses %j', (game, text, message) => expect(() => read(text, game)).toThrow(message));

test('a file has at most 2,000 lines', () => {
  expect(() => read(`@X${'\n// ...'.repeat(2000)}`)).toThrow('line 2001, column 1: a board file');
});

test('the limit is 200 by 200', () => {
  const board = (width, height) =>
    '@X'.padEnd(width, '.') + `\n${'.'.repeat(width)}`.repeat(height - 1);
  expect(read(board(200, 200)).board.rows).toHaveLength(200);
  expect(() => read(board(201, 2))).toThrow('line 1, column 201: a board is at most 200 by 200');
  expect(() => read(board(2, 201))).toThrow('line 201, column 1: a board is at most 200 by 200');
});

test.each([
  ['crawl', '@.t?'],
  ['bugs', 'Better\n@.b?'],
  ['quest', '@.E\nE = elff'],
])('a faulty board for %s is still known for one', (game, text) => {
  expect(likeliestGames(text)[0]).toBe(game);
});

test('any board survives any mixture of the ordinary forms', () => {
  const row = fc.stringMatching(/^[.#TE]{7}$/);
  const forms = fc.record({
    title: fc.constantFrom('', 'A small room\n'),
    indent: fc.constantFrom('', '  ', '\t'),
    gap: fc.constantFrom('', ' ', '\xa0'),
    end: fc.constantFrom('\n', '\r\n', '\r', ' \n\n'),
    isLower: fc.boolean(),
  });
  fc.assert(
    fc.property(
      fc.array(row, { maxLength: 5 }),
      forms,
      (others, { title, indent, gap, end, isLower }) => {
        const rows = [...others, '@.....X'];
        const body = rows
          .map((it) => indent + [...it].join(gap).replace('...', '…') + end)
          .join('');
        expect(read(title + (isLower ? body.toLowerCase() : body)).board).toEqual({ rows });
      },
    ),
    { seed: 3, numRuns: 200 },
  );
});

test('any text is refused with a clean message, or is a board that starts', () => {
  const piece = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...'....#bTo \n\n=…', 'o = orc\n', 'title:', '//') },
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const pieces = fc.array(piece, { maxLength: 6 }).map((it) => it.join(''));
  const games = fc.constantFrom(['bugs', '@b'], ['crawl', '@X'], ['quest', 'o = orc\n@o']);
  let started = 0;
  fc.assert(
    fc.property(games, pieces, pieces, ([game, core], before, after) => {
      try {
        Run.start({ game, seed: '1', board: read(before + core + after, game).board });
        started++;
      } catch (error) {
        if (!(error instanceof FileError)) throw error;
        expect(error.message).toMatch(/^b\.txt: \P{Cc}+$/u);
      }
    }),
    { seed: 4, numRuns: 600 },
  );
  expect(started).toBeGreaterThan(20);
});
