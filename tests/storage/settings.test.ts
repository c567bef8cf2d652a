import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SettingsStore } from '../../src/storage/settings';
import { DEFAULT_SETTINGS } from '../../src/storage/settings/schema';

let folder: string;
let path: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'torchbound-'));
  path = join(folder, 'settings.json');
});
afterEach(() => rmSync(folder, { recursive: true }));

function open(text: string | Buffer) {
  writeFileSync(path, text);
  return new SettingsStore(path);
}
const onDisk = () => readFileSync(path, 'utf8');

test('nothing is written until something changes, and then it persists with a version', () => {
  const store = new SettingsStore(path);
  expect(store.values).toEqual(DEFAULT_SETTINGS);
  expect(existsSync(path)).toBe(false);
  store.set('night', false);
  store.set('keys', { spray: ['z'], wait: ['space'] });
  store.set('keys', { wait: ['space'] });
  expect(JSON.parse(onDisk())).toMatchObject({ version: 2, night: false });
  const reopened = new SettingsStore(path);
  expect(reopened.values).toEqual({ ...DEFAULT_SETTINGS, night: false, keys: { wait: ['space'] } });
  expect(reopened.problems).toEqual([]);
  reopened.set('night', undefined);
  expect(new SettingsStore(path).values.night).toBeUndefined();
});

const BY_HAND =
  '// mine\r\n{\r\n  "night": false, // too dark\r\n  "theme": "Light" /* eyes */,\r\n}\r\n';

test.each([
  ['a byte-order mark', Buffer.from(`\ufeff${BY_HAND}`)],
  ['UTF-16', Buffer.from(`\ufeff${BY_HAND}`, 'utf16le')],
])('comments, trailing commas, CRLF and %s are read, and the comments are kept', (_, bytes) => {
  const store = open(bytes);
  expect(store.problems).toEqual([]);
  expect(store.values).toMatchObject({ night: false, theme: 'light' });
  store.set('night', undefined);
  store.set('mouse', false);
  expect(onDisk()).toBe(
    '// mine\r\n{\r\n  "night": null, // too dark\r\n  "theme": "Light" /* eyes */,\r\n  "version": 2,\r\n  "mouse": false\r\n}\r\n',
  );
});

test.each([
  '',
  '// nothing yet',
  '{}',
  '{"version":"1","theme":" light "}',
  '{"mouse":true // last\n}',
  '{"mouse":true,"mouse":true}',
  '{"keys":7}',
])('%j can be added to', (text) => {
  const store = open(text);
  store.set('mouse', false);
  store.set('keys', { spray: ['z'] });
  const reopened = new SettingsStore(path);
  expect(reopened.problems).toEqual([]);
  expect(reopened.values).toMatchObject({ mouse: false, keys: { spray: ['z'] } });
});

test('one bad value falls back alone, with a message, and stays in the file', () => {
  const store = open('{"night":"maybe","mouse":false,"nihgt":true,"keys":{"wait":5,"spray":"z"}}');
  expect(store.values).toEqual({ ...DEFAULT_SETTINGS, mouse: false, keys: { spray: ['z'] } });
  expect(store.problems.map((problem) => problem.split(' ')[0])).toEqual([
    '"night"',
    '"nihgt"',
    '"keys.wait"',
  ]);
  store.set('keys', {});
  expect(JSON.parse(onDisk())).toMatchObject({ night: 'maybe', nihgt: true, keys: { wait: 5 } });
});

test.each(
  [
    ['{\n  "mouse": false\n  "hints": false\n}', 'comma expected at line 3, column 3', false],
    ['{"version": 99, "mouse": false}', 'a newer Torchbound', true],
    ['[1]', 'in braces', true],
    ['['.repeat(100_000), 'nested too deeply', true],
  ].map(([text, cause, mouse]) => ({ text: String(text), cause: String(cause), mouse })),
)('a file is left untouched: $cause', ({ text, cause, mouse }) => {
  const store = open(text);
  expect(store.problems[0]).toContain(cause);
  expect(store.values.mouse).toBe(mouse);
  store.set('night', true);
  expect(store.values.night).toBe(true);
  expect(store.saveProblem).toContain(cause);
  expect(onDisk()).toBe(text);
});

test('cut short anywhere, the file is never overwritten with less', () => {
  const whole = '{"version":1,"night":false,"keys":{"spray":["z"]}}';
  for (let length = 1; length < whole.length; length++) {
    open(whole.slice(0, length)).set('mouse', false);
    expect(onDisk()).toBe(whole.slice(0, length));
  }
});

test("two games keep each other's changes", () => {
  const [first, second] = [new SettingsStore(path), new SettingsStore(path)];
  first.set('night', false);
  second.set('mouse', false);
  expect(new SettingsStore(path).values).toMatchObject({ night: false, mouse: false });
});

test('where nothing can be written, a change still applies and the reason is given', () => {
  writeFileSync(join(folder, 'file'), '');
  const store = new SettingsStore(join(folder, 'file', 'settings.json'));
  store.set('night', false);
  expect(store.values.night).toBe(false);
  expect(store.saveProblem).toContain('not a folder');
});
