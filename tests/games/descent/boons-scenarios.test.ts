// Each boon is played on a small board twice: with it, and without.
import { probabilityOf } from '../../../src/core/dice';
import { boonIds } from '../../../src/engine/boons';
import { gameContent } from '../../../src/run/setup/games';
import { narrate } from '../../../src/presenter/words';
import { board, statuses, wounds } from '../../support/board';

const content = gameContent('descent');

const wait = (game) => game.act({ type: 'wait' });
const torch = (game) => game.act({ type: 'torch' });
const douse = (game) => game.world.entities.set(game.player, 'doused', true);
const give = (game, creature, status, turns = 9) =>
  (game.world.entities.ensure(creature, 'statuses', {})[status] = game.world.progress.turn + turns);
const actions = (game) => game.world.progress.actionsLeft;
const has = (creature, status) => statuses(creature).includes(status);
const attacksIn = ({ events }, by) =>
  events.filter((it) => it.type === 'attack' && it.by === by.id);
const hitsOn = (view, foe) => attacksIn(view, foe).filter(({ hit }) => hit).length;
/** The chance and the harm of an attack on the foe. */
function blow(game, foe) {
  const before = wounds(foe);
  const [{ chance }] = attacksIn(game.attack(foe), game.player);
  return [chance, wounds(foe) - before];
}
/** The foe stands still, and is on its guard. */
function dummy(game, foe) {
  game.world.entities.unset(foe, 'behaviour');
  return foe;
}
const kill = (game, foe) => ((foe.stats.health = 1), game.attack(foe));
const shove = (game, foe) => game.ability(dummy(game, foe));
const FUEL = content.rules.fuel.max;
const RESOLVE = content.creatures.human.resolve;
const HALF = Math.floor(RESOLVE / 2);
const AMBUSH = content.rules.stealth.ambush;
const STOMP = probabilityOf(content.attacks.stomp.chance);
const FLAME = content.attacks.flamethrower.effects[0].amount;
const DWARF = { race: 'dwarf' };

// `play` gets the game and its foes in reading order. `is` follows with the boon, and `was` without.
// prettier-ignore
const SCENARIOS = {
  brand: { rows: ['@s'], is: [true, FUEL - 1], was: [false, FUEL],
    play: (game, [bug]) => (game.attack(bug), [has(bug, 'burning'), game.player.fuel]) },
  pyre: { rows: ['@.b'], is: 30, was: 25,
    play(game, [bug]) {
      game.player.fuel = 30;
      return game.act({ type: 'spray', target: bug.id }).player.fuel;
    } },
  flashpoint: { rows: ['b.@H..b'], is: [true, true, false], was: [false, false, false],
    play: (game, foes) => (douse(game), torch(game), foes.map((it) => has(it, 'stunned'))) },
  'forge-heat': { rows: ['@s'], is: [STOMP, 2], was: [STOMP, 1],
    play: (game, [bug]) => (give(game, bug, 'burning'), blow(game, bug)) },
  wildfire: { rows: ['@b.bb'], is: [true, false], was: [false, false],
    play(game, [first, ...rest]) {
      give(game, first, 'burning');
      kill(game, first);
      return rest.map((it) => has(it, 'burning'));
    } },
  comet: { rows: ['....b', '@....', '....H'], is: ['burning stunned', 'burning stunned'], was: ['', ''],
    play: (game, foes) => (game.throw('torch', 3, 1), foes.map((it) => statuses(it).sort().join(' '))) },
  hearth: { rows: ['@^'], is: [6, 46], was: [5, 40],
    play(game) {
      Object.assign(game.player.stats, { resolve: 5, health: 40 });
      const { player } = game.pass(2);
      return [player.resolve, player.health];
    } },
  'oil-slick': { rows: ['@..R..'], is: ['.ooooo', 2 * FLAME], was: ['......', FLAME],
    play(game, [troll]) {
      game.ability(dummy(game, troll), 'oil-slick');
      const [ground] = game.ground();
      game.act({ type: 'spray', target: troll.id });
      return [ground, wounds(troll)];
    } },
  salamander: { rows: ['@....'], is: ['^^...', 0], was: ['.....', 0],
    play(game) {
      game.ability(undefined, 'salamander');
      game.move('e');
      wait(game);
      return [game.ground()[0], wounds(game.player)];
    } },

  'quiet-kill': { rows: ['@b'], is: 2, was: 1,
    play: (game, [bug]) => (douse(game), game.combat.will(true), kill(game, bug), actions(game)) },
  'night-eyes': { rows: ['@...bb'], is: [4], was: [], silent: true,
    play: (game) => torch(game).entities.map(({ x }) => x) },
  'snuff-out': { rows: ['@.B'], is: [2, 0], was: [1, 1],
    play: (game, [bug]) => (torch(game), [actions(game), hitsOn(game.pass(), bug)]) },
  silhouette: { rows: ['@s.l'], is: [1, 2], was: [0.45, 1],
    play: (game, [bug]) => (douse(game), game.combat.will(true), blow(game, bug)) },
  scentless: { rows: ['@s'], is: [1, AMBUSH], was: [0.45, 1], silent: true,
    play: (game, [bug]) => (douse(game), game.combat.will(true), blow(game, bug)) },
  flit: { rows: ['@..B'], is: 0.5, was: 0.85,
    play: (game, [bug]) => (douse(game), game.move('e'), attacksIn(wait(game), bug)[0].chance) },
  dread: { rows: ['@b.bb'], is: [true, false], was: [false, false],
    play: (game, [first, ...rest]) => (douse(game), game.combat.will(true), kill(game, first), rest.map((it) => has(it, 'afraid'))) },
  shadowstep: { rows: ['@...b'], is: [4, 0, true, false], was: [0, 4, false, true],
    play(game, [bug]) {
      const { player } = game.ability(bug, 'shadowstep');
      return [player.x, bug.position.x, has(bug, 'stunned'), player.torch];
    } },
  ghost: { rows: ['B.@R'], is: [12 * AMBUSH, 0], was: [12, 1],
    play(game, [bug, troll]) {
      game.alert(troll);
      douse(game);
      game.attack(troll);
      const view = game.attack(troll);
      const [{ change }] = view.events.filter(({ type, who }) => type === 'health' && who.id === troll.id);
      return [-change, hitsOn(view, bug)];
    } },

  punt: { rows: ['@R..'], is: [1, 2], was: [1, 1],
    play(game, [troll]) {
      game.attack(dummy(game, troll));
      const first = troll.position.x;
      game.attack(troll);
      return [first, troll.position.x];
    } },
  'run-up': { rows: ['@.s....'], is: 5, was: 2,
    play: (game, [bug]) => (game.move('e'), game.attack(bug), bug.position.x) },
  rebuff: { rows: ['@B...'], is: 3, was: 1,
    play: (game, [bug]) => (game.combat.will(false), game.pass(), bug.position.x) },
  shockwave: { rows: ['..H@b'], is: 0, was: 2,
    play: (game, [looter, bug]) => (kill(game, bug), looter.position.x) },
  anvil: { rows: ['.s@s#'], is: [STOMP, 1, 1, 2], was: [STOMP, 1, STOMP, 1],
    play: (game, bugs) => bugs.flatMap((bug) => blow(game, bug)) },
  wallbanger: { rows: ['@R.#'], options: DWARF, is: 10, was: 0,
    play: (game, [troll]) => (shove(game, troll), wounds(troll)) },
  skittles: { rows: ['@b.R...'], options: DWARF, is: [5, 5], was: [0, 3],
    play: (game, [bug, troll]) => (shove(game, bug), [wounds(troll), troll.position.x]) },
  momentum: { rows: ['@b#'], options: DWARF, is: 2, was: 1,
    play: (game, [bug]) => (shove(game, bug), actions(game)) },
  stamp: { rows: ['...b@.H...'], is: [0, 9], was: [3, 6],
    play: (game, foes) => (game.ability(undefined, 'stamp'), foes.map((it) => it.position.x)) },
  flatten: { rows: ['Q@R'], is: [1, 5, 1, 36], was: [1, 3, 1, 12],
    play: (game, foes) => foes.flatMap((foe) => (game.alert(foe), give(game, foe, 'stunned'), game.world.progress.actionsLeft = 2, blow(game, foe))) },

  'readied-blow': { rows: ['@..H'], is: 11, was: 0,
    play: (game, [looter]) => (game.alert(looter), (looter.behaviour.shouted = true), game.pass(), wounds(looter)) },
  sidestep: { rows: ['@..'], under: { '@': 'straw' }, is: 2, was: 1,
    play: (game) => (game.ignite(0, 0), game.move('e'), actions(game)) },
  'hit-and-run': { rows: ['..@s'], is: [0, 1], was: [1, 2],
    play: (game, [bug]) => (game.attack(bug), [game.move('w').turn, actions(game)]) },
  lunge: { rows: ['@.b'], is: 2, was: 1,
    play: (game) => (game.move('e'), actions(game)) },
  'held-breath': { rows: ['@...n'], is: 3, was: 2,
    play: (game) => game.pass().actionsLeft },
  riposte: { rows: ['@B'], is: 1, was: 0,
    play: (game, [bug]) => (game.combat.will(false), game.pass(), wounds(bug)) },
  'quick-hands': { rows: ['@'], is: 2, was: 1,
    play: (game) => game.act({ type: 'spray' }).actionsLeft },
  encore: { rows: ['@b'], is: 15, was: 20,
    play: (game, [bug]) => (game.ability(), kill(game, bug).player.abilityIn) },
  'borrowed-time': { rows: ['@'], is: [4, 1, 1, 2], was: [2, 2, 2, 2],
    play: (game) => [game.ability(undefined, 'borrowed-time'), game.pass(), game.pass(), game.pass()].map((it) => it.actionsLeft) },
  flow: { rows: ['@s'], is: [3, 2], was: [2, 2],
    play: (game, [bug]) => (game.attack(dummy(game, bug)), [game.pass().actionsLeft, game.pass().actionsLeft]) },

  grit: { rows: ['@Q'], is: [1, 2, STOMP, 1], was: [STOMP, 1, STOMP, 1],
    play(game, [queen]) {
      game.combat.will(false);
      game.attack(dummy(game, queen));
      return [...blow(game, queen), ...blow(game, queen)];
    } },
  'stand-fast': { rows: ['...', '.@B', '...'], is: [1, 1], was: [0, 0],
    play: (game, [bug]) => (game.combat.will(true), [game.pass().player.x, wounds(bug)]) },
  'cornered-rat': { rows: ['B.@Q'], is: [STOMP, 1, 0.2], was: [STOMP, STOMP, 0.45],
    play(game, [bug, queen]) {
      game.player.stats.resolve = HALF + 1;
      const [calm] = blow(game, dummy(game, queen));
      game.player.stats.resolve = HALF;
      const view = game.attack(queen);
      return [calm, ...[game.player, bug].map((by) => attacksIn(view, by)[0].chance)];
    } },
  'grim-relish': { rows: ['b@b'], is: [HALF + 1, HALF + 1], was: [HALF, HALF],
    play: (game, bugs) => ((game.player.stats.resolve = HALF), bugs.map((bug) => kill(game, bug).player.resolve)) },
  'stare-down': { rows: ['@.B'], is: 0.15, was: 0.45,
    play: (game, [bug]) => attacksIn(game.pass(), bug)[0].chance },
  daredevil: { rows: ['@Q'], under: { '@': 'straw' }, is: [1, 2], was: [STOMP, 1],
    play: (game, [queen]) => (game.ignite(0, 0), blow(game, queen)) },
  'once-bitten': { rows: ['B@B'], is: 1, was: 2,
    play(game, bugs) {
      douse(game);
      game.alert(...bugs);
      const view = game.pass();
      return hitsOn(view, bugs[0]) + hitsOn(view, bugs[1]);
    } },
  'all-in': { rows: ['@Q'], is: [RESOLVE - 1, 1, 3, STOMP, 1], was: [RESOLVE, STOMP, 1, STOMP, 1],
    play: (game, [queen]) => [game.ability(undefined, 'all-in').player.resolve, ...blow(game, dummy(game, queen)), ...blow(game, queen)] },
  'flesh-wound': { rows: ['@'], is: [32, RESOLVE - 1, 2], was: [20, RESOLVE, 2],
    play(game) {
      game.player.stats.health = 20;
      const { player, actionsLeft } = game.ability(undefined, 'flesh-wound');
      return [player.health, player.resolve, actionsLeft];
    } },
  'defy-fate': { rows: ['B.@Q'], is: [1, 0], was: [STOMP, 0.45],
    play(game, [bug, queen]) {
      game.ability(undefined, 'defy-fate');
      return [blow(game, dummy(game, queen))[0], attacksIn(wait(game), bug)[0].chance];
    } },
};

function played(boons, { rows, options, under, play }) {
  const game = board(rows, { under, legend: { s: 'soldier' }, options: { ...options, boons } });
  const foes = game.world.entities
    .having('foe')
    .toSorted((a, b) => a.position.y - b.position.y || a.position.x - b.position.x);
  const events = [];
  const { emit } = game.world;
  game.world.emit = (...given) => (events.push(given[0]), emit.apply(game.world, given));
  const result = play(game, foes);
  const log = narrate({ content, playerId: game.player.id }, events).map(({ text }) => text);
  return { result, log: log.join('\n') };
}

// relics.test.ts demands a scenario for each paired boon.
test('every boon of one family has a scenario', () => {
  const unpaired = boonIds(content).filter((id) => !content.perks[id].pairedWith);
  expect(Object.keys(SCENARIOS).sort()).toEqual(unpaired.sort());
});

test.each(Object.entries(SCENARIOS))('%s', (id, scenario) => {
  const { result, log } = played(id, scenario);
  expect({ is: result, was: played('', scenario).result }).toEqual({
    is: scenario.is,
    was: scenario.was,
  });
  expect(scenario.is).not.toEqual(scenario.was);
  // One that is `silent` changes what is seen, and has no moment at which it fires.
  if (!scenario.silent) expect(log).toContain(content.perks[id].name);
});
