// The figures that the screen and plain mode show, against what then happens in play.
import { createBot } from '../../src/bots/bots';
import { neighbour } from '../../src/core/grid';
import { SeededDice } from '../../src/core/seeded-dice';
import { perilAt } from '../../src/run/forecast';
import { Run } from '../../src/run/run';
import { chanceValue, hitChance, oddsOnArrival } from '../../src/presenter/words';
import { ATTACK, QUEST_LEGEND } from '../support/classics';

/** Sums what was foretold and what came, and holds the gap to four standard deviations. */
class Ledger {
  count = 0;
  gap = 0;
  variance = 0;

  /** `outcomes` pairs each amount with its chance. */
  add(outcomes, came) {
    const mean = outcomes.reduce((sum, [amount, chance]) => sum + amount * chance, 0);
    expect(outcomes.filter(([, chance]) => chance > 0).map(([amount]) => amount)).toContain(came);
    this.count++;
    this.gap += came - mean;
    this.variance += outcomes.reduce(
      (sum, [amount, chance]) => sum + chance * (amount - mean) ** 2,
      0,
    );
  }

  addChance(chance, came) {
    this.add(
      [
        [1, chance],
        [0, 1 - chance],
      ],
      Number(came),
    );
  }

  check(least) {
    expect(this.count).toBeGreaterThanOrEqual(least);
    expect(Math.abs(this.gap)).toBeLessThanOrEqual(4 * Math.sqrt(this.variance) + 1e-9);
  }
}

const landed = ({ hit, working }) => hit && !(working?.type === 'blow' && working.change === 0);

test.each([
  ['bugs', { smart: 6, stupid: 6 }],
  ['quest', { enemies: 40, items: 40, armed: 50 }],
  ['arena', { creature: 'imp' }],
  ['descent', {}],
])('in %s %j, attacks land and hurt as often as is shown', (game, options) => {
  const [ours, theirs, harm] = [new Ledger(), new Ledger(), new Ledger()];
  for (let seed = 0; seed < 200 && Math.min(ours.count, 3 * theirs.count) < 120; seed++) {
    const run = Run.start({ game, seed: `shown-${seed}`, options });
    const [bot, dice] = [createBot('rush', run), new SeededDice(`${seed}`)];
    while (!run.view.ending && run.chronicle.actions < 150) {
      const { entities, player, legal } = run.view;
      const attacks = legal.filter(
        ({ type, target }) => target && ['attack', 'spray'].includes(type),
      );
      // Standing still leaves the foes' figures as they were shown.
      const stands = attacks.length > 0 && run.knows('wait') && dice.chance(1, 3);
      const action = stands
        ? { type: 'wait' }
        : (attacks[dice.between(0, attacks.length)] ?? bot());
      const shown = new Map(
        entities.map(({ id }) => [id, attacks.length > 0 && run.odds(id, false)]),
      );
      const all = run.act(action).events;
      const events = all.filter(({ type }) => type === 'attack');

      const blow = events.find(({ by, on }) => by === player.id && on === action.target);
      const odds =
        blow && shown.get(blow.on)?.attacks?.find(({ attack }) => attack === blow.attack);
      if (odds) ours.addChance(chanceValue(hitChance(odds)), landed(blow));
      if (odds && blow.working && !blow.multiplied) {
        // The working leaves out what perks add or take off, so the wound itself is read.
        const next = all[all.indexOf(blow) + 1];
        const isWound = next?.type === 'health' && next.who.id === blow.on;
        expect(Object.keys(odds.health)).toContain(`${(isWound ? next : blow.working).change}`);
      }
      if (odds && run.facts.fightsAreExchanges) {
        const outcomes = Object.entries(odds.health).map(([it, chance]) => [
          Number(it),
          chanceValue(chance),
        ]);
        harm.add(outcomes, blow.working?.change ?? 0);
      }

      const first = run.facts.fightsAreExchanges ? events[1] : stands && events[0];
      const threats = first && shown.get(first.mist ? first.on : first.by)?.threats;
      if (!threats || (first.on !== player.id && !first.mist)) continue;
      // A mist that misses is followed by the flight, and one that hits is all that there is of it.
      const attack = first.mist ? !first.hit && events[1] : first;
      const threat = threats.find((it) =>
        attack ? it.attack === attack.attack : run.content.attacks[it.attack].airborne,
      );
      // A wet bug's first flight is never rolled, so one that is rolled is its second.
      if (threat)
        theirs.addChance(
          chanceValue(threat.afterwards ?? hitChance(threat)),
          attack && landed(attack),
        );
    }
  }
  ours.check(120);
  theirs.check(40);
  harm.check(game === 'quest' || game === 'arena' ? 120 : 0);
});

test('in the Arena, the chance of hitting an imp counts its dodge', () => {
  const run = Run.start({ game: 'arena', seed: '7' });
  const [imp] = run.act({ type: 'choose', index: 1 }).entities;
  expect([imp.kind, hitChance(run.odds(imp.id).attacks[0])]).toEqual(['imp', '3/4']);
});

test('in Dungeon Crawl, no step is fatal that was shown as safe, among wraiths too', () => {
  let deaths = 0;
  for (let seed = 0; seed < 40; seed++) {
    const run = Run.start({ game: 'crawl', seed: `shown-${seed}`, options: { streak: 6 } });
    for (const bot = createBot('rush', run); !run.view.ending;) {
      const action = bot();
      const peril =
        action.dir && perilAt(run, neighbour(run.view.map, run.view.player, action.dir));
      if (run.act(action).status === 'lost' && ++deaths) expect(peril).toBeDefined();
    }
  }
  expect(deaths).toBe(40);
});

test.each([
  ['human', '@H', 0],
  ['elf', '@h', 0],
  ['hobbit', '@..O', 0],
  ['dwarf', '@.e', 8],
])(
  'in Quest, a %s on %s with limit %d: the cost, the length and the ending of the fight',
  (race, row, limit) => {
    const board = { rows: [row], legend: QUEST_LEGEND };
    const start = (seed) =>
      Run.start({ game: 'quest', seed: `${seed}`, options: { race, limit }, board });
    const first = start(0);
    const odds = oddsOnArrival(first, first.view.entities[0]);
    const played = { cost: [], exchanges: [], win: [], lose: [], unfinished: [] };
    for (let seed = 0; seed < 200; seed++) {
      const run = start(seed);
      for (let step = 1; step < row.length; step++) run.act({ type: 'move', dir: 'e' });
      let exchanges = 0;
      for (; !run.view.ending; exchanges++) run.act(ATTACK);
      const { status, player } = run.view;
      played.cost.push(first.view.player.health - Math.max(0, player.health));
      played.exchanges.push(exchanges);
      for (const [figure, ending] of [
        ['win', 'won'],
        ['lose', 'lost'],
        ['unfinished', 'quit'],
      ])
        played[figure].push(Number(status === ending));
    }
    for (const [figure, values] of Object.entries(played)) {
      const mean = values.reduce((a, b) => a + b) / values.length;
      const spread =
        Math.sqrt(values.reduce((sum, it) => sum + (it - mean) ** 2, 0)) / values.length;
      expect([figure, Math.abs(mean - (odds[figure] ?? 0)) <= 4 * spread + 0.02]).toEqual([
        figure,
        true,
      ]);
    }
  },
);
