/** All that the front ends may use of storage. They never see where the player's files lie. */
import { store } from '../platform';
import type { Narrator } from './record/recorder';
import { replayPath } from './replays/replay-file';
import { type ListedReplay, listReplays } from './replays/replay-list';
import { type Reporter, reportPath } from './saves/finish';
import { Saves } from './saves/saves';
import { readScores } from './scores/score-files';

export type { Imported } from './archive';
export { dailyRun, utcDate } from './daily';
export type { RecordCursor } from './record/cursor';
export type { LoggedLine } from './record/record-types';
export type { Narrator } from './record/recorder';
export type { RunRecord } from './record/run-record';
export { cursorOn, readReplay, type Replay } from './replays/replay-file';
export type { ListedReplay } from './replays/replay-list';
export {
  chosenOptions,
  codeOf,
  isCodeOrLink,
  OtherRulesError,
  replayOfCode,
} from './replays/run-code';
export type { Outcome, Reporter } from './saves/finish';
export { saveAll, watchSaving } from './saves/open-sessions';
export { SavedSession } from './saves/saved-session';
export type { Saves } from './saves/saves';
export type { UnfinishedRun } from './saves/unfinished';
export { highestOpenOrdeal, ordealOpenedBy } from './scores/ordeals';
export { isIn, ranked, SCORE_TABLES, type ScoreTable, tablesPlayed } from './scores/ranking';
export { isFirstEdition, type Result, withRulesMark } from './scores/result';
export type { Score } from './scores/score-files';
export { RECENT_RUNS, type Statistics, statisticsOf } from './scores/statistics';
export { SettingsStore } from './settings';
export {
  type Choices,
  DEFAULT_SETTINGS,
  type Settings,
  THEME_NAMES,
  type ThemeName,
  type ThemeSetting,
} from './settings/schema';

const dataFolder = (): string => store.folders().data;

export const openSaves = (report: Reporter, narrator: Narrator): Saves =>
  new Saves(dataFolder(), report, narrator);

export const playerScores = (): ReturnType<typeof readScores> => readScores(dataFolder());

export const playerReplays = (): ListedReplay[] => listReplays(dataFolder());

/** The paths of what a finished run leaves behind. */
export const filesOfRun = (id: string): { replay: string; report: string } => ({
  replay: replayPath(dataFolder(), id),
  report: reportPath(dataFolder(), id),
});
