import fc from 'fast-check';
import { createTokeniser, ESCAPE_WAIT_MS, type InputEvent } from '../../../src/ui/terminal/input';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function listen() {
  const events: InputEvent[] = [];
  const feed = createTokeniser((burst) => events.push(...burst));
  const names = () =>
    events.map((e) =>
      e.type === 'key'
        ? e.key
        : e.type === 'paste'
          ? `pasted ${e.text}`
          : `${e.button}@${e.x},${e.y}`,
    );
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
  ['\x1bd', 'alt+d'], ['\x1b\r', 'alt+enter'], ['\x1bй', 'alt+й'], ['\x1b\x1b[C', 'alt+right'],
  ['\x1b[1;3C', 'alt+right'], ['\x1b[1;9A', 'alt+up'], ['\x1b\x1bOA', 'alt+up'], ['\x1bO1;2D', 'shift+left'],
  ['\x1b[200~fix\r\x1b[201~', 'pasted fix'], ['\x1b[200~\r é\x03\tb\rc\x1b[201~', 'pasted é b'],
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

test('a lone Esc waits briefly, and is no Alt to Esc, Ctrl-C, a click or a paste', () => {
  const input = listen();
  input.send('\x1b');
  expect(input.names()).toEqual([]);
  jest.advanceTimersByTime(ESCAPE_WAIT_MS);
  input.send('q\x1b\x1b\x03\x1b\x1b[<0;1;1M\x1b\x1b[200~a\x1b[201~\x1b\x1b');
  jest.advanceTimersByTime(ESCAPE_WAIT_MS);
  expect(input.names().join()).toBe(
    'escape,q,escape,escape,ctrl+c,escape,left@0,0,escape,pasted a,escape,escape',
  );
});

test('an old-style mouse report is read as bytes in every column', () => {
  const input = listen();
  const columns = Array.from({ length: 223 }, (_, x) => x);
  for (const x of [...columns, 223]) input.send(Buffer.from([27, 91, 77, 32, x + 33, 0xa9]));
  expect(input.names()).toEqual(columns.map((x) => `left@${x},136`));
});

test('a huge paste is one short event, and one that never ends does not swallow the keyboard', () => {
  const input = listen();
  input.send('\x1b[200~');
  for (let read = 0; read < 500; read++) input.send('x'.repeat(4000));
  jest.runAllTimers();
  input.send('a');
  expect(input.names()).toEqual([`pasted ${'x'.repeat(4096)}`, 'a']);
});

test('CRLF is one Enter', () => {
  const input = listen();
  input.send('\r\n');
  expect(input.names()).toEqual(['enter']);
});

test('releases, unknown sequences and ones that never finish type nothing', () => {
  const input = listen();
  input.send('a\x1b[<0;1;1m\x1b[I\x1b[0nb\x1b[1;');
  jest.runAllTimers();
  input.send('c');
  expect(input.names()).toEqual(['a', 'b', 'c']);
});

// prettier-ignore
test.each([
  ['a slow tap', [['a', 0], ['a', 800]], []],
  ['a double tap', [['a', 0], ['a', 100]], ['again']],
  ['a first repeat', [['a', 0], ['a', 660]], ['again']],
  ['a slow repeat', [['a', 0], ['a', 500], ['a', 120]], ['held', 'again']],
  ['a quick repeat', [['a', 0], ['a', 250], ['a', 20]], ['queued', 'held', 'again']],
  ['quick typing', [['a', 0], ['b', 50]], []],
  ['Enter behind an arrow', [['\x1b[B\r', 0]], ['queued']],
  ['text in one read', [['ab', 0]], ['queued', 'inText']],
  ['text that trickles in', [['a', 0], ['b', 2], ['b', 2]], ['queued', 'held', 'again', 'inText']],
] as const)('%s is told by its timing', (_, reads, flags) => {
  const input = listen();
  for (const [bytes, pause] of reads) {
    jest.advanceTimersByTime(pause);
    input.send(bytes);
  }
  const last = input.events.at(-1)!;
  expect(Object.keys(last).filter((name) => last[name] === true)).toEqual(flags);
});
