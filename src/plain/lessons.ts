/** The lessons in plain mode. */
import { type Command, isCommand, wordFor } from '../presenter/keys/commands';
import { Coach } from '../presenter/lessons/coach';
import {
  COURSE,
  firstUnpassed,
  isPassed,
  type Lesson,
  lessonAfter,
  lessonHeading,
  LESSONS,
  notePassed,
  type Prompt,
  TAUGHT_GAME,
} from '../presenter/lessons/lessons';
import { completeRequest } from '../presenter/runs/options';
import { playerSaves } from '../presenter/runs/saves';
import { Run } from '../run/run';
import type { SettingsStore } from '../storage';
import { playPlainly, takeCommands } from './play';
import type { Prompter } from './prompter';

/** The lessons spray the air, which has its own word in plain mode. */
const lessonWord = (command: Command): string => wordFor(command === 'spray' ? 'mist' : command);

export const plainWords = ({ say, plain = say }: Prompt): string =>
  plain
    .replace(/ \[[\w-]+\]/g, '')
    .replace(/\bPress\b/g, 'Type')
    .replace(/\bpress\b/g, 'type')
    .replace(/\{(\w+)\}/g, (_, name: string) => `"${isCommand(name) ? lessonWord(name) : name}"`);

async function askForLesson(prompter: Prompter, store: SettingsStore): Promise<Lesson | undefined> {
  const next = firstUnpassed(store.values);
  if (next === LESSONS[0]) return next;
  const rows = LESSONS.map((lesson) => ({
    lesson,
    names: [lesson.title],
    about: isPassed(store.values, lesson) ? 'passed' : undefined,
  }));
  const usual = rows.find(({ lesson }) => lesson === next) ?? rows[0];
  return (await prompter.menu(`Which lesson? Enter for ${usual?.names[0]}`, rows, usual))?.lesson;
}

async function attempt(prompter: Prompter, store: SettingsStore, coach: Coach): Promise<void> {
  prompter.say(`${lessonHeading(coach.lesson)}. Type give up to start again, skip or leave.`);
  let said: Prompt | undefined;
  await takeCommands(prompter, coach, store, {
    isOver: () => coach.outcome !== undefined,
    prompt(isRepeat) {
      if (isRepeat || said !== coach.prompt) prompter.say(`Lesson: ${plainWords(coach.prompt)}`);
      said = coach.prompt;
    },
  });
}

const AFTER_FAILING = [{ names: ['Again'] }, { names: ['Skip'] }, { names: ['Leave'] }] as const;

/** Returns whether the player goes on. */
async function teach(prompter: Prompter, store: SettingsStore, lesson: Lesson): Promise<boolean> {
  const [again, skip] = AFTER_FAILING;
  for (let count = 1; ; count++) {
    const coach = new Coach(lesson, count);
    await attempt(prompter, store, coach);
    if (coach.outcome === 'passed') break;
    prompter.say(plainWords(coach.prompt));
    const answer = await prompter.menu('What now? Enter to start again', AFTER_FAILING, again);
    if (answer !== again) return answer === skip;
  }
  notePassed(store, store.values, lesson);
  return true;
}

export async function teachPlainly(prompter: Prompter, store: SettingsStore): Promise<void> {
  let lesson = await askForLesson(prompter, store);
  if (!lesson) return;
  for (; lesson; lesson = lessonAfter(lesson)) if (!(await teach(prompter, store, lesson))) return;
  prompter.say(plainWords(COURSE.finished));
  if (!(await prompter.confirm('Begin the Descent?'))) return;
  const run = Run.start(completeRequest({ game: TAUGHT_GAME }, store.values));
  await playPlainly(prompter, playerSaves().create(run), store);
}
