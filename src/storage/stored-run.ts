// From the records that were read to a run that today's game can take: migrated, then checked.
import type { Content } from '../engine/defs/content';
import { editionOf, gameContent } from '../run/setup/games';
import { blamingTheGame, FORMATS, migrate } from './formats';
import type { About, StoredRun } from './record-types';
import { type RawRecord, recordFault } from './records';

/** What one file holds, as it was written. It has no version if its stamp is damaged. */
export type RunRecords = Partial<StoredRun> &
  Pick<StoredRun, 'steps' | 'snapshots'> & { version?: number };

export function addRecord(records: RunRecords, { kind, value }: RawRecord): void {
  if (kind === 'step') records.steps.push(value);
  else if (kind === 'snapshot') records.snapshots.push(value);
  else Object.assign(records, { [kind]: value });
}

function isShipped(game: string, content: Content): boolean {
  const shipped = gameContent(game, Math.min(editionOf(content), editionOf(gameContent(game))));
  return content === shipped || JSON.stringify(content) === JSON.stringify(shipped);
}

/** Content that was read from a run without a pack. */
const onceShipped = new WeakSet<Content>();

/** Where content came from, if it is not what the game ships today. */
export function sourceOf(game: string, content: Content): Pick<About, 'pack' | 'earlierRules'> {
  if (isShipped(game, content)) return {};
  return onceShipped.has(content) ? { earlierRules: true } : { pack: true };
}

function contentFault(game: string, content: Content): string | undefined {
  // The tests check shipped content, which spares most runs the loading of its schema.
  if (isShipped(game, content)) return undefined;
  const { contentSchema } =
    require('../engine/defs/content') as typeof import('../engine/defs/content');
  const { faultIn } = require('./schemas') as typeof import('./schemas');
  return faultIn(contentSchema, 'content', content);
}

function check({ about, content, steps, snapshots, result }: StoredRun): void {
  let fault = recordFault('about', about) ?? (result && recordFault('result', result));
  for (const step of steps) fault ??= recordFault('step', step);
  for (const snapshot of snapshots) fault ??= recordFault('snapshot', snapshot);
  fault ??= contentFault(about.setup.game, content);
  if (fault) throw new Error(fault);
}

/** A save that was cut off while it was being upgraded has files of two versions. */
function migrated(files: readonly RunRecords[]): StoredRun | undefined {
  const { version: latest, migrations } = FORMATS.save;
  const oldest = Math.min(...files.map(({ version }) => version ?? latest));
  let run: RunRecords = { steps: [], snapshots: [] };
  for (let version = oldest; ; version++) {
    for (const file of files.filter((one) => (one.version ?? oldest) === version)) {
      run = {
        about: file.about ?? run.about,
        content: file.content ?? run.content,
        result: file.result ?? run.result,
        steps: run.steps.concat(file.steps),
        snapshots: run.snapshots.concat(file.snapshots),
      };
    }
    const { about, content } = run;
    if (!about || !content) return undefined;
    if (version === latest) return { ...run, about, content };
    run = migrate({ version: version + 1, migrations }, version, { ...run, about, content });
  }
}

/**
 * The run that some files of the save or replay at `path` hold; undefined if they lack its origin.
 * Their checksums show that the game wrote them, so any other fault is thrown as the game's.
 */
export function storedRun(path: string, files: readonly RunRecords[]): StoredRun | undefined {
  return blamingTheGame(path, () => {
    const run = migrated(files);
    if (!run) return undefined;
    check(run);
    if (!run.about.pack) onceShipped.add(run.content);
    return run;
  });
}
