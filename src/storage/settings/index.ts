import { fileErrorReason, readTextFile } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { isSameData } from '../../core/plain-data';
import { store } from '../../platform';
import { type Lock, RUN_BUSY } from '../../platform/store';
import { VERSIONS } from '../formats';
import { readSettings, type Settings } from './schema';
import { parseSettingsText, withValue } from './text';

const NEW_FILE = `{\n  "version": ${VERSIONS.settings}\n}\n`;

const MAX_LOCK_WAIT_MS = 2000;

interface Contents {
  text: string;
  stored: Record<string, unknown>;
  /** Why the file must not be written to, if so. */
  fault?: string;
}

function readContents(path: string): Contents {
  let text: string;
  try {
    text = readTextFile(path);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.code === 'file-missing') return { text: NEW_FILE, stored: {} };
    return { text: '', stored: {}, fault: error.message };
  }
  const { stored, fault } = parseSettingsText(text);
  const written = stored.version ?? 1;
  const version = typeof written === 'string' || typeof written === 'number' ? Number(written) : 0;
  if (version > VERSIONS.settings)
    return { text, stored: {}, fault: `it is from a newer Torchbound (version ${version})` };
  // Each version has only added settings, so an older file reads as it is.
  const isKnown = Number.isInteger(version) && version >= 1;
  const badVersion = isKnown ? undefined : `"version" should be ${VERSIONS.settings}`;
  return { text, stored, fault: fault ?? badVersion };
}

/**
 * Several windows save at one moment when their terminal is closed. If the lock cannot be had, the
 * change is saved without it rather than lost.
 */
function waitForLock(folder: string): Lock | undefined {
  for (const deadline = Date.now() + MAX_LOCK_WAIT_MS; Date.now() < deadline;) {
    try {
      return store.lock(folder);
    } catch (error) {
      if (!(error instanceof InputError && error.code === RUN_BUSY)) break;
    }
  }
  return undefined;
}

/** The list on disk, with the ids that this window has added and without those it has removed. */
function mergeIds(before: string[], after: string[], onDisk: string[]): string[] {
  const [had, has] = [new Set(before), new Set(after)];
  const kept = onDisk.filter((id) => has.has(id) || !had.has(id));
  return [...new Set([...kept, ...after.filter((id) => !had.has(id))])];
}

/**
 * settings.json. The player and other windows write to it too, so a change edits only what this
 * window changed, and keeps all the rest.
 */
export class SettingsStore {
  /** What was wrong with the file when it was read, in sentences. */
  readonly problems: string[];
  /** Why the last change was not saved, if it was not. It still applies until the game closes. */
  saveProblem: string | undefined;
  private current: Settings;
  /** Each setting as this window last read or saved it. */
  private saved: Settings;

  constructor(readonly path = store.join(store.folders().config, 'settings.json')) {
    const { stored, fault } = readContents(path);
    const { settings, problems } = readSettings(stored);
    this.current = this.saved = settings;
    this.problems = fault
      ? [`The file is left as it is and changes are not saved: ${fault}.`, ...problems]
      : problems;
  }

  get values(): Readonly<Settings> {
    return this.current;
  }

  /** Changes one setting and saves it. It never throws: see `saveProblem`. */
  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    if (isSameData(this.current[name], value)) return;
    this.current = { ...this.current, [name]: value };
    const lock = waitForLock(store.join(this.path, '..'));
    let fault: string | undefined;
    try {
      fault = this.save(name);
    } catch (error) {
      fault = fileErrorReason(error);
    }
    lock?.release();
    this.saveProblem = fault && `Settings are not being saved: ${fault}.`;
  }

  /** Returns why the file must not be written to, if so. */
  private save(name: keyof Settings): string | undefined {
    const { text, stored, fault } = readContents(this.path);
    if (fault) return fault;
    const versioned = withValue(text, 'version', undefined, VERSIONS.settings);
    const next = { ...this.current };
    if (name === 'hintsSeen') {
      const onDisk = readSettings(stored).settings.hintsSeen;
      next.hintsSeen = mergeIds(this.saved.hintsSeen, next.hintsSeen, onDisk);
    }
    // A lesson is passed in the middle of a move, which must not wait for the disk.
    const sync = name !== 'hintsSeen';
    store.write(this.path, withValue(versioned, name, this.saved[name], next[name]), { sync });
    this.current = next;
    this.saved = { ...this.saved, [name]: next[name] };
    return undefined;
  }
}
