import { join } from 'node:path';
import { fileErrorReason, readTextFile } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { writeWhole } from '../write-whole';
import { playerFolders } from '../folders';
import { blamingTheGame, FORMATS, migrate } from '../formats';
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

/** settings.json. It belongs to the player: a change edits one value and keeps all the rest. */
export class SettingsStore {
  /** What was wrong with the file when it was read, in sentences. */
  readonly problems: string[];
  /** Why the last change was not saved, if it was not. It still applies until the game closes. */
  saveProblem: string | undefined;
  private current: Settings;

  constructor(readonly path = join(playerFolders().config, 'settings.json')) {
    const { stored, fault } = readContents(path);
    const { settings, problems } = readSettings(stored);
    this.current = settings;
    this.problems = fault
      ? [`The file is left as it is and changes are not saved: ${fault}.`, ...problems]
      : problems;
  }

  get values(): Readonly<Settings> {
    return this.current;
  }

  /** Changes one setting and saves it. It never throws: see `saveProblem`. */
  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    const old = this.current[name];
    if (JSON.stringify(old) === JSON.stringify(value)) return;
    this.current = { ...this.current, [name]: value };
    const fault = this.save(name, old, value);
    this.saveProblem = fault && `Settings are not being saved: ${fault}.`;
  }

  private save(name: string, old: unknown, value: unknown): string | undefined {
    // Read afresh: the player, or another game, may have changed the file since the start.
    const { text, stored, fault } = readContents(this.path);
    if (fault) return fault;
    const versioned =
      stored.version === FORMATS.settings.version
        ? text
        : withValue(text, 'version', undefined, FORMATS.settings.version);
    try {
      // A hint is noted in the middle of a move, which must not wait for the disk.
      const sync = name !== 'hintsSeen';
      writeWhole(this.path, withValue(versioned, name, old, value), { sync });
      return undefined;
    } catch (error) {
      return fileErrorReason(error);
    }
  }
}
