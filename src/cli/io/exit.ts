/** Saves open runs and tidies up before the process ends, by a signal too. */
import { closeSync, fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import { quietly } from '../../core/quietly';
import { SIGNAL_EXIT_CODES } from '../../platform/node/terminal';
import { closeAll } from '../../storage/saves/open-sessions';
import { printError } from './blocking-io';

const NOT_SAVED = 1;

function closeSaves(): void {
  for (const unsaved of closeAll()) {
    printError(unsaved);
    process.exitCode ||= NOT_SAVED;
  }
}

/** Node aborts if it cannot reset a terminal as it exits, but passes over a closed descriptor. */
function dropClosedTerminal(): void {
  for (const descriptor of [0, 1, 2]) {
    try {
      if (!fstatSync(descriptor).isCharacterDevice()) continue;
      if (!isatty(descriptor)) closeSync(descriptor);
    } catch {
      // It is closed already.
    }
  }
}

export function beforeExit(): void {
  closeSaves();
  dropClosedTerminal();
}

/** Runs `first`, saves and ends on a signal. The full screen has handlers of its own. */
export function exitOnSignals(first: () => void): void {
  for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES)) {
    process.once(signal, () => {
      quietly(first);
      // Windows cannot raise a signal.
      if (process.platform === 'win32') process.exit(code);
      beforeExit();
      process.kill(process.pid, signal);
    });
  }
}
