import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseBoardFile } from '../../src/content/board/file';
import { PackText } from '../../src/content/pack/pack-text';
import { MAX_TEXT_FILE_BYTES, readTextFile } from '../../src/content/text-file';
import { decodeText } from '../../src/platform/node/store';
import { gameContent } from '../../src/run/setup/games';
import { parseSettingsText } from '../../src/storage/settings/text';

const readBoard = (text) => parseBoardFile('board.txt', text, gameContent('crawl'), () => {});
const TEXT = '@…X\r\né';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
])('%s is read', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test('an HTML declaration in the text does not choose the encoding', () => {
  const text = `<meta charset="windows-1252">${TEXT}`;
  expect(decodeText(Buffer.from(text))).toBe(text);
});

describe.each([
  ['Windows-1252', (text) => decodeText(Buffer.from(text, 'latin1'))],
  ['UTF-16 with no mark', (text) => decodeText(utf16(text))],
])('in %s', (_, misread) => {
  test('a board is refused with the remedy', () => {
    expect(() => readBoard(misread('title: Café\n@.X'))).toThrow(/line 1.*save the file as UTF-8/);
  });

  test('a pack is refused with the remedy', () => {
    expect(() => new PackText('pack.json', misread('{ "name": "Café" }'))).toThrow(
      /line 1.*save the file as UTF-8/,
    );
  });

  test('settings get the remedy', () => {
    expect(parseSettingsText(misread('{} // café')).fault).toContain('save the file as UTF-8');
  });
});

test('other bytes in the comment of a board or a pack do no harm', () => {
  const { board } = readBoard(decodeText(Buffer.from('// café\n@.X', 'latin1')));
  expect(board.rows).toEqual(['@.X']);
  const pack = decodeText(Buffer.from('{ /* é */ } // café', 'latin1'));
  expect(new PackText('pack.json', pack).value).toEqual({});
});

test('a file that is missing, a folder or too large is refused with the cause', () => {
  const folder = mkdtempSync(join(tmpdir(), 'torchbound-'));
  const file = join(folder, 'board.txt');
  expect(() => readTextFile(file)).toThrow('no such file');
  expect(() => readTextFile(folder)).toThrow('it is a folder');
  writeFileSync(file, '.'.repeat(MAX_TEXT_FILE_BYTES));
  expect(readTextFile(file)).toHaveLength(MAX_TEXT_FILE_BYTES);
  writeFileSync(file, '.', { flag: 'a' });
  expect(() => readTextFile(file)).toThrow('larger than the limit of 1 MB');
  rmSync(folder, { recursive: true });
});
