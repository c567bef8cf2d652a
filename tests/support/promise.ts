// Plays turns of the Descent, and holds each to the risk and the intents that were shown before it.
// The boards draw on whatever the content holds, so new creatures and items are covered unasked.
import { pick, sample } from '../../src/core/dice';
import { SeededDice } from '../../src/core/seeded-dice';
import { relicIds } from '../../src/engine/relics';
import { intentsOf } from '../../src/run/forecast/intents';
import { riskOf } from '../../src/run/forecast/risk';
import { Run } from '../../src/run/run';
import { gameContent } from '../../src/run/setup/games';
import { mapValues } from '../../src/core/plain-data';
import { seededStreams } from '../../src/run/state/streams';
import { pickUp } from '../../src/systems/commands/items';
import { layMaterial } from '../../src/systems/ground/materials';
import { createThing, populate } from '../../src/systems/spawn';
import { board } from './board';
import { runOf } from './run-of';

const WAIT = { type: 'wait' } as const;

const idsOf = (table, test?) => Object.keys(table).filter((id) => !test || test(table[id]));

/** The same run with other dice, and any other change to its state. */
export function altered(run, seed, change?) {
  const state = JSON.parse(JSON.stringify(run.state()));
  state.dice = mapValues(seededStreams(seed), (stream) => stream.state());
  change?.(state);
  return Run.restore(run.setup, run.content, state);
}

export function randomBoard(seed, { content = gameContent('descent'), reveal = false } = {}) {
  const dice = new SeededDice(seed);
  const some = (ids, least, most) =>
    Array.from({ length: dice.between(least, most) }, () => pick(dice, ids));
  const [width, height] = [dice.between(5, 13), dice.between(3, 9)];
  const squares = sample(
    dice,
    Array.from({ length: width * height }, (_, n) => ({ x: n % width, y: Math.floor(n / width) })),
    width * height,
  );
  const start = squares.pop();
  const rows = Array.from({ length: height }, (_, y) =>
    y === start.y ? '@'.padStart(start.x + 1, '.').padEnd(width, '.') : '.'.repeat(width),
  );
  const boons = idsOf(content.perks, (it) => it.family && !it.requires);
  const options = {
    race: pick(
      dice,
      idsOf(content.creatures, (it) => it.playable),
    ),
    boons: sample(dice, boons, pick(dice, [0, 2, 5, 12])).join(),
    relics: sample(dice, relicIds(content), pick(dice, [0, 1, 3])).join(),
    night: dice.chance(3, 4),
  };
  const game = board(rows, { content, options });
  const { world, player } = game;
  // Bug Hunt's option, which the engine honours in any game.
  if (reveal) world.options.reveal = true;
  const place = (kind, more?) =>
    squares.length > 0 && populate(world, [{ kind, at: squares.pop(), ...more }]);

  const water = idsOf(content.tiles, (it) => it.water)[0];
  const elites = idsOf(content.perks, (it) => it.elite);
  const kinds = some(
    idsOf(content.creatures, (it) => it.behaviour),
    1,
    5,
  );
  // Bugs are the commonest foes, and the only ones in disguise.
  if (dice.chance(1, 4))
    kinds.push(
      ...some(
        idsOf(content.creatures, (it) => it.disguise),
        1,
        2,
      ),
    );
  for (const kind of kinds) {
    if (content.creatures[kind].swims) world.level.terrain.set(squares.at(-1), water);
    place(kind, {
      perks: dice.chance(1, 4) ? some(elites, 1, 1) : undefined,
      waiting: dice.chance(1, 8),
    });
  }
  for (const foe of world.entities.having('behaviour')) {
    if (dice.chance(2, 3) && !foe.behaviour.waiting) game.alert(foe);
    if (dice.chance(1, 3)) foe.stats.health = dice.between(1, foe.stats.health);
  }
  for (const symbol of some(Object.keys(content.tiles), 0, squares.length >> 2))
    world.level.terrain.set(squares.pop(), symbol);
  some(
    idsOf(content.features, (it) => !it.use),
    0,
    4,
  ).forEach((kind) => place(kind));
  for (const kind of some(Object.keys(content.materials), 0, 4)) {
    for (const cell of sample(dice, [...world.level.known.keys()], dice.between(1, 8)))
      if (world.level.terrain.isOpen(cell)) layMaterial(world, cell, kind);
  }
  const items = idsOf(content.items).filter((kind) => !game.held(kind));
  for (const kind of sample(dice, items, dice.between(0, 4)))
    pickUp(world, createThing(world, kind));
  if (dice.chance(1, 3)) world.entities.set(player, 'doused', true);
  if (dice.chance(1, 2)) player.stats.health = dice.between(1, player.stats.health);
  if (dice.chance(1, 3)) player.stats.resolve = dice.between(1, 3);
  return altered(runOf(game), seed);
}

/** Waits out the turn, and returns what it cost. */
export function waitOut(run) {
  const { turn, player } = run.view;
  const events = [];
  while (run.view.turn === turn && !run.view.ending) events.push(...run.act(WAIT).events);
  const isLost = run.view.status === 'lost';
  const isHurt = events.some((it) => it.change < 0 && it.who?.id === player.id);
  return { events, death: isLost, harm: isLost || isHurt };
}

/** Ends the turn where the player stands. `broken` lists each way in which what was shown was false. */
export function checkTurn(run) {
  const { player, entities, sensed } = run.view;
  const [risk, intents] = [riskOf(run), intentsOf(run)];
  const { events, ...result } = waitOut(run);
  const broken = [];
  for (const peril of ['harm', 'death']) {
    if (risk[peril] === 0 && result[peril]) broken.push(`${peril} at 0%`);
    const isSure = risk[peril] === 1 && !risk.bound && run.setup.options.reveal;
    if (isSure && !result[peril]) broken.push(`no ${peril} at 100%`);
  }
  const lostTurn = events.some((it) => it.type === 'lost-turn' && it.who.id === player.id);
  const known = [player, ...entities, ...sensed].map(({ id }) => id);
  for (const it of events) {
    if (it.type !== 'attack' || it.on !== player.id) continue;
    if (it.by !== 0 && !known.includes(it.by))
      broken.push(`${it.attack} by a foe that was not shown`);
  }
  for (const { id, kind, foe } of [...entities, ...sensed]) {
    if (!foe) continue;
    const intent = intents.get(id);
    const marked = events.some((it) => it.type === 'announced' && it.who.id === id);
    // The anchor can take all of the harm off a blow that lands.
    const isLoss = (it) =>
      it?.type === 'health' && it.who.id === player.id && it.change < 0 && !it.source;
    const wounds = events.filter(
      (it, at) =>
        it.type === 'attack' &&
        it.by === id &&
        it.on === player.id &&
        it.working?.change < 0 &&
        isLoss(events[at + 1]),
    );
    if (!intent) broken.push(`the ${kind} has no intent`);
    else if (wounds.length > 0 && (intent.type !== 'attack' || intent.hit === 0))
      broken.push(`the ${kind} wounded with the intent ${intent.type}`);
    else if (marked && intent.certain && !lostTurn && !['mark', 'attack'].includes(intent.type))
      broken.push(`the ${kind} marked squares with the sure intent ${intent.type}`);
  }
  return { risk, result, broken };
}

/** Plays a board for some turns, with random actions between them, and checks each turn's end. */
export function checkedTurns(run, dice, turns) {
  const checks = [];
  for (let turn = 0; turn < turns && !run.view.ending; turn++) {
    for (let acts = dice.between(0, 2); acts > 0 && !run.view.ending; acts--) {
      const type = pick(dice, [...new Set(run.view.legal.map((it) => it.type))]);
      run.act(
        pick(
          dice,
          run.view.legal.filter((it) => it.type === type),
        ),
      );
    }
    if (!run.view.ending && run.view.choices.length === 0) checks.push(checkTurn(run));
  }
  return checks;
}
