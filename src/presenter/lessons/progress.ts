/** Settings remembers the lessons passed among the tips seen. */
import type { Settings } from '../../storage';
import { type Lesson, LESSONS } from './lessons';

interface Keeper {
  set(name: 'hintsSeen', value: string[]): unknown;
}

const markOf = ({ id }: Lesson): string => `lesson-${id}`;

export const isPassed = ({ hintsSeen }: Readonly<Settings>, lesson: Lesson): boolean =>
  hintsSeen.includes(markOf(lesson));

export const firstUnpassed = (settings: Readonly<Settings>): Lesson | undefined =>
  LESSONS.find((lesson) => !isPassed(settings, lesson));

export function notePassed(keeper: Keeper, settings: Readonly<Settings>, lesson: Lesson): void {
  if (!isPassed(settings, lesson)) keeper.set('hintsSeen', [...settings.hintsSeen, markOf(lesson)]);
}
