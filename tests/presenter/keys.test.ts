import { COMMAND_NAMES, COMMANDS, directionOf, LAYOUTS } from '../../src/presenter/keys/commands';
import { Keymap } from '../../src/presenter/keys/keymap';

const standard = new Keymap();

test('no two commands share a default key', () => {
  for (const layout of LAYOUTS) {
    const keys = COMMAND_NAMES.flatMap((command) => {
      const { fixed = [], keys } = COMMANDS[command];
      return keys[layout] ? [...fixed, ...keys[layout]] : [];
    });
    expect(keys).toEqual([...new Set(keys)]);
  }
  expect(standard.problems).toEqual([]);
});

test.each([
  ['up down left right', 'n s w e'],
  ['8 2 4 6 7 9 1 3', 'n s w e nw ne sw se'],
  ['k j h l y u b n', 'n s w e nw ne sw se'],
  ['W S A D', 'n s w e'],
  ['shift+left shift+right ctrl+left ctrl+right', 'nw ne sw se'],
])('%s move', (keys, directions) => {
  expect(
    keys
      .split(' ')
      .map((key) => directionOf(standard.command(key)))
      .join(' '),
  ).toBe(directions);
});

test('Quest has its own letters, with Caps Lock too', () => {
  expect([...'NSEWPDALIXh'].map((key) => standard.command(key, 'quest') ?? '-').join(' ')).toBe(
    'north south east west pickup drop attack look inventory exit -',
  );
});

test('a binding replaces the letters, keeps the arrows and shows in labels', () => {
  const keys = new Keymap({ north: ['Z'], spray: ['space'] });
  expect(keys.keysOf('north')).toEqual(['up', '8', 'z']);
  expect(keys.command('r')).toBeUndefined();
  expect(keys.label('spray')).toBe('Space');
});

test('a conflict is named only between commands that meet in a game', () => {
  expect(standard.conflicts('explore', 'a')).toEqual(['west', 'attack']);
  expect(standard.conflicts('look', 't')).toEqual([]);
});

test('taking a key takes it from another binding too', () => {
  const keys = new Keymap({ spray: ['z'] });
  expect(keys.rebound('wait', 'Z')).toEqual({ wait: ['z'] });
});

test('each bad binding is named, and falls back alone', () => {
  const keys = new Keymap({
    sprey: ['z'],
    wait: ['up'],
    explore: ['ctrl+c'],
    history: ['r'],
    quit: ['z'],
  });
  expect(keys.problems).toEqual([
    'There is no command "sprey" to give a key to.',
    '"wait" cannot have "up": it is the key for "move north".',
    '"explore" cannot have "ctrl+c": it is not a key that can be bound.',
    'No key is left for "spray RAID".',
  ]);
  expect(['.', 'o', 'z'].map((key) => keys.command(key))).toEqual(['wait', 'explore', 'quit']);
});
