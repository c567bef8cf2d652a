import { Duel } from '../../src/run/duel';
import { GAME_IDS, gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import { wrap } from '../../src/presenter/text';
import * as words from '../../src/presenter/words';
import {
  ATTACK,
  changed,
  DEFENDS,
  facing,
  FAILS,
  HIT,
  MISS,
  quest,
  RACES,
  randomPlayer,
  WAIT,
} from '../support/classics';
import { scenario } from '../support/scenario';

const told = (game, view, salt = 0) =>
  words.narrate({ content: game.world.content, playerId: view.player.id }, view.events, salt);

describe('chances', () => {
  test.each([
    ['0', '0%'],
    ['1', '100%'],
    ['2/3', '67%'],
    ['60%', '60%'],
    ['1/1000', '<1%'],
    [1e-12, '<1%'],
    [0.005001, '1%'],
    [0.995001, '>99%'],
    [1 - 1e-12, '>99%'],
  ])('%s reads %s', (chance, text) => expect(words.percent(chance)).toBe(text));

  test('keep clear of 0 and 100 with decimals too', () => {
    expect([1e-5, 0.1234, 0.99999].map((it) => words.percent(it, 1))).toEqual([
      '<0.1%',
      '12.3%',
      '>99.9%',
    ]);
  });

  test('of a fight and of a blow', () => {
    expect(words.fightOddsText({ win: 0, lose: 0 })).toBe('this fight cannot end');
    expect(words.distributionText({ 0: '1/3', 1: '1/6', '-20': '1/2' })).toBe(
      '20 damage 50%, no harm 33%, 1 healed 17%',
    );
    expect(words.distributionText({ 0: '31/40', '-7': '9/40' })).toBe('7 damage 23%, no harm 77%');
  });
});

describe('Quest attacks', () => {
  test.each([
    ['human', [FAILS], 'good', 'You hit the human: 30-20 = 10. 50 left.'],
    ['dwarf', [DEFENDS], 'text', 'The dwarf blocks your 30-20: no harm.'],
    ['elf', [DEFENDS], 'bad', 'The elf parries 30-10 and heals 1. 41 left.'],
    ['hobbit', [DEFENDS, 3], 'good', 'The hobbit ducks 30-20: grazed for 3. 67 left.'],
    ['orc', [DEFENDS], 'good', 'The orc softens 30-10 = 20 to 5. 45 left.'],
  ])('on a %s show their arithmetic', (race, rolls, tone, text) => {
    const game = facing('human', race);
    game.combat.will(HIT, ...rolls, MISS);
    expect(told(game, game.act(ATTACK))[0]).toMatchObject({ tone, text });
  });

  test('each fit two rows of 30 columns', () => {
    for (const race of RACES) {
      const run = Run.start({
        game: 'quest',
        seed: race,
        options: { race, enemies: 100, items: 0, armed: 50 },
      });
      for (let count = 0; count < 120 && run.view.status === 'playing'; count++) {
        run.act(count % 3 === 0 ? { type: 'move', dir: 'e' } : ATTACK);
        for (const { text } of words.latestLines(run))
          expect(wrap(text, 30, 2).slice(2)).toEqual([]);
      }
    }
  });

  test('Q10: a futile fight is said to be', () => {
    const game = facing('hobbit', 'orc', 'night');
    game.combat.will(MISS, DEFENDS, 0);
    expect(told(game, game.act(ATTACK)).at(-1).text).toBe('You cannot hurt the orc until dawn.');
  });
});

test('A2: a duel names both fighters, and each trait as it fires', () => {
  const content = gameContent('arena');
  const duel = new Duel(
    content,
    { kind: 'balrog', strength: 5, health: 900 },
    { kind: 'imp', strength: 5, health: 900 },
    'traits',
  );
  const [playerId] = duel.ids;
  const voice = { content, playerId, names: new Map([[playerId, 'Bob']]) };
  const lines = [];
  duel.battle((events) => lines.push(...words.narrate(voice, events).map(({ text }) => text)));
  const all = lines.join('\n');
  expect(all).toMatch(/^Bob rolls \d, demonic \+50, speed \+\d: \d\d to the imp\. \d+ left\.$/m);
  expect(all).toMatch(/^Bob rolls \d, speed \+\d, but the imp slips aside \(dodge\)\.$/m);
  expect(all).not.toMatch(/\byou/i);
});

test('wording varies, and repeats still fold', () => {
  const game = scenario('bugs', ['@b']);
  game.combat.will(MISS);
  const view = game.move('e');
  const lines = Array.from({ length: 20 }, (_, salt) => told(game, view, salt)[0]);
  expect(new Set(lines.map(({ text }) => text)).size).toBeGreaterThan(2);
  const log = [];
  words.foldInto(log, lines, 1);
  expect(log.map(words.foldedText)).toEqual([`${lines[0].text} (x20)`]);
});

test("a pack's creatures and attacks get words, and their names stay text", () => {
  const content = changed('bugs', (it) => {
    it.attacks.tweak = {
      name: '{d} $& tweak',
      range: [1, 1],
      chance: '1',
      effects: [{ do: 'scare', amount: 5 }],
    };
    it.creatures.earwig = { name: 'earwig', attacks: ['tweak'], behaviour: [{ do: 'strike' }] };
  });
  const game = scenario('bugs', ['@w'], { legend: { w: 'earwig' }, content });
  game.act(WAIT);
  const view = game.act(WAIT);
  expect(told(game, view)[1]).toMatchObject({
    tone: 'bad',
    text: 'The earwig hits you with its {d} $& tweak. Resolve 0.',
  });
  expect(words.endingCause(content, view.ending)).toBe("routed by an earwig's {d} $& tweak");
});

test.each(GAME_IDS)(
  'in %s every line is a whole sentence, and a reloaded log reads the same',
  (game) => {
    for (const seed of ['1', '2', '3']) {
      const run = Run.start({ game, seed });
      const choose = randomPlayer(seed);
      const log = words.logOf(run);
      for (let count = 0; count < 150 && run.view.status === 'playing'; count++) {
        run.act(count === 149 ? { type: 'resign' } : choose(run.view));
        words.foldInto(log, words.latestLines(run), run.chronicle.actions);
      }
      const faulty = log.filter(
        ({ text }) => !/^[A-Z+][ -z]*[.!]"?$/.test(text) || /undefined|NaN/.test(text),
      );
      expect(faulty).toEqual([]);
      expect(words.logOf(run)).toEqual(log);
    }
  },
);

test('taking an item is told in place of its rival', () => {
  const game = quest(['@([H']);
  game.move('e');
  const { player } = game.act({ type: 'pickup' });
  const changes = words.changesOnTaking(game.world.content, player, 'plate-armour');
  expect(changes.map((it) => words.changeText(it))).toEqual([
    'attack 30 to 25',
    'defence 25 to 30',
    'weight 20 to 40',
  ]);
});

test('names take the right article, and places are told the short way round', () => {
  expect(
    ['orc', 'sword', 'plate-armour'].map((kind) => words.aKind(gameContent('quest'), kind)),
  ).toEqual(['an orc', 'a sword', 'plate armour']);
  expect(['raid', 'torch'].map((kind) => words.aKind(gameContent('bugs'), kind))).toEqual([
    'RAID',
    'the Torch of Discovery',
  ]);
  const torus = { width: 20, height: 6, wraps: true };
  expect(words.whereIs(torus, { x: 1, y: 1 }, { x: 18, y: 3 })).toBe('2 south and 3 west');
});
