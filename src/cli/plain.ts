/** Plain mode on standard input and output, which may be a terminal of any kind, or pipes. */
import { playPlainly, practisePlainly } from '../plain/play';
import { type Line, Prompter, QuitSignal } from '../plain/prompter';
import { offerTitle } from '../plain/title';
import { detectCapabilities } from '../platform/node/capabilities';
import type { Practice } from '../presenter/reports/finished-run';
import type { SavedSession } from '../storage/saves/saved-session';
import { SettingsStore } from '../storage/settings';
import { writeOutput } from './io/blocking-io';
import { exitOnSignals } from './io/exit';
import { typedLines } from './io/typed-lines';

const NARROWEST_WRAP = 20;
async function withPrompter(
  store: SettingsStore,
  run: (prompter: Prompter) => Promise<void>,
): Promise<void> {
  exitOnSignals(() => {
    if (process.stdin.isRaw) process.stdin.setRawMode(false);
    writeOutput('\n');
  });
  const lines = typedLines();
  let isOutputOpen = true;
  const line: Line = {
    read: async () => (isOutputOpen ? (await lines.next()).value : undefined),
    write: (text) => void (isOutputOpen &&= writeOutput(text)),
    echoes: Boolean(process.stdin.isTTY && process.stdout.isTTY),
    get columns() {
      return process.stdout.columns >= NARROWEST_WRAP ? process.stdout.columns : undefined;
    },
    ascii: detectCapabilities(process.env).glyphs === 'ascii',
  };
  const prompter = new Prompter(line);
  prompter.say(...store.problems.map((problem) => `settings.json: ${problem}`));
  try {
    await run(prompter);
  } catch (error) {
    if (!(error instanceof QuitSignal)) throw error;
  } finally {
    await lines.return(undefined);
  }
}

/** Plays the given run to its end, or else offers the title menu. */
export function openPlain(session?: SavedSession, store = new SettingsStore()): Promise<void> {
  return withPrompter(store, (prompter) =>
    session ? playPlainly(prompter, session) : offerTitle(prompter, store),
  );
}

export function openPlainPractice(from: Practice): Promise<void> {
  const store = new SettingsStore();
  return withPrompter(store, (prompter) => practisePlainly(prompter, from, store));
}
