import { readdirSync } from 'node:fs';
import * as v from 'valibot';
import { contentSchema } from '../../../../src/engine/defs/content-schema';
import { referenceFaults } from '../../../../src/content/schema/validate-references';
import { samePoint } from '../../../../src/core/grid';
import { SettingsStore } from '../../../../src/storage/settings';
import { isCommand } from '../../../../src/presenter/keys/commands';
import { Keymap } from '../../../../src/presenter/keys/keymap';
import { Coach } from '../../../../src/presenter/lessons/coach';
import { COURSE, lessonRun, LESSONS } from '../../../../src/presenter/lessons/lessons';
import { plainWords } from '../../../../src/plain/lessons';
import { readCommand } from '../../../../src/plain/commands';
import { takeCommands } from '../../../../src/plain/play';
import { QuitSignal, Prompter } from '../../../../src/plain/prompter';
import { offerTitle } from '../../../../src/plain/title';
import { wrap } from '../../../../src/presenter/text';
import { tempHome } from '../../../support/pty';

beforeEach(() => void (process.env.TORCHBOUND_HOME = tempHome()));

const DOWN = 'travel stairs, enter';
const east = (steps) => Array(steps).fill('east').join(', ');

/** What the prompts say to do. */
const AS_TAUGHT = {
  'first-steps': `east 4, travel sword, take, explore, travel coins, ${DOWN}`,
  'two-actions': `east, east, pass, attack, attack, ${DOWN}`,
  bugs: `attack, attack, mist, ${east(8)}, pass, east, attack, ${DOWN}`,
  marks: `pass, north, pass, attack, ${DOWN}`,
  'the-dark': `torch, pass, ${east(7)}, pass, east, attack, torch, ${DOWN}`,
  fuel: `${east(6)}, use oil, torch, ${east(7)}, enter, ${DOWN}`,
  fire: `throw torch at troll, pass, pass, pass, pass, pass, ${east(4)}, travel stairs, enter, 1`,
};

async function transcript(script, conversation) {
  const lines = script.split(', ');
  let output = '';
  const write = (text) => (output += text);
  const prompter = new Prompter({
    read: async () => lines.shift(),
    write,
    echoes: false,
    ascii: true,
  });
  await conversation(prompter).catch((error) => {
    if (!(error instanceof QuitSignal)) throw error;
  });
  return output;
}

async function attempt(id, script, count = 1) {
  const lesson = LESSONS.find((it) => it.id === id);
  const coach = new Coach(lesson, count);
  const guide = { isOver: () => Boolean(coach.outcome), prompt: () => {} };
  const output = await transcript(script, (prompter) =>
    takeCommands(prompter, coach, new SettingsStore(), guide),
  );
  return { outcome: coach.outcome ?? output, said: coach.prompt.say };
}

describe.each(LESSONS)('$title', (lesson) => {
  test('is passed by doing as it says, whatever the dice', async () => {
    for (let count = 1; count <= 4; count++)
      expect((await attempt(lesson.id, AS_TAUGHT[lesson.id], count)).outcome).toBe('passed');
  });

  test('is not passed by walking at whatever is in the way', () => {
    const coach = new Coach(lesson);
    for (let step = 0; step < 40 && !coach.outcome; step++) {
      const { entities, player } = coach.act({ type: 'move', dir: 'e' });
      if (entities.some((it) => it.kind === 'stairs' && samePoint(it, player)))
        coach.act({ type: 'interact' });
    }
    expect(coach.outcome).not.toBe('passed');
  });

  test('has sound rules, and a board that fits the smallest map pane', () => {
    const { content, view } = lessonRun(lesson, 1);
    const { issues = [] } = v.safeParse(contentSchema, content);
    expect(issues.map((issue) => `${v.getDotPath(issue)} ${issue.message}`)).toEqual([]);
    expect(referenceFaults(content)).toEqual([]);
    expect(view.map.width).toBeLessThanOrEqual(21);
    expect(view.map.height).toBeLessThanOrEqual(16);
  });

  test('says at most two lines, and names only keys and commands that there are', () => {
    const run = lessonRun(lesson, 1);
    const own = lesson.steps.flatMap((step) => [
      step,
      ...(step.asides ?? []),
      ...(step.slips ?? []),
    ]);
    for (const prompt of [...own, COURSE.leftEarly, COURSE.defeated, COURSE.finished]) {
      const shown = prompt.say
        .replace(/ \[(oil|water|straw)\]/g, '_@@')
        .replace(/ \[.*?\]/g, '_@')
        .replace(/\{(.*?)\}/g, (_, name) => {
          if (name === 'diagonals') return '[y↖_u↗_b↙_n↘]';
          if (name === 'enter') return '[Enter]';
          expect([name, isCommand(name)]).toEqual([name, true]);
          return `[${new Keymap().label(name)}]`;
        });
      expect(wrap(shown, 76).slice(2)).toEqual([]);
      for (const [, typed] of plainWords(prompt).matchAll(/"(.*?)"/g)) readCommand(run, typed);
    }
  });
});

test.each([
  ['first-steps', `${east(12)}, ${DOWN}`, 'You left before'],
  ['two-actions', east(4), 'he did the hitting'],
  ['two-actions', 'east, east, pass, attack, pass', 'both of your actions'],
  ['bugs', `attack, attack, ${east(8)}, pass`, 'Spray the air'],
  ['marks', 'pass, pass', 'It did say'],
  ['the-dark', east(2), 'He saw the torch'],
  ['the-dark', `torch, pass, ${east(8)}`, 'breathing on him'],
  ['fuel', `${east(17)}, enter`, 'You left before'],
  ['fire', 'throw torch at troll, pass, east, east, yes', 'does not take sides'],
  ['fire', Array(61).fill('pass').join(', '), 'Your torch is spent'],
  ['bugs', 'attack, attack, drop raid', 'no RAID left'],
  ['fire', 'give up, yes', 'not permanent'],
])('%s is failed, with the reason, by: %s', async (id, script, reason) => {
  expect(await attempt(id, script)).toEqual({
    outcome: 'failed',
    said: expect.stringContaining(reason),
  });
});

const atTitle = (script) =>
  transcript(script, (prompter) => offerTitle(prompter, new SettingsStore()));

test('plain mode teaches them all, stores no run, and offers the Descent', async () => {
  const output = await atTitle(`learn, ${Object.values(AS_TAUGHT).join(', ')}`);
  expect(output).toMatch(/Lesson 7 of 7[^]*Begin the Descent\?/);
  expect(output).not.toMatch(/[{[]|[Pp]ress/);
  const files = readdirSync(process.env.TORCHBOUND_HOME, { recursive: true, withFileTypes: true });
  expect(files.filter((it) => it.isFile()).map((it) => it.name)).toEqual([
    expect.stringMatching(/^settings/),
  ]);
});

test('plain mode tries again on Enter, skips, and carries on where the player left off', async () => {
  const failing = await atTitle(
    `learn, ${AS_TAUGHT['first-steps']}, ${east(4)}, , give up, yes, skip`,
  );
  expect(failing.match(/Lesson \d of/g).map((it) => it[7])).toEqual(['1', '2', '2', '3']);
  expect(await atTitle('learn, ')).toMatch(/1\. First steps: passed[^]*Lesson 2 of 7/);
});
