// What an aim says is what the action does.
import { SeededDice } from '../../src/core/seeded-dice';
import { perform } from '../../src/engine/step';
import { descent } from '../../src/games/descent';
import { Run } from '../../src/run/run';
import { gameContent } from '../../src/run/setup/games';
import { aimingOf } from '../../src/presenter/actions/aims';
import { confirmationFor } from '../../src/presenter/actions/confirmations';
import { whereIs } from '../../src/presenter/words/places';
import { board } from '../support/board';
import { FRONT_ENDS } from '../support/front-ends';
import { runOf } from '../support/run-of';

const legend = { d: 'hound' };
const DAY = { night: false };
const keyOf = ({ x, y }) => `${x},${y}`;

/** The Descent, with one more ability for a human. */
const contents = new Map();
function withAbility(id) {
  if (!contents.has(id)) {
    const content = structuredClone(gameContent('descent'));
    content.creatures.human.perks = { abilities: [id] };
    contents.set(id, content);
  }
  return contents.get(id);
}

const thrown = (game, kind) => ({ type: 'throw', item: game.held(kind).id });

function aimsOn(rows, kind = 'torch', setup = {}) {
  const game = board(rows, { legend, items: kind === 'torch' ? [] : [kind], ...setup });
  return aimingOf(runOf(game), kind === 'raid' ? { type: 'spray' } : thrown(game, kind));
}

describe('on random boards with allies, chasms and barrels', () => {
  const SIZE = 7;
  const SQUARES = '..........vvv00ddRRAb"o~';

  function randomRows(dice) {
    const square = (x, y) =>
      x === 2 && y === 3 ? '@' : SQUARES[dice.between(0, SQUARES.length - 1)];
    const inner = Array.from({ length: SIZE }, (_, y) =>
      Array.from({ length: SIZE }, (_, x) => square(x, y)).join(''),
    );
    return ['#'.repeat(SIZE + 2), ...inner.map((row) => `#${row}#`), '#'.repeat(SIZE + 2)];
  }

  /** Plays the action alone on the real world. */
  function outcomeOf(game, action) {
    const { world } = game;
    const events = [];
    world.emit = (event) => events.push(event);
    perform(world, descent, action);
    const alight = game
      .ground()
      .flatMap((row, y) => [...row].flatMap((it, x) => (it === '!' ? keyOf({ x, y }) : [])));
    const attacks = events.filter(({ type }) => type === 'attack');
    const harmsAlly =
      attacks.some(
        (it) => it.defender.kind === 'hound' && world.content.attacks[it.attack].effects.length,
      ) || game.all('hound').some(({ position }) => alight.includes(keyOf(position)));
    return { events, attacks, alight, harmsAlly };
  }

  function expectTrue(make, run, aim) {
    const game = make();
    const { events, attacks, alight, harmsAlly } = outcomeOf(game, aim.action);
    const named = /^at the (troll|.*archer|.*bug) /i.test(aim.label);
    const onFoes = attacks.filter(({ defender }) => defender.kind !== 'hound');
    if (named) expect(onFoes).not.toEqual([]);
    const first = aim.blaze.filter(({ turns }) => turns === 1);
    expect(first.map(keyOf).sort()).toEqual(alight.sort());

    const [torch] = game.all('torch');
    if (torch) expect(aim.covered.map(keyOf)).toEqual([keyOf(torch.position)]);
    else
      for (const { defender } of attacks) expect(aim.covered.map(keyOf)).toContain(keyOf(defender));
    expect(aim.warning.includes('catch the hound')).toBe(harmsAlly);
    if (harmsAlly) expect(confirmationFor(run, aim.action)).toBeDefined();

    const attack = onFoes.find(({ on }) => on === aim.foe?.id);
    if (!attack) return;
    const [times, outOf = 1] = aim.chance.split('/').map(Number);
    expect(times / outOf).toBeCloseTo(attack.chance);
    const foe = game.world.entities.get(attack.on);
    const isSwallowed = events.some((it) => it.deed === 'swallowed' && it.who.id === attack.on);
    expect(aim.about.includes('over the edge')).toBe(isSwallowed);
    if (!foe) return;
    const isStunned = events.some((it) => it.type === 'stunned' && it.who.id === foe.id);
    expect(aim.about.includes('A hit stuns it')).toBe(isStunned);
    const isMoved = keyOf(foe.position) !== keyOf(attack.defender);
    if (attack.attack === 'shadowstep') expect(aim.about.includes('cannot trade')).toBe(!isMoved);
    else if (isMoved)
      expect(aim.about).toContain(`it ${whereIs(run.view.map, run.view.player, foe.position)}.`);
  }

  const item = (kind) => [kind, { items: [kind] }, (game) => thrown(game, kind)];
  const ability = (id) => [id, { content: withAbility(id) }, () => ({ type: 'ability', id })];
  test.each([
    ['torch', {}, (game) => thrown(game, 'torch')],
    item('firebomb'),
    item('oil-flask'),
    ['flamethrower', {}, () => ({ type: 'spray' })],
    ['shove', { options: { ...DAY, race: 'dwarf' } }, () => ({ type: 'ability' })],
    ...['barge', 'stamp', 'oil-slick', 'hook-in', 'shadowstep'].map(ability),
  ])('each aim of %s does what it says', (name, setup, meansOf) => {
    const dice = new SeededDice(name);
    let checked = 0;
    for (let trial = 0; trial < 12; trial++) {
      const rows = randomRows(dice);
      const make = () => board(rows, { legend, options: DAY, ...setup });
      const game = make();
      const run = runOf(game);
      const { aims = [], atSquare } = aimingOf(run, meansOf(game));
      const anywhere = () => atSquare?.({ x: dice.between(1, SIZE), y: dice.between(1, SIZE) });
      const others = [anywhere(), anywhere(), anywhere()].filter(Boolean);
      for (const aim of [...aims.slice(0, 3), ...others]) {
        if (aim.action.type === 'drop') continue;
        expectTrue(make, run, aim);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(8);
  });

  test('a kick is asked about just when it would harm an ally', () => {
    const dice = new SeededDice('kick');
    const answers = new Set();
    for (let trial = 0; trial < 40; trial++) {
      const rows = randomRows(dice).map((row) => row.replace(/@./, '@0'));
      const game = board(rows, { legend, options: DAY });
      const kick = { type: 'move', dir: 'e' };
      const isAsked = confirmationFor(runOf(game), kick)?.title === 'A friend is in the way';
      expect([rows, isAsked]).toEqual([rows, outcomeOf(game, kick).harmsAlly]);
      answers.add(isAsked);
    }
    expect(answers.size).toBe(2);
  });
});

describe('a throw', () => {
  test('is not offered at a foe behind an ally, and says whom it would hit', () => {
    const { aims, atSquare } = aimsOn(['@d..R', '.....'], 'torch', { options: DAY });
    expect(aims[0].warning).toBe('');
    const { label, warning, chance } = atSquare({ x: 4, y: 0 });
    expect([label, warning, chance]).toEqual(['to 4 east', 'It would catch the hound!', undefined]);
  });

  test('at an island falls short', () => {
    const rows = ['#########', '#@.vv...#', '#..vv...#', '#########'];
    const { aims, atSquare } = aimsOn(rows);
    expect(aims.filter(({ at }) => at.x > 2)).toEqual([]);
    expect(atSquare({ x: 7, y: 1 })).toMatchObject({
      covered: [{ x: 2, y: 1 }],
      about: expect.stringContaining('It falls short, 1 east'),
    });
  });

  test('over a chasm says when it counts on a way round that has not been seen', () => {
    const about = (rows) => aimsOn(rows).atSquare({ x: 2, y: 0 }).about;
    const long = ['@v.', ...Array(12).fill('.v.')];
    expect(about(long)).toContain('If there is no way round');
    expect(about([...long, '...'])).toBe(about([...long, '.v.']));
    expect(about(['@v.', '...'])).not.toContain('way round');
  });

  test('gives away nothing that is unseen', () => {
    const shown = (far) => {
      const game = board([`@..${far}`], { legend, items: ['firebomb'] });
      game.act({ type: 'torch' });
      const { known, knownGround } = game.world.level;
      known.fill(' ');
      knownGround.clear();
      const { aims, atSquare } = aimingOf(runOf(game), thrown(game, 'firebomb'));
      return [...aims, atSquare({ x: 5, y: 0 })].map((it) => [it.label, it.covered, it.about]);
    };
    for (const far of ['R...', 'd...', '#...', '.vvv', '.oo.'])
      expect(shown(far)).toEqual(shown('....'));
  });

  test('of a bomb goes beside a foe, if that spares an ally', async () => {
    const rows = ['...d..', '@..R..', '......'];
    const game = board(rows, { legend, items: ['firebomb'], options: DAY });
    const [aim] = aimingOf(runOf(game), thrown(game, 'firebomb')).aims;
    expect([aim.label, aim.at.y]).toEqual(['at the troll 3 east', 2]);
    const { acted } = await FRONT_ENDS.plain(runOf(game), { lines: ['throw firebomb at troll'] });
    expect(acted).toEqual([aim.action]);
  });
});

test('the first aim of the flamethrower spares an ally, and catches the most foes', () => {
  const first = (rows) => aimsOn(rows, 'raid', { items: [] }).aims[0];
  expect(first(['.d..', '.R..', '@.R.'])).toMatchObject({ at: { x: 2, y: 2 }, warning: '' });
  expect(first(['R@.R', '...R']).at.x).toBe(3);
  expect(first(['@dR']).label).toBe('into the air');
});

test('the first shove is the one into a chasm', () => {
  const game = board(['.R@R.v'], { options: { race: 'dwarf' } });
  const [aim] = aimingOf(runOf(game), { type: 'ability' }).aims;
  expect([aim.at.x, aim.about.includes('over the edge')]).toEqual([3, true]);
});

describe.each(Object.entries(FRONT_ENDS))('on the %s, certain death is asked about', (_, play) => {
  test.each(['@E..X', '@T..X'])('on the Crawl board %s', async (row) => {
    const start = () => Run.start({ game: 'crawl', seed: '1', board: { rows: [row], legend: {} } });
    const no = await play(start(), { keys: ['right', 'escape'], lines: ['e', 'no'] });
    expect([no.said.includes('You would not survive'), no.acted]).toEqual([true, []]);
    const run = start();
    await play(run, { keys: ['right', 'enter'], lines: ['e', 'yes'] });
    expect(run.view.status).toBe('lost');
  });

  test('when the last action in a fire is a blow', async () => {
    const game = board(['@R'], { under: { '@': 'fire' } });
    game.player.stats.health = 1;
    game.world.progress.actionsLeft = 1;
    const { said, acted } = await play(runOf(game), { keys: ['right'], lines: ['e', 'no'] });
    expect([said.includes('You would not survive'), acted]).toEqual([true, []]);
  });
});
