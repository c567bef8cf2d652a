import fc from 'fast-check';
import { createBot } from '../../../../src/bots/bots';
import { Run } from '../../../../src/run/run';
import { GAME_IDS, gameContent } from '../../../../src/run/setup/games';
import { COMMAND_NAMES } from '../../../../src/presenter/keys/commands';
import { TitleScreen } from '../../../../src/tui/screens/title/title';
import { fakeApp } from '../../../support/fake-terminal';
import { bracketed, bytesOf, keyboardOf } from '../../../support/keyboard';

/** For a longer search: TRIALS=3000 npx jest blind-keys */
const TRIALS = Number(process.env.TRIALS ?? 40);
const SEEDS = Math.ceil(TRIALS / 20);
const MOST_ACTIONS = 250;
/** Written out here, so that widening the guard's own list fails this test. */
const PASSING = ['move', 'wait', 'attack', 'pickup', 'look', 'inventory'];

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** Where a slip costs most: just before a run ends, and at or just before a choice. */
function positionsOf(game: string): (() => Run)[] {
  const positions = [];
  // The Descent's careful bot takes seconds to warm up.
  const purposeful = game === 'descent' ? 'rush' : 'careful';
  for (let seed = 0; seed < SEEDS; seed++) {
    for (const name of seed % 3 === 0 ? [purposeful, 'random'] : ['random']) {
      const run = Run.start({ game, seed: `${seed}`, content: gameContent(game) });
      const bot = createBot(name, run);
      const states = [];
      const wanted = new Set([0]);
      while (!run.view.ending && states.length < MOST_ACTIONS) {
        states.push(JSON.stringify(run.state()));
        if (run.view.choices.length > 0) wanted.add(states.length - 1).add(states.length - 2);
        run.act(bot());
      }
      for (const back of [1, 2, 4, 8]) wanted.add(states.length - back);
      for (const state of [...wanted].map((at) => states[at]).filter(Boolean))
        positions.push(() => Run.restore(run.setup, run.content, JSON.parse(state)));
    }
  }
  return positions;
}

describe.each(GAME_IDS)('%s', (game) => {
  test(
    'no held key or paste, in play or at a prompt, loses a run or does anything lasting',
    () => {
      const { app, terminal } = fakeApp();
      const { type, repeat } = keyboardOf(terminal);
      const positions = positionsOf(game);
      app.push(new TitleScreen(app));
      // Quitting saves the run, and so does no harm.
      jest.spyOn(app, 'quit').mockImplementation(() => undefined);
      // Drawing would take nine tenths of the time.
      jest.spyOn(app as never, 'render').mockImplementation(() => undefined as never);
      const settings = structuredClone({ ...app.settings, hints: false, animation: false });

      // Taken from the keymap, so that a new command is tried without being named here.
      const bound = (['standard', 'quest', 'arena'] as const).flatMap((layout) =>
        COMMAND_NAMES.flatMap((command) => app.keys.keysOf(command, layout)),
      );
      const key = fc.oneof(
        fc.constantFrom(
          ...new Set(bound.filter((name) => bytesOf(name) !== name || name.length === 1)),
        ),
        fc.constantFrom('enter', 'space', 'tab', '.', 'up', 'down', 'left', 'right'),
      );
      const letters = fc.constantFrom(...'abcdefghijklmnoprstuvwxyz123456789.>/;\t  \r\r\r\r');
      const text = fc.string({ unit: letters, minLength: 2, maxLength: 30, size: 'max' });
      const slip = fc.oneof(
        {
          weight: 3,
          arbitrary: fc.record({
            key,
            delay: fc.integer({ min: 200, max: 700 }),
            gap: fc.integer({ min: 15, max: 150 }),
            repeats: fc.integer({ min: 2, max: 25 }),
          }),
        },
        {
          weight: 1,
          arbitrary: fc.record({ text, how: fc.constantFrom('marked', 'at once', 'trickling') }),
        },
      );
      const opening = fc.oneof(
        fc.constant([]),
        fc.array(key, { maxLength: 2 }),
        fc.constantFrom(['ctrl+x'], ['i'], ['r'], ['f'], ['escape']),
      );

      let walked = 0;
      const trial = fc.property(
        fc.nat(positions.length - 1),
        opening,
        slip,
        (at, opening, slip) => {
          const run = positions[at]();
          const actions = [];
          app.home();
          for (const [name, value] of Object.entries(settings))
            if (JSON.stringify(app.settings[name]) !== JSON.stringify(value))
              app.set(name, structuredClone(value));
          const act = (action) => (actions.push(action.type), run.act(action));
          app.go.play({ run, act, close: () => undefined });
          for (const key of opening) type(key);

          // The first press of a held key is the player's own, as is the first character of a trickle.
          if ('key' in slip) type(slip.key, slip.delay);
          else if (slip.how === 'trickling') type(slip.text[0], 1);
          if (run.view.ending) return;
          const stored = JSON.stringify(app.settings);
          const isAdjusting = app.top.constructor.name === 'SettingsScreen';
          actions.length = 0;
          if ('key' in slip) repeat(slip.key, slip.repeats, slip.gap);
          else if (slip.how === 'trickling')
            for (const letter of slip.text.slice(1)) type(letter, 1);
          else type(slip.how === 'marked' ? bracketed(slip.text) : slip.text);
          jest.advanceTimersByTime(1000);

          if ('text' in slip && slip.how === 'marked') expect(actions).toEqual([]);
          // A held arrow goes on turning the value that its first press turned.
          if (isAdjusting && 'key' in slip && /east|west/.test(app.keys.command(slip.key))) return;
          expect(actions.filter((type) => !PASSING.includes(type))).toEqual([]);
          expect(['playing', 'won']).toContain(run.view.status);
          expect(JSON.stringify(app.settings)).toBe(stored);
          walked += actions.length;
        },
      );
      fc.assert(trial, { seed: 12, numRuns: TRIALS, endOnFailure: true });
      // The guard does not pass by dropping everything.
      expect(walked).toBeGreaterThan(0);
    },
    TRIALS * 1000,
  );
});
