import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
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
  expect(JSON.parse(onDisk())).toMatchObject({ version: 3, night: false });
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
    '// mine\r\n{\r\n  "night": null, // too dark\r\n  "theme": "Light" /* eyes */,\r\n  "version": 3,\r\n  "mouse": false\r\n}\r\n',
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

test("two games keep each other's tips, lessons, keys and choices", () => {
  open('{"hintsSeen":["old"]}');
  const [first, second] = [new SettingsStore(path), new SettingsStore(path)];
  first.set('hintsSeen', ['old', 'lesson-fire']);
  first.set('keys', { spray: ['z'] });
  first.set('lastChoices', { quest: { night: true } });
  second.set('hintsSeen', ['old', 'marks']);
  second.set('keys', { wait: ['w'] });
  second.set('lastChoices', { arena: { rounds: 3 } });
  expect(second.values.hintsSeen).toEqual(['old', 'lesson-fire', 'marks']);
  first.set('hintsSeen', ['lesson-fire']);
  second.set('hintsSeen', [...second.values.hintsSeen, 'gas']);
  expect(new SettingsStore(path).values).toEqual({
    ...DEFAULT_SETTINGS,
    hintsSeen: ['lesson-fire', 'marks', 'gas'],
    keys: { spray: ['z'], wait: ['w'] },
    lastChoices: { quest: { night: true }, arena: { rounds: 3 } },
  });
});

test('two processes that save at the same moment lose nothing', async () => {
  const script = `
    const store = new (require('./src/storage/settings').SettingsStore)(process.argv[1]);
    process.stdin.once('data', () => {
      for (let tip = 0; tip < 40; tip++)
        store.set('hintsSeen', [...store.values.hintsSeen, process.pid + '-' + tip]);
    });
    console.log('ready');`;
  const args = ['--require', 'tsx/cjs', '--eval', script, path];
  const windows = [0, 1].map(() =>
    spawn(process.execPath, args, {
      cwd: join(__dirname, '../..'),
      stdio: ['pipe', 'pipe', 'inherit'],
    }),
  );
  await Promise.all(windows.map((it) => once(it.stdout, 'data')));
  await Promise.all(windows.map((it) => (it.stdin.end('go'), once(it, 'exit'))));
  expect(new SettingsStore(path).values.hintsSeen).toHaveLength(80);
});

test('a tip that could not be saved is saved with the next one', () => {
  const store = open('{');
  store.set('hintsSeen', ['marks']);
  writeFileSync(path, '{}');
  store.set('hintsSeen', ['marks', 'gas']);
  expect(new SettingsStore(path).values.hintsSeen).toEqual(['marks', 'gas']);
});

test.each([
  ['{"mouse":{}}', '"mouse" should be true or false'],
  ['{"theme":7}', '"theme" should be one of auto, dark, light, colour-blind, basic, mono'],
  ['{"theme":"pink"}', '"theme" should be one of auto, dark, light, colour-blind, basic, mono'],
  ['{"hintsSeen":["a",1]}', '"hintsSeen" should be a list of names'],
  ['{"keys":["z"]}', '"keys" should be a table in braces'],
  ['{"keys":{"wait":["z",1]}}', '"keys.wait" should be a key in quotes, or a list of them'],
  ['{"lastChoices":{"quest":[]}}', '"lastChoices.quest" should be options and their values'],
  ['{"lastChoices":{"quest":{"a":{}}}}', '"lastChoices.quest" should be options and their values'],
])('%s is told what it should be', (text, problem) => {
  const store = open(text);
  expect(store.problems).toEqual([`${problem}, so its default is used.`]);
  expect(store.values).toEqual(DEFAULT_SETTINGS);
});

(process.platform === 'win32' ? test.skip : test)('the folders that it makes are private', () => {
  new SettingsStore(join(folder, '.config/torchbound/settings.json')).set('mouse', false);
  for (const made of ['.config', '.config/torchbound'])
    expect(statSync(join(folder, made)).mode & 0o777).toBe(0o700);
});

test('where nothing can be written, a change still applies and the reason is given', () => {
  writeFileSync(join(folder, 'file'), '');
  const store = new SettingsStore(join(folder, 'file', 'settings.json'));
  store.set('night', false);
  expect(store.values.night).toBe(false);
  expect(store.saveProblem).toContain('not a folder');
});
