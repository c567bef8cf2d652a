import fc from 'fast-check';
import { createTokeniser, ESCAPE_WAIT_MS, type InputEvent } from '../../../src/ui/terminal/input';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function listen() {
  const events: InputEvent[] = [];
  const feed = createTokeniser((burst) => events.push(...burst));
  const names = () => events.map((e) => (e.type === 'key' ? e.key : `${e.button}@${e.x},${e.y}`));
  return { events, names, send: (bytes: string | Buffer) => feed(Buffer.from(bytes)) };
}

// prettier-ignore
const KEYS = [
  ['a', 'a'], ['Q', 'Q'], ['é', 'é'], ['🐛', '🐛'], [' ', 'space'], ['\r', 'enter'], ['\t', 'tab'],
  ['\x7f', 'backspace'], ['\x03', 'ctrl+c'], ['\x1b[A', 'up'], ['\x1bOB', 'down'],
  ['\x1b[H', 'home'], ['\x1b[1~', 'home'], ['\x1b[7~', 'home'], ['\x1bOF', 'end'],
  ['\x1b[5~', 'pageup'], ['\x1b[6~', 'pagedown'], ['\x1b[3~', 'delete'], ['\x1b[Z', 'shift+tab'],
  ['\x1b[1;2D', 'shift+left'], ['\x1b[1;5C', 'ctrl+right'], ['\x1b[d', 'shift+left'],
  ['\x1bOc', 'ctrl+right'], ['\x1bOq', '1'], ['\x1bOy', '9'], ['\x1bOn', '.'], ['\x1bOM', 'enter'],
  ['\x1b[E', '5'], ['\x1bOP', 'f1'], ['\x1b[[A', 'f1'], ['\x1b[24~', 'f12'],
  ['\x1b[<0;12;3M', 'left@11,2'], ['\x1b[<65;200;60M', 'wheeldown@199,59'], ['\x1b[M +#', 'left@10,2'],
] as const;

test.each(KEYS)('%j is %s', (bytes, name) => {
  const input = listen();
  input.send(bytes);
  expect(input.names()).toEqual([name]);
});

test('any keys, split at any byte, read as they do whole', () => {
  const keys = fc.array(fc.constantFrom(...KEYS), { minLength: 1 });
  fc.assert(
    fc.property(keys, fc.nat(), (pressed, at) => {
      const bytes = Buffer.from(pressed.map(([sequence]) => sequence).join(''));
      const input = listen();
      input.send(bytes.subarray(0, at % bytes.length));
      input.send(bytes.subarray(at % bytes.length));
      expect(input.names()).toEqual(pressed.map(([, name]) => name));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a lone Esc waits briefly, and Esc then a key loses neither', () => {
  const input = listen();
  input.send('\x1b');
  expect(input.names()).toEqual([]);
  jest.advanceTimersByTime(ESCAPE_WAIT_MS);
  input.send('\x1bq\x1b\x1b[A');
  expect(input.names()).toEqual(['escape', 'escape', 'q', 'escape', 'up']);
});

test('CRLF is one Enter', () => {
  const input = listen();
  input.send('\r\n');
  expect(input.names()).toEqual(['enter']);
});

test('releases, unknown sequences and ones that never finish type nothing', () => {
  const input = listen();
  input.send('a\x1b[<0;1;1m\x1b[I\x1b[200~b\x1b[1;');
  jest.runAllTimers();
  input.send('c');
  expect(input.names()).toEqual(['a', 'b', 'c']);
});

test('keys say whether they were queued or held', () => {
  const input = listen();
  input.send('ab');
  jest.advanceTimersByTime(30);
  input.send('b');
  jest.advanceTimersByTime(300);
  input.send('b');
  expect(input.events).toMatchObject([
    { queued: false, held: false },
    { queued: true, held: false },
    { queued: false, held: true },
    { queued: false, held: false },
  ]);
});
