import fc from 'fast-check';
import {
  createTokeniser,
  AMBIGUOUS_WAIT_MS,
  ESCAPE_WAIT_MS,
  type InputEvent,
  LONGEST_TRICKLE_MS,
  PASTE_WAIT_MS,
} from '../../../../src/tui/kit/terminal/input';
import { cutUp, REPLIES } from '../../../support/keyboard';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function listen(options = {}) {
  const events: InputEvent[] = [];
  const feed = createTokeniser((burst) => events.push(...burst), options);
  const names = () =>
    events.map((e) =>
      e.type === 'key'
        ? e.key
        : e.type === 'paste'
          ? `pasted ${e.text}`
          : e.type === 'mouse'
            ? `${e.button}@${e.x},${e.y}`
            : e.type,
    );
  const send = (bytes: string | Buffer, pause = 0) => {
    feed(Buffer.from(bytes));
    jest.advanceTimersByTime(pause);
  };
  return { events, names, send };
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

test.each([
  ...REPLIES,
  ...[
    '\x1bXa\tb\x1b\\',
    '\x1b^é\r\x1b\\',
    '\x1b]ltitle\x07',
    '\x1bNa',
    '\x1b F',
    '\x1b$)C',
    '\x1b[2$',
  ],
])('%j is no key, whole or cut in two', (reply) => {
  for (let at = 0; at < reply.length; at++) {
    const input = listen();
    for (const piece of [`a${reply.slice(0, at)}`, `${reply.slice(at)}b`]) input.send(piece, 5);
    expect(input.names()).toEqual(['a', 'b']);
  }
});

test('however a stream is cut up and delayed, its keys are read or taken back, and no others', () => {
  // Alt and Esc-then-a-key are the same bytes, so only their timing tells them apart.
  const plain = KEYS.filter(([, name]) => !name.startsWith('alt+'));
  const item = fc.constantFrom(...plain, ...REPLIES.map((reply) => [reply, undefined] as const));
  const cuts = fc.array(fc.tuple(fc.integer({ min: 1, max: 8 }), fc.nat(AMBIGUOUS_WAIT_MS - 1)), {
    minLength: 1,
  });
  const trial = fc.property(fc.array(item, { minLength: 1 }), cuts, (items, cuts) => {
    const input = listen();
    for (const [bytes, pause] of cutUp(items.map(([it]) => it).join(''), cuts))
      input.send(bytes, pause);
    jest.runAllTimers();
    const read = input.names().join('\n').replaceAll('escape\nfalse-escape', '').split('\n');
    const typed = items.map(([, name]) => name);
    let from = 0;
    for (const name of read.filter(Boolean))
      expect((from = typed.indexOf(name, from) + 1)).not.toBe(0);
    if (!input.names().includes('false-escape'))
      expect(input.names()).toEqual(typed.filter(Boolean));
  });
  fc.assert(trial, { seed: 2, numRuns: Number(process.env.TRIALS ?? 500) });
});

test.each([...'[]OPXN^_(. '])('Esc and then %j, typed by hand, leave the keyboard alone', (key) => {
  const name = key === ' ' ? 'space' : key;
  for (const [next, names] of [
    ['', []],
    ['h', ['h']],
    ['\r', ['enter']],
    ['\x1b[A', ['up']],
  ] as const) {
    const [apart, together] = [listen(), listen()];
    for (const bytes of ['\x1b', key, next]) if (bytes) apart.send(bytes, 120);
    for (const bytes of [`\x1b${key}`, next]) if (bytes) together.send(bytes, 120);
    jest.advanceTimersByTime(AMBIGUOUS_WAIT_MS);
    expect(apart.names()).toEqual(['escape', name, ...names]);
    expect(together.names()).toEqual([`alt+${name}`, ...names]);
  }
});

test.each(['\x1b[200~note', '\x1b]11;rgb', '\x1b[1;'])(
  'after %j with no end, steady typing gets through',
  (start) => {
    const input = listen();
    input.send(start, 200);
    for (let at = 0; at <= LONGEST_TRICKLE_MS; at += 200) input.send('4', 200);
    expect(input.names().at(-1)).toBe('4');
  },
);

test('a paste may pause for seconds, and the rest of one that was given up on is not typed', () => {
  const input = listen();
  input.send('\x1b[200~a long note, ', PASTE_WAIT_MS - 1);
  input.send('and more\x1b[201~\x1b[200~b', PASTE_WAIT_MS);
  input.send('late\x1b[201~c');
  expect(input.names()).toEqual(['pasted a long note, and more', 'pasted b', 'c']);
});

test.each([
  ['\x1b]52;c;', '\x07'],
  ['\x1b[', 'A'],
])('%j of any length ends where it should', (start, end) => {
  const input = listen();
  for (const piece of [start, ...Array(50).fill('1'.repeat(4000)), `${end}a`]) input.send(piece);
  expect(input.names()).toEqual(['a']);
});

test.each([
  [true, 'shift+tab'],
  [false, 'alt+tab'],
])('Linux console: %s. Esc Tab is %s', (isLinuxConsole, name) => {
  const input = listen({ isLinuxConsole });
  input.send('\x1b\t');
  expect(input.names()).toEqual([name]);
});

test('a status report may come between the halves of a sequence', () => {
  const onStatusReport = jest.fn();
  const input = listen({ onStatusReport });
  for (const piece of ['\x1b', '\x1b[0n', '[D', '\x1b[', '\x1b[0nC']) input.send(piece, 80);
  expect(input.names()).toEqual(['escape', 'false-escape', 'right']);
  expect(onStatusReport).toHaveBeenCalledTimes(2);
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
