import { perkOf } from '../../../src/engine/perks';
import { setStatus } from '../../../src/engine/status';
import { gameContent } from '../../../src/run/setup/games';
import { giveItem, takeItem } from '../../../src/systems/inventory';
import { createThing } from '../../../src/systems/spawn';
import { board } from '../../support/board';

test('a fold that is kept follows each change of status, perk, item and kind', () => {
  const content = structuredClone(gameContent('descent'));
  content.statuses.keen = { name: 'Keen', pierce: 1 };
  content.perks.keen = { name: 'Keen', pierce: 10 };
  content.items.awl = { name: 'awl', category: 'tool', weight: 0, perks: { pierce: 100 } };
  content.creatures.driller = { ...content.creatures.troll, perks: { pierce: 1000 } };
  const { world } = board(['@...R'], { content });
  const [troll] = world.entities.having('foe');
  const awl = createThing(world, 'awl');
  const changes = [
    () => setStatus(world, troll, 'keen', 1),
    () => world.entities.ensure(troll, 'perks', []).push('keen'),
    () => troll.perks.push('keen'),
    () => giveItem(world, troll, awl),
    () => world.entities.set(troll, 'kind', 'driller'),
    () => world.progress.turn++,
    () => takeItem(world, troll, awl),
  ];
  const totals = changes.map((change) => {
    change();
    return perkOf(world, troll, 'pierce');
  });
  expect(totals).toEqual([1, 11, 21, 121, 1121, 1120, 1020]);
});
