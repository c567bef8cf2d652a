// Each score is a file of its own, so games that end together need no lock, and damage to one
// costs no other.
import { fileErrorReason } from '../../content/text-file';
import { store } from '../../platform';
import { namesIn, readText } from '../files';
import { isNewerVersion, stamp, versionOf } from '../formats';
import { recordFault, type Result } from '../record/record-types';
import { withRulesMark } from './result';

const MAX_SCORE_BYTES = 1024 * 1024;
const EXTENSION = '.json';

/** `id` is shared with the run's replay and report. */
export type Score = Result & { id: string };

export interface Scores {
  /** Oldest first. */
  scores: Score[];
  /** A sentence for each file that was left out. */
  problems: string[];
  /** The folder itself could not be read, so nothing is known of the scores. */
  unknown?: true;
}

/** Returns the file's path. */
export function writeScore(data: string, id: string, result: Result): string {
  const path = store.join(data, 'scores', id + EXTENSION);
  store.write(path, `${JSON.stringify({ ...stamp('scores'), result }, null, 2)}\n`);
  return path;
}

function readScore(path: string): Result | string {
  try {
    const file = JSON.parse(readText(path, MAX_SCORE_BYTES));
    if (versionOf('scores', file, path) && !recordFault('result', file.result))
      return withRulesMark(file.result as Result);
  } catch (error) {
    if (isNewerVersion(error)) return `${error.message}.`;
    if ((error as Error).name !== 'SyntaxError')
      return `${path} cannot be read: ${fileErrorReason(error)}.`;
  }
  return `${path} is damaged, and is left as it is.`;
}

export function readScores(data = store.folders().data): Scores {
  const folder = store.join(data, 'scores');
  const scores: Score[] = [];
  const problems: string[] = [];
  let names: string[];
  try {
    names = namesIn(folder);
  } catch (error) {
    return { scores, problems: [`${(error as Error).message}.`], unknown: true };
  }
  for (const name of names) {
    if (!name.endsWith(EXTENSION) || name.startsWith('.')) continue;
    const result = readScore(store.join(folder, name));
    if (typeof result === 'string') problems.push(result);
    else scores.push({ ...result, id: name.slice(0, -EXTENSION.length) });
  }
  return { scores: scores.sort((a, b) => a.ended.localeCompare(b.ended)), problems };
}
