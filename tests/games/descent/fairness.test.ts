import { createBot } from '../../../src/bots/bots';
import { probabilityOf } from '../../../src/core/dice';
import { kindsOnFloor } from '../../../src/engine/defs/campaign';
import { playableKinds } from '../../../src/engine/defs/content';
import { isFatalStep } from '../../../src/run/forecast';
import { Run } from '../../../src/run/run';
import { cutOff } from '../../../scripts/floor-check';
import { stepsTowards } from '../../../src/systems/ai/routes';
import { spawn } from '../../../src/systems/spawn';
import { content, floor } from '../../support/descent';
import { runOf } from '../../support/run-of';

const races = playableKinds(content);
const spawned = new Set(
  content.campaign.floors.flatMap((it) => kindsOnFloor(content.campaign, it)),
);
const foes = [...spawned].filter((kind) => content.creatures[kind]);

function oddsAgainst(race, kind, day) {
  const game = floor(['@x'], { race, day, legend: { x: kind } });
  game.alert(game.one(kind));
  return runOf(game).odds(game.one(kind).id, false);
}

const outcomes = ({ health }) =>
  Object.entries(health).map(([change, chance]) => [-change, probabilityOf(chance)]);

test('there are at least 16 foes with minds of their own, and 20 items beyond a flat bonus', () => {
  const minds = foes.map((kind) =>
    JSON.stringify([content.creatures[kind].behaviour, content.creatures[kind].attacks]),
  );
  expect(new Set(minds).size).toBeGreaterThanOrEqual(16);
  expect(
    Object.values(content.items).filter((item) => item.perks ?? item.power).length,
  ).toBeGreaterThanOrEqual(20);
});

const isByHand = ({ attack }) => attack === 'strike' || attack === 'stomp';

/** Each race against each foe, by day and by night, for which `fails` holds. */
const matchesWhere = (fails) => [
  ...new Set(
    races.flatMap((race) =>
      foes.flatMap((kind) =>
        [true, false].flatMap((day) =>
          fails(oddsAgainst(race, kind, day), race, kind) ? `${race} ${kind}` : [],
        ),
      ),
    ),
  ),
];

test('every race hurts every foe at least half the time', () => {
  const chanceOfHarm = (attack) =>
    outcomes(attack).reduce((sum, [damage, chance]) => sum + (damage > 0 ? chance : 0), 0);
  expect(matchesWhere(({ attacks }) => chanceOfHarm(attacks.find(isByHand)) < 0.5)).toEqual([]);
});

test('no one blow can kill a player at full health, nor a whole turn of most foes', () => {
  const deadliest = ['warg', 'imp', 'cyberdemon', 'balrog'];
  const canKill = ({ threats }, race, kind) => {
    const worst = Math.max(0, ...threats.flatMap(outcomes).map(([damage]) => damage));
    const blows = deadliest.includes(kind) ? 1 : content.creatures[kind].actions;
    return worst * blows >= content.creatures[race].health;
  };
  expect(matchesWhere(canKill)).toEqual([]);
});

test('with a sword, an ordinary foe takes a human 2 to 7 attacks on average, the cyberdemon aside', () => {
  const ordinary = foes.filter(
    (kind) => !content.creatures[kind].boss && content.creatures[kind].health > 1,
  );
  const outside = ordinary.filter((kind) => {
    const game = floor(['@x'], { items: ['sword'], legend: { x: kind } });
    game.alert(game.one(kind));
    const blows = outcomes(runOf(game).odds(game.one(kind).id, false).attacks.find(isByHand));
    const [damage, chance] = blows.reduce((most, blow) => (blow[0] > most[0] ? blow : most));
    const needed = Math.ceil(content.creatures[kind].health / damage) / chance;
    return needed < 2 || needed > 7;
  });
  expect(outside.filter((kind) => kind !== 'cyberdemon')).toEqual([]);
});

test('a step into certain death is known for one, and a merely risky one is not', () => {
  const isFatal = (health, rows, prepare = () => {}, action = { type: 'move', dir: 'e' }) => {
    const game = floor(rows);
    prepare(game);
    game.player.stats.health = health;
    return isFatalStep(runOf(game), action);
  };
  expect([isFatal(8, ['@T']), isFatal(9, ['@T'])]).toEqual([true, false]);
  const lastAction = (game) => [game.pass(), game.act({ type: 'wait' })];
  expect(isFatal(9, ['@..I'], lastAction, { type: 'wait' })).toBe(true);
  expect(isFatal(9, ['@..I'], (game) => game.pass(), { type: 'wait' })).toBe(false);
});

test('no floor has its stairs, its chest or any open square cut off, even by traps', () => {
  for (let seed = 0; seed < 10; seed++) expect([seed, cutOff(`${seed}`)]).toEqual([seed, []]);
});

test.each(['random', 'rush', 'careful'])(
  '%s plays to the end, and no two creatures ever share a square',
  (name) => {
    for (const race of name === 'random' ? races : ['elf']) {
      const run = Run.start({ game: 'descent', seed: `${name} ${race}`, options: { race } });
      const bot = createBot(name, run);
      let shared = 0;
      for (let actions = 0; !run.view.ending && actions < 5000; actions++) {
        const { player, entities } = run.act(bot());
        const squares = [player, ...entities.filter(({ foe }) => foe)].map(
          ({ x, y }) => `${x},${y}`,
        );
        shared += squares.length - new Set(squares).size;
      }
      expect([run.view.ending !== undefined, shared]).toEqual([true, 0]);
    }
  },
);

test("a race's own perks count as an item's do", () => {
  const human = { ...content.creatures.human, perks: { missileproof: true, trapproof: true } };
  const rules = { ...content, creatures: { ...content.creatures, human } };
  const volleys = floor(['@..A'], { rules })
    .pass()
    .events.filter(({ type }) => type === 'attack');
  expect(volleys).toMatchObject([{ attack: 'volley', chance: 0 }]);
  const game = floor(['@T'], { rules });
  game.player.stats.health = 1;
  expect(isFatalStep(runOf(game), { type: 'move', dir: 'e' })).toBe(false);
});

test('a hunter goes round a lasting hazard that appears on its way', () => {
  const { world, one } = floor(['@...B', '.###.', '.....']);
  const next = () => stepsTowards(world, one('smart-bug'), world.player.position);
  expect(next()).toEqual([{ x: 3, y: 0 }]);
  spawn(world, 'glue', { x: 2, y: 0 });
  expect(next()).toEqual([{ x: 4, y: 1 }]);
});
