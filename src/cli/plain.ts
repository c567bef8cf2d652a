/** Plain mode on standard input and output, which may be a terminal of any kind, or pipes. */
import type { SavedSession } from '../storage/saves/saved-session';
import { SettingsStore } from '../storage/settings';
import { playPlainly, practisePlainly } from '../plain/play';
import { Farewell, type Line, Talk } from '../plain/talk';
import { offerTitle } from '../plain/title';
import type { Practice } from '../presenter/reports/finished-run';
import { detectCapabilities } from '../platform/node/capabilities';
import { LineEditor } from './io/line-editor';
import { LineSplitter } from './io/line-splitter';
import { writeOutput } from './io/blocking-io';
import { leaveOnSignals } from './io/leaving';
import { withoutPastes } from './io/without-pastes';

const MAX_LINE_BYTES = 4096;
const NARROWEST_WRAP = 20;
const PASTE_IGNORED = '\nThat came all at once, as in a paste, and was ignored.\n> ';

/** Standard input, less any pastes if it is a terminal. */
function typedInput(): AsyncIterable<unknown> {
  const { stdin, stdout, env } = process;
  const ignored = (): boolean => writeOutput(PASTE_IGNORED);
  if (!stdin.isTTY) return stdin;
  // A dumb terminal, such as a shell in an editor, may send each typed line whole.
  const sendsKeys = stdout.isTTY && env.TERM !== 'dumb';
  return sendsKeys
    ? new LineEditor(stdin, MAX_LINE_BYTES, ignored).lines
    : withoutPastes(stdin, ignored);
}

async function* typedLines(): AsyncGenerator<string, undefined> {
  const lines: (string | undefined)[] = [];
  const splitter = new LineSplitter(MAX_LINE_BYTES, (line) => lines.push(line));
  async function* ready(): AsyncGenerator<string> {
    for (const line of lines.splice(0)) {
      // A long script must not keep signals and snapshots waiting.
      await new Promise(setImmediate);
      if (line !== undefined) yield line;
      else writeOutput(`\nA line of over ${MAX_LINE_BYTES} bytes is ignored.\n> `);
    }
  }
  try {
    for await (const chunk of typedInput()) {
      splitter.push(chunk as Buffer);
      yield* ready();
    }
  } catch {
    // A terminal that has gone is the end of the input.
  }
  splitter.end();
  yield* ready();
}

async function talkPlainly(
  store: SettingsStore,
  hold: (talk: Talk) => Promise<void>,
): Promise<void> {
  leaveOnSignals(() => {
    if (process.stdin.isRaw) process.stdin.setRawMode(false);
    writeOutput('\n');
  });
  const lines = typedLines();
  let isHeard = true;
  const line: Line = {
    read: async () => (isHeard ? (await lines.next()).value : undefined),
    write: (text) => void (isHeard &&= writeOutput(text)),
    echoes: Boolean(process.stdin.isTTY && process.stdout.isTTY),
    get columns() {
      return process.stdout.columns >= NARROWEST_WRAP ? process.stdout.columns : undefined;
    },
    ascii: detectCapabilities(process.env).glyphs === 'ascii',
  };
  const talk = new Talk(line);
  talk.say(...store.problems.map((problem) => `settings.json: ${problem}`));
  try {
    await hold(talk);
  } catch (error) {
    if (!(error instanceof Farewell)) throw error;
  } finally {
    await lines.return(undefined);
  }
}

/** Plays the given run to its end, or else offers the title menu. */
export function openPlain(session?: SavedSession, store = new SettingsStore()): Promise<void> {
  return talkPlainly(store, (talk) =>
    session ? playPlainly(talk, session) : offerTitle(talk, store),
  );
}

export function openPlainPractice(from: Practice, store = new SettingsStore()): Promise<void> {
  return talkPlainly(store, (talk) => practisePlainly(talk, from, store));
}
