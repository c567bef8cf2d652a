import { SeededDice } from '../../../src/core/seeded-dice';
import { familiesOf } from '../../../src/engine/boons';
import { isRelic, namedGroups, relicsOf } from '../../../src/engine/relics';
import { drawBoons, offerBoons } from '../../../src/games/descent/boons';
import { enterCamp } from '../../../src/games/descent/camp';
import { enterFloor } from '../../../src/games/descent/floors';
import { drawRoute } from '../../../src/games/descent/route';
import { routeLines } from '../../../src/presenter/words/route';
import { Run } from '../../../src/run/run';
import { gameContent } from '../../../src/run/setup/games';
import { upgradeRun } from '../../../src/run/upgrade';
import { relocate } from '../../../src/systems/movement';

const content = gameContent('descent');
const ROUTES = Array.from({ length: 200 }, (_, seed) => drawRoute(content, seed));
const things = ({ world }, kind) => [...world.entities.all()].filter((it) => it.kind === kind);
const kindsOffered = ({ world }) => world.progress.choices.flatMap((it) => it.kind ?? []);

test('no twist or reward comes twice running, whichever ways are taken', () => {
  for (const route of ROUTES)
    for (let depth = 2; depth < 7; depth++)
      for (const part of ['twist', 'reward']) {
        const ids = [...route[depth - 1], ...route[depth]].map((it) => it[part]);
        expect(new Set(ids.filter(Boolean)).size).toBe(4);
      }
});

test('one way of each fork without a boss has a named foe, and every one of them turns up', () => {
  for (const route of ROUTES)
    expect(route.map((ways) => ways.filter(({ foe }) => foe).length).join('')).toBe('01111010');
  const foes = new Set(ROUTES.flat(2).flatMap(({ foe }) => foe ?? []));
  expect(foes.size).toBe(namedGroups(content).length);
});

test.each(['1', '2', '3', '4', '5', '6'])('the run of seed %s goes as its route says', (seed) => {
  const run = Run.start({ game: 'descent', seed });
  const route = run.route();
  const [relics, chests] = [[], []];
  for (let depth = 2; depth <= 8; depth++) {
    relocate(run.world, run.world.player, things(run, 'chest')[0].position);
    run.act({ type: 'interact' });
    chests.push(kindsOffered(run));
    if ([3, 5, 7].includes(depth)) enterCamp(run.world);
    relics.push(...kindsOffered(run).filter((kind) => isRelic(content, kind)));
    run.world.progress.choices = [];

    const way = route[depth - 1].find(({ foe }) => foe) ?? route[depth - 1][0];
    run.world.progress.boundFor = way;
    enterFloor(run.world, depth);
    if (way.foe) expect(things(run, way.foe)).toHaveLength(1);
    relics.push(...relicsOf(content, way.foe));
    const stairs = things(run, 'stairs').map(({ leadsTo }) => leadsTo);
    expect(new Set(stairs)).toEqual(new Set(route[depth]));
    expect(run.route()).toEqual(route);
  }
  expect(relics).toHaveLength(12);
  expect(new Set(relics).size).toBe(12);
  expect(chests.map((offer) => offer.length)).toEqual(Array(7).fill(3));
  for (const [index, offer] of chests.slice(1).entries())
    expect(offer.filter((kind) => chests[index].includes(kind))).toEqual([]);
});

test('a save with no route gets one that agrees with its stairs', () => {
  const run = Run.start({ game: 'descent', seed: 'old' });
  const state = JSON.parse(JSON.stringify(run.state()));
  delete state.progress.routeSeed;
  const upgraded = upgradeRun({ setup: run.setup, content, state }).run;
  expect(upgraded.route()).toHaveLength(8);
  expect(upgraded.route()[2]).not.toEqual(run.route()[2]);
  expect(new Set(upgraded.route()[1])).toEqual(new Set(run.route()[1]));
});

test('the route is told in words', () => {
  const run = Run.start({ game: 'descent', seed: '1' });
  const lines = routeLines(run);
  const { foe } = run.route()[1].find((it) => it.foe);
  expect(lines[0]).toBe('Floor 1, where you are: Town.');
  expect(lines[1]).toContain(`where ${content.creatures[foe].name} waits`);
  expect(lines[7]).toBe('Floor 8: Pit, ruled by the Balrog.');
});

test('each pair of families has a boon, which is offered once two of each are held', () => {
  const paired = Object.keys(content.perks).filter((id) => content.perks[id].pairedWith);
  expect(new Set(paired.map((id) => familiesOf(content, id).sort().join())).size).toBe(10);
  const pairsFor = (held) =>
    drawBoons(content, 'human', held, new SeededDice('')).filter((id) => paired.includes(id));
  expect(pairsFor(['brand', 'pyre', 'lunge'])).toEqual([]);
  expect(pairsFor(['brand', 'pyre', 'lunge', 'riposte'])).toEqual(['fan-the-flames']);
});

test('a boon that was declined misses the next offer', () => {
  const options = { boons: 'brand,pyre,comet,lunge,riposte' };
  const run = Run.start({ game: 'descent', seed: '1', options });
  const offers = [1, 2, 3].map(() => (offerBoons(run.world), kindsOffered(run)));
  expect(offers[0]).toEqual(expect.arrayContaining(['fan-the-flames', 'salamander']));
  expect(offers[1].filter((id) => offers[0].includes(id))).toEqual([]);
  expect(offers[2]).toEqual(offers[0]);
});
