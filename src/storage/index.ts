/** All that the front ends may use of storage. */
export type { Imported } from './archive';
export { dailyRun, utcDate } from './daily';
export type { RecordCursor } from './record/cursor';
export type { LoggedLine, Result } from './record/record-types';
export type { RunRecord } from './record/run-record';
export {
  cursorOn,
  type ListedReplay,
  listReplays,
  readReplay,
  type Replay,
} from './replays/replay-file';
export {
  chosenOptions,
  codeOf,
  isCodeOrLink,
  OtherRulesError,
  replayOfCode,
} from './replays/run-code';
export { filesOfRun, type Outcome } from './saves/finish';
export { saveAll, watchSaving } from './saves/open-sessions';
export { SavedSession } from './saves/saved-session';
export { Saves } from './saves/saves';
export type { UnfinishedRun } from './saves/unfinished';
export { highestOpenOrdeal, isFirstEdition, ordealOpenedBy } from './scores/result';
export { readScores, type Score } from './scores/score-files';
export { SettingsStore } from './settings';
export { type Choices, DEFAULT_SETTINGS, type Settings, THEME_NAMES } from './settings/schema';
