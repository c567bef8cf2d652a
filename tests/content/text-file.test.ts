import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeText, MAX_TEXT_FILE_BYTES, readTextFile } from '../../src/content/text-file';

const TEXT = '@…X\r\né';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.from('@\x85X\r\n\xe9', 'latin1')],
])('%s is read', (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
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
