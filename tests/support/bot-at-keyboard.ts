import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { createBot } from '../../src/bots/bots';
import { bearing, distance, OFFSETS } from '../../src/core/grid';
import { bestTarget } from '../../src/run/auto';
import { alarmBetween } from '../../src/run/forecast';
import { aimingOf } from '../../src/presenter/actions/aims';
import { confirmationFor } from '../../src/presenter/actions/confirmations';
import { throwables } from '../../src/presenter/actions/throwing';
import { isRisky } from '../../src/tui/screens/play/is-risky';
import { ROUTINE } from '../../src/tui/screens/play/key-guard';

const DIGITS = { n: '8', ne: '9', e: '6', se: '3', s: '2', sw: '1', w: '4', nw: '7' };
const PLAIN = { wait: '.', pickup: 'g', torch: 't', interact: 'enter' };
/** Bound to nothing. Sent before a key, it shows that the key is not being held down. */
const UNBOUND = 'delete';

const times = (count, key) => Array(count).fill(key);

function lastActionSaved(home) {
  const id = readdirSync(join(home, 'saves')).find((name) => !name.startsWith('.'));
  return readFileSync(join(home, 'saves', id, 'journal.jsonl'), 'utf8').match(
    /^[^]*"(?:step|action)":\{"n":(\d+)/,
  )[1];
}

/** The keys that pick a target in the aiming prompt. */
function aiming(run, action) {
  const { target, ...means } = action;
  const { aims } = aimingOf(run, means);
  if (!aims) return [];
  return [
    ...times(
      aims.findIndex((it) => it.action.target === target),
      'tab',
    ),
    'enter',
  ];
}

/** The keys that take the item in hand, and bring the cursor from the likeliest aim to the square. */
function throwing(run, action) {
  const { kind } = run.view.player.inventory.find(({ id }) => id === action.item);
  const swaps = throwables(run).findIndex((it) => it.kind === kind);
  const { aims, atSquare } = aimingOf(run, { type: 'throw', item: action.item });
  const ways = new Map([[`${aims[0].at.x},${aims[0].at.y}`, { ...aims[0].at, keys: [] }]]);
  for (const { x, y, keys } of ways.values()) {
    for (const [dir, by] of Object.entries(OFFSETS)) {
      const to = { x: x + by.x, y: y + by.y, keys: [...keys, DIGITS[dir]] };
      if (!ways.has(`${to.x},${to.y}`) && atSquare(to)) ways.set(`${to.x},${to.y}`, to);
    }
  }
  return ['x', ...times(swaps, 'space'), ...ways.get(`${action.x},${action.y}`).keys, 'enter'];
}

function inPack(run, item) {
  const { inventory } = run.view.player;
  const isUsable = (kind) => {
    const { power, thrown } = run.content.items[kind];
    return Number(kind !== 'torch' && Boolean(power ?? thrown));
  };
  const listed = [...new Set(inventory.map(({ kind }) => kind))].toSorted(
    (a, b) => isUsable(b) - isUsable(a),
  );
  return ['i', ...times(listed.indexOf(inventory.find(({ id }) => id === item).kind), 'down')];
}

/** Returns the keys, and the action that they really make. */
function keysFor(run, action) {
  const { map, player, entities } = run.view;
  switch (action.type) {
    case 'move':
      return [[DIGITS[action.dir]], action];
    case 'attack': {
      const foe = entities.find(({ id }) => id === action.target);
      const dir = bearing(map, player, foe);
      if (distance(map, player, foe) === 1) return keysFor(run, { type: 'move', dir });
      return [['tab'], { type: 'attack', target: bestTarget(run).id }];
    }
    case 'spray':
      return [['r', ...aiming(run, action)], action];
    case 'ability':
      return [
        [
          'fez'[
            Math.max(
              0,
              run.view.player.abilities.findIndex(({ id }) => id === action.id),
            )
          ],
          ...aiming(run, action),
        ],
        action,
      ];
    case 'throw':
      return [throwing(run, action), action];
    case 'use':
      return [[...inPack(run, action.item), 'enter', ...aiming(run, action)], action];
    case 'drop':
      return [[...inPack(run, action.item), 'd'], action];
    case 'choose':
      return [[...times(action.index, 'down'), 'enter'], action];
    default:
      return [[PLAIN[action.type]], action];
  }
}

/** Plays the run that is on the screen by key presses, as a bot would play its twin, `run`. */
export async function playByKeys(game, run, botName, isDone) {
  const bot = createBot(botName, run);
  let isAlarmed = false;
  await game.waitForFile(/journal\.jsonl$/);
  while (!run.view.ending && !isDone(run.view)) {
    const [keys, action] = keysFor(run, bot());
    const question = confirmationFor(run, action);
    const before = lastActionSaved(game.home);
    if (!isAlarmed && ROUTINE.includes(action.type) && !isRisky(run, action))
      game.send(UNBOUND, ...keys);
    else await game.tap(...keys, ...(question && !question.onTheMap ? ['enter'] : []));
    const seen = run.view;
    if (run.act(action).ending) return;
    isAlarmed = alarmBetween(run, seen) !== undefined;
    for (let waited = 0; lastActionSaved(game.home) === before; waited++) {
      if (waited > 10_000) throw new Error(`${keys} did not make ${action.type}:\n${game.text()}`);
      await setTimeout(2);
    }
  }
}
