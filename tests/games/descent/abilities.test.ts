import { attacksIn, content, damageOf, floor, wounds } from '../../support/descent';

test('a human rallies for three actions at the price of one, then must wait for it', () => {
  const game = floor(['@..']);
  const { cooldown } = content.creatures.human.ability;
  expect(game.ability()).toMatchObject({ actionsLeft: 4, player: { abilityIn: cooldown } });
  expect(game.ability().events).toEqual([
    { type: 'refused', reason: `Rally is ready in ${cooldown} turns.` },
  ]);
  expect(game.pass(cooldown).legal).toContainEqual({ type: 'ability' });
});

test("an elf's bow shoots from afar, but not at a bug or at point blank", () => {
  const game = floor(['H@..b', '....O'], { race: 'elf' });
  game.alert(game.one('raider'));
  const targets = game.view().legal.filter(({ type }) => type === 'ability');
  expect(targets).toEqual([{ type: 'ability', target: game.one('raider').id }]);
  game.ability(game.one('raider'));
  expect(wounds(game.one('raider'))).toBe(damageOf('elf', 'raider'));
});

test('a dwarf shoves a foe three squares and stuns it', () => {
  const game = floor(['@H.....'], { race: 'dwarf' });
  game.ability(game.one('looter'));
  expect(game.one('looter')).toMatchObject({
    position: { x: 4, y: 0 },
    statuses: { stunned: expect.any(Number) },
  });
});

test('a hobbit vanishes for two turns, even from bugs, and can ambush its hunters', () => {
  const game = floor(['B@H'], { race: 'hobbit', day: true });
  game.alert(game.one('looter'));
  expect(game.ability().entities.find(({ kind }) => kind === 'looter').unaware).toBe(true);
  expect(game.pass(2).events.filter((it) => it.type === 'attack')).toEqual([]);
  expect(attacksIn(game.pass())).toContain('leg-crawl');
});

test("an orc's roar drives off what is near for two turns, but not a boss", () => {
  const game = floor(['Q.@O.........'], { race: 'orc' });
  game.ability();
  expect(game.view().entities.filter(({ afraid }) => afraid)).toMatchObject([{ kind: 'raider' }]);
  game.world.destroy(game.one('queen'));
  expect(game.pass(2).events.filter((it) => it.type === 'attack')).toEqual([]);
  expect(game.one('raider').position.x).toBe(7);
});

test.each([
  ['human', []],
  ['dwarf', []],
  ['elf', [1]],
  ['hobbit', [-2]],
  ['orc', [1]],
])('a %s keeps its response to a successful defence', (race, changes) => {
  const game = floor(['@r'], { race, legend: { r: 'rat' } });
  game.alert(game.one('rat'));
  game.player.stats.health -= 5;
  game.combat.will(true, true, ...(race === 'hobbit' ? [2] : []));
  const healths = game.pass().events.filter((it) => it.type === 'health');
  expect(healths.map(({ change }) => change)).toEqual(changes);
});
