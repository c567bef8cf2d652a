/** Loads the lessons from assets/lessons/, starts a run for each, and remembers which are passed. */
import { readAsset } from '../../content/assets';
import { Merge } from '../../content/pack/merge';
import type { Content } from '../../engine/defs/content';
import { assets } from '../../platform';
import type { Run } from '../../run/run';
import { parseBoard } from '../../run/setup/boards';
import { gameContent } from '../../run/setup/games';
import { stagedRun } from '../../run/staged-run';
import type { Settings } from '../../storage';
import type { Cue } from './cues';

export const TAUGHT_GAME = 'descent';

/** In `say`, {command} or {enter} is a key, {diagonals} four keys, and [name] the sign of a kind or in MAP_SIGNS. */
export interface Prompt {
  say: string;
  /** For plain mode, where `say` speaks of the screen. */
  plain?: string;
}

export type Remark = Prompt & { when: Cue };

export interface Step extends Prompt {
  /** Any of these ends the step. The last step has none: the stairs end it. */
  until?: Cue[];
  /** The first that holds is said in the step's place. */
  asides?: Remark[];
  /** Mistakes that fail the lesson during this step, even as they end it. */
  slips?: Remark[];
  /** Positions in which what the step asks can no longer be done. They fail the lesson too. */
  deadEnds?: Remark[];
}

export interface Lesson {
  /** Its board's file, without `.txt`. */
  id: string;
  title: string;
  fuel?: number;
  boonSeed?: number;
  /** Laid over the game's content as a pack is. It fixes each figure that the lesson relies on. */
  rules: object;
  steps: Step[];
}

interface Course {
  /** Shared by every lesson. A lesson's own rules override them. */
  rules: object;
  leftEarly: Prompt;
  defeated: Prompt;
  finished: Prompt;
  lessons: Lesson[];
}

export const COURSE = readAsset<Course>('lessons', 'lessons.json');
export const LESSONS: readonly Lesson[] = COURSE.lessons;

export const lessonAfter = (lesson: Lesson): Lesson | undefined =>
  LESSONS[LESSONS.indexOf(lesson) + 1];

export const lessonHeading = (lesson: Lesson): string =>
  `Lesson ${LESSONS.indexOf(lesson) + 1} of ${LESSONS.length}: ${lesson.title}`;

/** Each attempt has dice of its own. */
export function lessonRun(lesson: Lesson, attempt: number): Run {
  const { id, title, fuel, boonSeed, rules } = lesson;
  const content = [COURSE.rules, rules].reduce<Content>(
    (under, patch) => new Merge(under, patch).value as Content,
    gameContent(TAUGHT_GAME),
  );
  const text = assets.read(`lessons/${id}.txt`);
  const { board } = parseBoard(id, text, TAUGHT_GAME, content);
  const floor = { name: title, number: LESSONS.indexOf(lesson) + 1, of: LESSONS.length };
  const request = { game: TAUGHT_GAME, seed: `${id} ${attempt}`, board, content };
  return stagedRun(request, { floor, fuel, boonSeed });
}

interface SettingsWriter {
  set(name: 'hintsSeen', value: string[]): unknown;
}

/** Settings keeps the lessons passed among the tips seen. */
const markOf = ({ id }: Pick<Lesson, 'id'>): string => `lesson-${id}`;

export const isPassed = ({ hintsSeen }: Readonly<Settings>, lesson: Pick<Lesson, 'id'>): boolean =>
  hintsSeen.includes(markOf(lesson));

export const firstUnpassed = (settings: Readonly<Settings>): Lesson | undefined =>
  LESSONS.find((lesson) => !isPassed(settings, lesson));

export function notePassed(
  keeper: SettingsWriter,
  settings: Readonly<Settings>,
  lesson: Lesson,
): void {
  if (!isPassed(settings, lesson)) keeper.set('hintsSeen', [...settings.hintsSeen, markOf(lesson)]);
}
