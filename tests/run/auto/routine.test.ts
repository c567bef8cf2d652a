// What explore and Tab do unasked in the Descent, and what they still stop for.
import { engage, explore, runAutopilot } from '../../../src/run/auto';
import { gameContent } from '../../../src/run/setup/games';
import { board } from '../../support/board';
import { runOf } from '../../support/run-of';

const HALL = '.'.repeat(12);
const shipped = gameContent('descent');

function on(rows, setup = {}, prepare?) {
  const game = board(rows, setup);
  prepare?.(game);
  return runOf(game);
}

function played(run, pilot = explore(run)) {
  const types = [];
  const stop = runAutopilot(pilot, (action) => (types.push(action.type), run.act(action)));
  return { ...stop, types };
}

const withCreature = (kind, changes) => ({
  content: {
    ...shipped,
    creatures: { ...shipped.creatures, [kind]: { ...shipped.creatures[kind], ...changes } },
  },
});
const IDLE = { behaviour: [{ do: 'idle' }] };
const carries = (run, kind) => run.view.player.inventory.some((it) => it.kind === kind);
const douse = (game) => void game.act({ type: 'torch' });

describe('exploring', () => {
  test.each([
    ['bandage', [], 'explored', true],
    ['sword', [], 'explored', true],
    ['sword', ['dagger'], 'underfoot', false],
    ['anchor', [], 'underfoot', false],
    ['plate-armour', [], 'underfoot', false],
  ])('takes a %s, beside %j, only if nothing speaks against it', (kind, items, stop, isTaken) => {
    const run = on([`@..!${HALL}`], { legend: { '!': kind }, items });
    expect([played(run).stop, carries(run, kind)]).toEqual([stop, isTaken]);
  });

  test('takes an item in sight of a foe that is still at rest', () => {
    const rest = (game) => void (game.one('wild-dog').behaviour.waiting = true);
    const run = on(['@!......dl'], { legend: { '!': 'dagger', d: 'wild-dog' } }, rest);
    played(run);
    expect(carries(run, 'dagger')).toBe(true);
  });

  test('does not take back what was dropped, nor visit the twin of what is carried', () => {
    const run = on([`@..!${HALL}`], { legend: { '!': 'sword' }, items: ['sword', 'bandage'] });
    run.act({
      type: 'drop',
      item: run.view.player.inventory.find((it) => it.kind === 'bandage').id,
    });
    expect([played(run).stop, carries(run, 'bandage')]).toEqual(['explored', false]);
  });

  test('leaves a shrine to the player, and a brazier until it is needed', () => {
    const run = on(['@.u.!'], { legend: { '!': 'shrine' } });
    expect(played(run)).toMatchObject({ stop: 'underfoot', kind: 'shrine' });
    expect(run.view.entities.map(({ kind }) => kind)).toContain('brazier');
  });

  test('comes back to a brazier that it has walked over, to top up', () => {
    const run = on([`@u${HALL}`], {}, (game) => void (game.player.fuel = 25));
    expect(played(run).types).toContain('interact');
  });

  test('walks round a trap without a stop', () => {
    const run = on([`@${HALL}T${HALL}`, `.${HALL}.${HALL}`]);
    expect(played(run).stop).toBe('explored');
    expect(run.view.player.health).toBe(run.view.player.maxHealth);
  });

  test.each([
    ['lit', undefined],
    ['dark', douse],
  ])('goes through a web that bars the way, %s', (_, prepare) => {
    expect(played(on([`@.w${HALL}`], {}, prepare)).stop).toBe('explored');
  });

  test('sits out a fire that bars the way', () => {
    const run = on([`@.^${HALL}`]);
    expect([played(run).stop, run.view.player.health]).toEqual([
      'explored',
      run.view.player.maxHealth,
    ]);
  });

  test('goes round a web where it can', () => {
    const run = on([`@.w${HALL}`, `...${HALL}`]);
    runAutopilot(explore(run), (action) => expect(run.act(action).player.statuses).toEqual([]));
  });

  test('asks once before a web while something is heard', () => {
    const run = on(
      [`@.w${HALL}`, `###${'#'.repeat(12)}`, `..b${HALL}`],
      withCreature('stupid-bug', IDLE),
    );
    expect(played(run)).toMatchObject({ stop: 'sticky', kind: 'web' });
    expect(played(run).stop).toBe('explored');
  });

  test.each([
    [false, 'lit', 'heard-blind'],
    [true, 'lit', 'explored'],
    [true, 'dark', 'heard-keen'],
    [false, 'dark', 'explored'],
  ])('with darkvision %s heard, %s, it ends as %s', (darkvision, light, stop) => {
    const rows = [`@${HALL}${HALL}`, '#'.repeat(25), `${HALL}H${HALL}`];
    const setup = withCreature('looter', { ...IDLE, darkvision, sound: 'humming' });
    expect(played(on(rows, setup, light === 'dark' ? douse : undefined)).stop).toBe(stop);
  });

  test('says so when what stops it has just gone from sight', () => {
    const run = on([`@..H${HALL}`], {}, (game) => void game.alert(game.one('looter')));
    run.act({ type: 'torch' });
    expect(played(run)).toMatchObject({ stop: 'lurking', kind: 'looter' });
  });

  test('stops once when the floor has been overstayed', () => {
    const run = on([`@${HALL}`], {}, ({ world }) => {
      world.progress.floor = { ...world.progress.floor, of: 8, board: undefined };
      world.progress.arrivedAt = 2 - shipped.campaign.stragglers.after;
    });
    expect([played(run).stop, run.view.turn, played(run).stop]).toEqual(['late', 2, 'explored']);
  });

  test('takes no step that is sure to kill', () => {
    const run = on([`@${HALL}`], {}, (game) => {
      game.player.stats.health = 1;
      game.world.entities.set(game.player, 'statuses', { burning: 9 });
    });
    expect([played(run).stop, run.view.status]).toEqual(['fatal', 'playing']);
  });
});

describe('the attack key', () => {
  const harmless = withCreature('troll', { ...IDLE, attacks: [], health: 30, perks: {} });
  const alert = (kind) => (game) => game.alert(game.one(kind));

  test('walks up to a foe, and then strikes one blow for each press', () => {
    const run = on(['@...R'], harmless, alert('troll'));
    played(run, engage(run));
    expect(run.view.player.x).toBe(3);
    expect(run.view.entities[0].health).toBe(30);
    const { actions } = run.chronicle;
    played(run, engage(run));
    expect(run.view.events[0].type).toBe('attack');
    expect(run.chronicle.actions).toBe(actions + 1);
  });

  test('leaves the blow to the player if the foe does something as it falls', () => {
    const bursting = withCreature('bladderworm', { ...IDLE, attacks: [] });
    const run = on(
      ['@...!'],
      { ...bursting, legend: { '!': 'bladderworm' } },
      alert('bladderworm'),
    );
    expect([played(run, engage(run)).types.includes('attack'), run.view.player.x]).toEqual([
      false,
      3,
    ]);
  });

  test('makes one blow at a foe that can strike back', () => {
    const run = on(['@R'], {}, alert('troll'));
    expect(played(run, engage(run)).types).toEqual(['attack']);
  });

  test('walks no further than the edge of its reach, unless it is to fight', () => {
    const start = () =>
      on(
        ['@...H'],
        withCreature('looter', { ...IDLE, attacks: ['jab'], actions: 1 }),
        alert('looter'),
      );
    const [wary, bold] = [start(), start()];
    expect(played(wary, engage(wary)).types).toEqual(['move', 'move']);
    expect(played(bold, engage(bold, true)).types).toContain('attack');
  });

  test('does not fight on through an ally', () => {
    const run = on(['@R', '.d'], { legend: { d: 'hound' }, items: ['greataxe'] });
    expect(played(run, engage(run, true))).toMatchObject({ stop: 'ally', types: [] });
  });
});
