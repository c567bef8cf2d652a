import { createBot } from '../../src/bots/bots';
import { World } from '../../src/engine/world';
import { Run } from '../../src/run/run';
import { GAME_IDS } from '../../src/run/setup/games';
import { board } from '../support/board';

/** Everything in an event that has an id and a square. */
const subjectsIn = (value) =>
  typeof value !== 'object' || value === null
    ? []
    : [...(value.id && 'x' in value ? [value] : []), ...Object.values(value).flatMap(subjectsIn)];

/** Plays a run, and judges each event at the moment that it is told. */
function leaksIn(request, botName, actions) {
  const leaks = [];
  const { emit } = World.prototype;
  World.prototype.emit = function (event, where) {
    emit.call(this, event, where);
    const isUnseen = (it) => it.id !== this.progress.playerId && !this.inSight(it);
    if (this.events.at(-1) === event && subjectsIn(event).some(isUnseen)) leaks.push(event);
  };
  try {
    const run = Run.start(request);
    const bot = createBot(botName, run);
    const events = [];
    while (actions-- > 0 && !run.view.ending) events.push(...run.act(bot()).events);
    return { leaks, events };
  } finally {
    World.prototype.emit = emit;
  }
}

test('G3: a beam from the dark gives away neither the id nor the square of its maker', () => {
  const game = board(['@.....I'], { legend: { I: 'sentinel' } });
  game.pass();
  const { by, attacker, defender } = game.pass().events.find(({ attack }) => attack === 'glare');
  expect([by, attacker]).toEqual([0, { id: 0, kind: 'sentinel', x: defender.x, y: defender.y }]);
});

test.each(GAME_IDS)('G3: in %s no event names anything that is out of sight', (game) => {
  for (let seed = 0; seed < 2; seed++) {
    const request = { game, seed: `unseen-${seed}`, options: { night: true } };
    const { leaks, events } = leaksIn(request, seed % 2 ? 'rush' : 'careful', 300);
    expect({ seed, leaks }).toEqual({ seed, leaks: [] });
    expect(events.length).toBeGreaterThan(0);
  }
});
