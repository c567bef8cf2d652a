import { readFileSync } from 'node:fs';
import { assetPath } from '../../../src/platform/node/assets';
import { pick } from '../../../src/core/dice';
import { neighbour, samePoint } from '../../../src/core/grid';
import { SeededDice } from '../../../src/core/seeded-dice';
import { Coach } from '../../../src/presenter/lessons/coach';
import { openLessons } from '../../../src/tui/screens/play/lesson-screen';
import { LESSONS } from '../../../src/presenter/lessons/lessons';
import { TitleScreen } from '../../../src/tui/screens/title/title';
import { fakeApp } from '../../support/fake-terminal';

const WAIT = { type: 'wait' };
const DIRECTIONS = ['e', 'w', 'n', 's', 'ne', 'nw', 'se', 'sw'];

/** Does what the prompt says, to the letter. It knows the board, so it is never lost. */
function pupil(coach) {
  const { run, lesson } = coach;
  const text = readFileSync(assetPath('lessons', `${lesson.id}.txt`), 'utf8');
  const rows = text.split('\n\n')[0].split('\n');
  const drawn = (kind) => {
    const sign = new RegExp(`^(.) = ${kind}`, 'm').exec(text)?.[1];
    const y = rows.findIndex((row) => row.includes(sign));
    return sign && { x: rows[y].indexOf(sign), y };
  };
  const place = (kind) =>
    run.state().store.entities.find((it) => it.kind === kind && it.position)?.position;
  const carried = (kind) => run.view.player.inventory.find((it) => it.kind === kind)?.id;

  function goTo(goal, there) {
    const { map, player } = run.view;
    if (samePoint(goal, player)) return there;
    const seen = new Set();
    const queue = [{ at: player, first: undefined }];
    for (const { at, first } of queue) {
      for (const dir of DIRECTIONS) {
        const to = neighbour(map, at, dir);
        const move = first ?? { type: 'move', dir };
        if (rows[to.y][to.x] === '#' || seen.has(`${to.x},${to.y}`) || run.refusal(move)) continue;
        if (samePoint(to, goal)) return move;
        seen.add(`${to.x},${to.y}`);
        queue.push({ at: to, first: move });
      }
    }
    return WAIT;
  }

  const withTorch = (action) =>
    carried('torch') === undefined ? goTo(place('torch'), { type: 'pickup' }) : action;

  return () => {
    const { say } = coach.prompt;
    const [, command] = /[Pp]ress \{(\w+)\}/.exec(say) ?? [];
    const [, kind = 'stairs'] =
      /\[(?!human|coins|safe|marked|deadly|idle)([\w-]+)\]/.exec(say) ?? [];
    const foe = run.view.entities.find((it) => it.foe) ?? drawn('\\S*(bug|soldier|looter)');
    if (run.view.choices.length > 0) return { type: 'choose', index: 0 };
    if (command === 'torch') return withTorch({ type: 'torch' });
    if (command === 'spray') return { type: 'spray' };
    if (command === 'endTurn') return WAIT;
    if (command === 'inventory') return { type: 'use', item: carried('oil-flask') };
    if (command === 'pickup')
      return goTo(place(kind === 'stairs' ? 'sword' : kind), { type: 'pickup' });
    if (command === 'throw') {
      const toss = { type: 'throw', item: carried('torch'), ...drawn('troll') };
      return run.refusal(toss) ? goTo(drawn('troll'), toss) : toss;
    }
    if (command === 'attack')
      return run.view.legal.find(({ type }) => type === 'attack') ?? goTo(foe, WAIT);
    const goal = place(say.includes('light it.') ? 'brazier' : kind);
    return goTo(goal, { type: kind === 'torch' ? 'pickup' : 'interact' });
  };
}

describe.each(LESSONS)('$title', (lesson) => {
  test('after any dawdling, what it asks can be done, and doing so ends the attempt', () => {
    for (let seed = 0; seed < 30; seed++) {
      const dice = new SeededDice(`${lesson.id} ${seed}`);
      const coach = new Coach(lesson, seed);
      const obey = pupil(coach);
      const follow = (count) => {
        for (let left = count; left > 0 && !coach.outcome; left--) {
          const [action, { say }] = [obey(), coach.prompt];
          const refusal = coach.run.refusal(action);
          expect({ seed, say, refusal }).toEqual({ seed, say, refusal: undefined });
          coach.act(action);
        }
      };
      follow(pick(dice, [0, 2, 4, 8]));
      for (let left = pick(dice, [0, 4, 12, 30]); left > 0 && !coach.outcome; left--) {
        const legal = coach.run.view.legal.filter(({ type }) => !/resign|night/.test(type));
        const { type } = pick(dice, [...new Map(legal.map((it) => [it.type, it])).values()]);
        coach.act(
          pick(
            dice,
            legal.filter((it) => it.type === type),
          ),
        );
      }
      for (let left = pick(dice, [0, 0, 90]); left > 0 && !coach.outcome; left--) coach.act(WAIT);
      follow(150);
      expect([seed, coach.outcome ? 'over' : coach.prompt.say]).toEqual([seed, 'over']);
    }
  });
});

function onScreen(id, settings = {}) {
  const { app, terminal } = fakeApp();
  const before = LESSONS.slice(
    0,
    LESSONS.findIndex((it) => it.id === id),
  );
  const hintsSeen = before.map((it) => `lesson-${it.id}`);
  Object.assign(app.settings, { hintsSeen, animation: false, ...settings });
  app.push(new TitleScreen(app));
  openLessons(app);
  if (before.length > 0) terminal.press('enter');
  return { app, terminal };
}

test.each(['the-dark', 'fire'])('once the torch is spent, %s offers to start again', (id) => {
  const { app, terminal } = onScreen(id);
  for (let action = 0; action < 130 && app.top.run.view.player.fuel > 0; action++)
    app.top.act(WAIT);
  expect(terminal.text()).toMatch(/Your torch (is spent|has burnt out)[^]*\[Enter\] start again/);
  expect(terminal.text()).not.toMatch(/; examine|i use/);
  terminal.press('enter');
  expect(app.top.run.view.turn).toBe(0);
});

test('the stairs lead straight to the next lesson', () => {
  jest.useFakeTimers();
  const { app, terminal } = onScreen('marks', { animation: true });
  const screen = app.top;
  const obey = pupil(screen.coach);
  for (const action of [WAIT, WAIT, { type: 'move', dir: 'n' }]) screen.act(action);
  while (!screen.coach.outcome) screen.act(obey());
  expect(terminal.text()).toContain('Lesson 5 of 7');
  jest.useRealTimers();
});

test('the figures that the lessons state are those of their rules', () => {
  const { content } = new Coach(LESSONS.find(({ id }) => id === 'the-dark')).run;
  expect(JSON.stringify(LESSONS)).toContain('counts double');
  expect(content.rules.stealth.ambush).toBe(2);
  const text = onScreen('fuel').terminal.text();
  expect(text).toMatch(/see Torch, below[^]*Torch 3\/\d+, lit/);
});
