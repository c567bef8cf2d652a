// The help and the game's text state some of the Descent's figures in words. Each is held to the data here.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameContent } from '../../src/run/setup/games';

const { rules, attacks, campaign, creatures, items, materials, statuses } = gameContent('descent');
const { fuel, stealth } = rules;
const { camp, floors, stragglers } = campaign;

const page = (path) =>
  readFileSync(join(__dirname, '../..', path), 'utf8')
    .replaceAll('**', '')
    .replace(/\s+/g, ' ');
const times = (factor) => ({ 2: 'double', 3: 'triple' })[factor];
const share = (percent) => ({ 20: 'a fifth', 50: 'half' })[percent];
const aimInTheDark = (kind) =>
  creatures[kind].perks.while.find((it) => it.if[0].is === 'lit' && it.if[0].not).aim;
const burn = statuses.burning.triggers[0].effects[0].amount;
const flameFuel = attacks.raid.pastFlame.fuel;
const camps = floors.flatMap((floor, index) => (floor.camp ? index + 1 : []));
const campFloors = `follows floors ${camps.slice(0, -1).join(', ')} and ${camps.at(-1)}`;

test.each([
  [
    'assets/help/descent.md',
    page('assets/help/descent.md'),
    [
      `shows ${fuel.radii[0].radius} squares, then ${fuel.radii[1].radius}, then ${fuel.radii[2].radius}`,
      `ember shows ${fuel.emberRadius} squares`,
      `spent torch shows ${fuel.darkRadius} `,
      `a lit player from ${stealth.noticeLit} squares`,
      `beasts have ${aimInTheDark('smart-bug')} points more`,
      `beasts have ${aimInTheDark('wild-dog')} points more`,
      `always lands, and deals ${times(stealth.ambush)}`,
      `costs ${fuel.lighting.cost} fuel`,
      `have ${-statuses.dazzled.aim} points`,
      `up to ${fuel.lighting.rekindles}.`,
      `After ${stragglers.after} turns`,
      `Fire deals ${materials.fire.eachTurn[0].amount} a turn and sets you burning, for ${burn} more`,
      `explodes, for ${materials.gas.burns.effects[0].amount},`,
      `flamethrower, for ${flameFuel} fuel and ${attacks.raid.pastFlame.charges} charges. It cannot miss, deals ${attacks.flamethrower.effects[0].amount} `,
      `wargs take ${times(creatures.warg.perks.fireHarm / 100)}`,
      campFloors,
      `with ${share(camp.pension)} your gold`,
      `defeat ${share(rules.salvage)}`,
    ],
  ],
  ['the lesson', page('assets/lessons/lessons.json'), [`counts ${times(stealth.ambush)}`]],
  [
    'the torch',
    items.torch.description,
    [`ember shows ${fuel.emberRadius} `, `costs ${fuel.lighting.cost} fuel`],
  ],
  ['RAID', items.raid.description, [`takes ${flameFuel} fuel`]],
  [
    'burning',
    statuses.burning.description,
    [`Takes ${burn} each turn`, `${-statuses.burning.aim} points less`],
  ],
])('%s has the figures of the data', (_, text, phrases) => {
  expect(phrases.filter((phrase) => !text.includes(phrase))).toEqual([]);
});
