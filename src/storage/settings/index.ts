import { fileErrorReason, readTextFile } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { store } from '../../platform';
import { playerFolders } from '../folders';
import { blamingTheGame, FORMATS, migrate } from '../formats';
import { withFolderLock } from './folder-lock';
import { parseSettingsText, withValue } from './text';
import { readSettings, type Settings, SETTINGS_VERSION } from './schema';

const NEW_FILE = `{\n  "version": ${SETTINGS_VERSION}\n}\n`;

interface Contents {
  text: string;
  stored: Record<string, unknown>;
  /** Why the file must not be written to, if so. */
  fault?: string;
}

/** An older file as today's version would have it. The disk sees that at the next change. */
function upgraded({ text, stored }: Contents, from: number): Contents {
  const migrated = migrate(FORMATS.settings, from, structuredClone(stored));
  const now: Contents['stored'] = { ...migrated, version: FORMATS.settings.version };
  const edited = Object.keys({ ...stored, ...now })
    .filter((name) => JSON.stringify(stored[name]) !== JSON.stringify(now[name]))
    .reduce((all, name) => withValue(all, name, stored[name], now[name]), text);
  return { text: edited, stored: now };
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
  const latest = FORMATS.settings.version;
  const written = stored.version ?? 1;
  const version = typeof written === 'string' ? Number(written) : written;
  if (typeof version === 'number' && version > latest) {
    return { text, stored: {}, fault: `it is from a newer Torchbound (version ${version})` };
  }
  if (!fault && typeof version === 'number' && FORMATS.settings.migrations[version]) {
    try {
      return blamingTheGame('it', () => upgraded({ text, stored }, version));
    } catch (error) {
      return { text, stored, fault: (error as Error).message };
    }
  }
  const badVersion = version === latest ? undefined : `"version" should be ${latest}`;
  return { text, stored, fault: fault ?? badVersion };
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

  constructor(readonly path = store.join(playerFolders().config, 'settings.json')) {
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
    if (JSON.stringify(this.current[name]) === JSON.stringify(value)) return;
    this.current = { ...this.current, [name]: value };
    let fault: string | undefined;
    try {
      fault = withFolderLock(store.join(this.path, '..'), () => this.save(name));
    } catch (error) {
      fault = fileErrorReason(error);
    }
    this.saveProblem = fault && `Settings are not being saved: ${fault}.`;
  }

  /** Returns why the file must not be written to, if so. */
  private save(name: keyof Settings): string | undefined {
    const { text, stored, fault } = readContents(this.path);
    if (fault) return fault;
    const versioned =
      stored.version === FORMATS.settings.version
        ? text
        : withValue(text, 'version', undefined, FORMATS.settings.version);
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
