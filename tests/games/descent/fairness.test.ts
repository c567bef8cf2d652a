import { createBot } from '../../../src/bots/bots';
import { probabilityOf } from '../../../src/core/dice';
import { announcedAttacks, playableKinds } from '../../../src/engine/defs/content';
import { floorsAt } from '../../../src/games/descent/route';
import { isFatalStep } from '../../../src/run/forecast';
import { Run } from '../../../src/run/run';
import { cutOff } from '../../../scripts/floor-check';
import { stepsTowards } from '../../../src/systems/ai/routes';
import { sidesOf } from '../../../src/systems/combat/attack';
import { worksOn } from '../../../src/systems/combat/reach';
import { healthOutcomes } from '../../../src/systems/odds/attack-odds';
import { setTorch } from '../../../src/systems/torch';
import { spawn } from '../../../src/systems/spawn';
import { content, floor } from '../../support/descent';
import { runOf } from '../../support/run-of';

const races = playableKinds(content);
const floors = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((depth) => floorsAt(content, depth));
const kindsIn = (id) => {
  const { leader, members } = content.campaign.groups[id];
  return [leader, ...members].map(({ kind }) => kind);
};
const foes = [...new Set(floors.flatMap(({ groups }) => groups.flatMap(kindsIn)))];

function meet(race, kind, isLit) {
  const game = floor(['@x'], { race, legend: { x: kind } });
  setTorch(game.world, isLit);
  game.alert(game.one(kind));
  return game;
}

const oddsIn = (game, kind) => runOf(game).odds(game.one(kind).id, false);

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

/** Each race against each foe, with the torch lit and out, for which `fails` holds. */
const matchesWhere = (fails, lights = [true, false]) =>
  races.flatMap((race) =>
    foes.flatMap((kind) =>
      lights.flatMap((isLit) =>
        fails(meet(race, kind, isLit), kind) ? `${race} ${kind} ${isLit}` : [],
      ),
    ),
  );

test('by torchlight, every race hurts every foe at least half the time', () => {
  const chanceOfHarm = (attack) =>
    outcomes(attack).reduce((sum, [damage, chance]) => sum + (damage > 0 ? chance : 0), 0);
  const misses = (game, kind) => chanceOfHarm(oddsIn(game, kind).attacks.find(isByHand)) < 0.5;
  expect(matchesWhere(misses, [true])).toEqual([]);
});

test("no one turn of a foe's takes half of a player's full health", () => {
  const isTooHard = ({ world, player, one }, kind) => {
    const def = content.creatures[kind];
    const worst = (id) => {
      const changes = healthOutcomes(content.attacks[id], ...sidesOf(world, one(kind), player));
      return Math.max(...changes.map(({ change }) => -change));
    };
    const isOnce = ({ endsTurn, effects }) => endsTurn || effects.some((it) => it.do === 'shove');
    const blows = (id) => (isOnce(content.attacks[id]) ? 1 : def.actions);
    const unmarked = (def.attacks ?? []).filter((id) => worksOn(world, id, player));
    const turns = [
      ...announcedAttacks(def).map(worst),
      ...unmarked.map((id) => blows(id) * worst(id)),
    ];
    return Math.max(...turns) * 2 > player.stats.maxHealth;
  };
  expect(matchesWhere(isTooHard)).toEqual([]);
});

test('with a sword and no boon, an ordinary foe takes a human at most 12 attacks on average', () => {
  const slogs = foes.filter((kind) => {
    if (content.creatures[kind].boss) return false;
    const game = floor(['@x'], { items: ['sword'], legend: { x: kind } });
    game.alert(game.one(kind));
    const blows = outcomes(oddsIn(game, kind).attacks.find(isByHand));
    const [damage, chance] = blows.reduce((most, blow) => (blow[0] > most[0] ? blow : most));
    return Math.ceil(content.creatures[kind].health / damage) / chance > 12;
  });
  expect(slogs).toEqual([]);
});

test('each floor has three groups, and from floor 2 half of every group marks squares', () => {
  const marks = (kind) => announcedAttacks(content.creatures[kind]).length > 0;
  expect(floors.filter(({ groups }) => groups.length < 3)).toEqual([]);
  const tame = floors
    .slice(1)
    .flatMap(({ groups }) => groups)
    .filter((id) => {
      const kinds = kindsIn(id);
      return !content.creatures[kinds[0]].boss && kinds.filter(marks).length * 2 < kinds.length;
    });
  expect(tame).toEqual([]);
});

test('both kinds of bug are met at every depth', () => {
  for (let depth = 1; depth <= 8; depth++) {
    const kinds = floorsAt(content, depth).flatMap(({ groups }) => groups.flatMap(kindsIn));
    expect([depth, kinds.includes('smart-bug'), kinds.includes('stupid-bug')]).toEqual([
      depth,
      true,
      true,
    ]);
  }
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
    .pass(2)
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
