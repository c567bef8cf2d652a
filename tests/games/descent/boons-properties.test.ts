// Random sets of boons and relics, played at random in a crowded room.
import { pick, sample } from '../../../src/core/dice';
import { SeededDice } from '../../../src/core/seeded-dice';
import { boonIds } from '../../../src/engine/boons';
import { GAIN_LIMITS, playableKinds } from '../../../src/engine/defs/content';
import { relicIds } from '../../../src/engine/relics';
import { Run } from '../../../src/run/run';
import { frameOf, landmarksOf } from '../../../src/run/state/frame';
import { gameContent } from '../../../src/run/setup/games';
import { chanceValue, latestLines } from '../../../src/presenter/words';
import { LEGEND } from '../../support/board';

const content = gameContent('descent');
const RUNS = Number(process.env.BOON_RUNS ?? 24);
const ACTIONS = 60;
/** The usual two, every ration, a relic's and a boon's or two as the turn begins, and each free ability. */
const LONGEST_TURN = 2 + GAIN_LIMITS.hurry + 3 + 6;

const ROWS = ['b.""H.oo.v>', '.#."".Bo.v.', 'R..b@...0..', '.ww.H..#.B.', 'n.gg.~~T..S'];
const BOARD = {
  rows: ROWS,
  legend: Object.fromEntries(Object.entries(LEGEND).filter(([it]) => ROWS.join('').includes(it))),
};

function start(seed) {
  const dice = new SeededDice(seed);
  const boons = sample(dice, boonIds(content), dice.between(3, 16)).join();
  const relics = sample(dice, relicIds(content), dice.between(0, 3)).join();
  const options = { boons, relics, race: pick(dice, playableKinds(content)), difficulty: 'easy' };
  return { dice, run: Run.start({ game: 'descent', seed, content, options, board: BOARD }) };
}

/** A type of action first, so that the many throws do not crowd out the rest. */
function anyAction({ view: { legal } }, dice) {
  const types = [...new Set(legal.map(({ type }) => type))].filter(
    (it) => it !== 'drop' && it !== 'interact',
  );
  const type = types.includes('attack') && dice.chance(1, 2) ? 'attack' : pick(dice, types);
  return pick(
    dice,
    legal.filter((it) => it.type === type),
  );
}

function copyOf(run, combatSeed?) {
  const state = JSON.parse(JSON.stringify(run.state()));
  if (combatSeed) state.dice.combat = new SeededDice(combatSeed).state();
  return Run.restore(run.setup, content, state);
}

/** Plays an attack, and returns the odds that were shown for it and the harm that it did. */
function attack(run, action) {
  const { attacks } = run.odds(action.target, false);
  const { events, player } = run.act(action);
  const at = events.findIndex(
    (it) => it.type === 'attack' && it.by === player.id && it.on === action.target,
  );
  const [{ attack: name, chance, hit }, next] = events.slice(at);
  const change = hit && next?.type === 'health' && next.who.id === action.target ? next.change : 0;
  return {
    shown: attacks.find((it) => it.attack === name),
    chance,
    hit,
    harm: Math.max(0, -change),
  };
}

const chanceOfHarm = ({ health }, harm) =>
  Object.entries(health).reduce(
    (sum, [change, chance]) => sum + (Math.max(0, -change) === harm ? chanceValue(chance) : 0),
    0,
  );

test('no set crashes, loops, restores differently or strays from its odds', () => {
  const total = { attacks: 0, harm: 0, expected: 0, variance: 0 };
  const fired = new Set();
  for (let number = 0; number < RUNS; number++) {
    const { run, dice } = start(`boons ${number}`);
    let [twin, inThisTurn] = [run, 0];
    for (let step = 0; step < ACTIONS && run.view.status === 'playing'; step++) {
      if (step % 10 === 0) twin = copyOf(run);
      const [action, { turn }] = [anyAction(run, dice), run.view];
      if (action.type === 'attack') {
        const { shown, chance, harm } = attack(run, action);
        expect(chance).toBeCloseTo(chanceValue(shown.hit), 9);
        expect(chanceOfHarm(shown, harm)).toBeGreaterThan(0);
        const moment = (power) =>
          Object.entries(shown.health).reduce(
            (sum, [change, odds]) => sum + Math.max(0, -change) ** power * chanceValue(odds),
            0,
          );
        total.attacks++;
        total.harm += harm;
        total.expected += moment(1);
        total.variance += moment(2) - moment(1) ** 2;
      } else run.act(action);
      expect(JSON.stringify(twin.act(action).events)).toBe(JSON.stringify(run.view.events));
      expect(landmarksOf(frameOf(twin))).toBe(landmarksOf(frameOf(run)));
      inThisTurn = run.view.turn === turn ? inThisTurn + 1 : 0;
      expect(inThisTurn).toBeLessThan(LONGEST_TURN);
      expect(JSON.stringify(latestLines(run))).not.toMatch(/undefined|NaN/);
      for (const event of run.view.events) if (event.type === 'triggered') fired.add(event.source);
    }
  }
  expect(total.attacks).toBeGreaterThan(RUNS * 3);
  expect(fired.size).toBeGreaterThan(20);
  expect(Math.abs(total.harm - total.expected)).toBeLessThan(4 * Math.sqrt(total.variance));
});

test('one attack, played again and again, comes out as often as its odds say', () => {
  const REPEATS = 120;
  for (let number = 0; number < 4; number++) {
    const { run } = start(`repeat ${number}`);
    const foes = run.view.legal.filter(({ type }) => type === 'attack');
    const results = Array.from({ length: REPEATS }, (_, roll) =>
      attack(copyOf(run, `${number} ${roll}`), foes[number % foes.length]),
    );
    for (const harm of new Set(results.map((it) => it.harm))) {
      const chance = chanceOfHarm(results[0].shown, harm);
      const times = results.filter((it) => it.harm === harm).length;
      expect(Math.abs(times - chance * REPEATS)).toBeLessThanOrEqual(
        4 * Math.sqrt(REPEATS * chance * Math.max(0, 1 - chance)) + 1e-6,
      );
    }
  }
});
