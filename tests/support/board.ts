import { resolveOptions } from '../../src/content/options';
import { cellOf } from '../../src/core/grid';
import { createWorld } from '../../src/games/create-world';
import { descent } from '../../src/games/descent';
import { gameContent } from '../../src/run/setup/games';
import { seededStreams } from '../../src/run/state/streams';
import { pickUp } from '../../src/systems/commands/items';
import { ignite, layMaterial } from '../../src/systems/ground/materials';
import { updateSight } from '../../src/systems/perception/sight';
import { createThing } from '../../src/systems/spawn';
import { controls, ScriptedDice } from './scenario';

// prettier-ignore
export const MATERIALS = {
  '"': 'straw', o: 'oil', '~': 'water', w: 'web', g: 'gas', '^': 'fire', s: 'smoke', f: 'fungus',
  ',': 'pulp', _: 'ash',
};

// prettier-ignore
export const LEGEND = {
  ...MATERIALS, v: 'chasm', '%': 'lava', 0: 'barrel', '+': 'door', '=': 'bridge', W: 'deep-water',
  b: 'stupid-bug', B: 'smart-bug', n: 'nest', Q: 'queen', H: 'looter', R: 'troll', A: 'archer',
  S: 'shaman', '&': 'balrog', T: 'trap', '>': 'stairs', X: 'chest', l: 'lamp', u: 'brazier',
};

/** Every chance of over a half comes up, and every range gives its least. */
const LIKELIEST = { chance: (times, outOf) => times * 2 > outOf, between: (min) => min };

const WITHOUT_STAIRS = { ...descent, boards: { reserved: [], lacks: () => undefined } };

/**
 * A board of the Descent, which needs no stairs. Unscripted rolls go the likelier
 * way. `under` lays a material beneath whatever a character stands for: { '@': 'straw' }.
 */
export function board(
  rows,
  { legend = {}, under = {}, items = [], options = {}, content = gameContent('descent') } = {},
) {
  const dice = {
    ...seededStreams('board'),
    combat: new ScriptedDice(LIKELIEST),
    behaviour: new ScriptedDice(LIKELIEST),
  };
  const kinds = Object.entries({ ...LEGEND, ...legend });
  const used = Object.fromEntries(kinds.filter(([symbol]) => rows.join('').includes(symbol)));
  const world = createWorld(WITHOUT_STAIRS, content, resolveOptions(content, options), dice, {
    rows,
    legend: used,
  });
  const cell = (x, y) => cellOf(world.grid, { x, y });
  rows.forEach((row, y) =>
    [...row].forEach((symbol, x) => under[symbol] && layMaterial(world, cell(x, y), under[symbol])),
  );
  for (const kind of items) pickUp(world, createThing(world, kind));
  updateSight(world);

  const game = controls('descent', world);
  const { act } = game;
  const all = (kind) => [...world.entities.all()].filter((it) => it.kind === kind && it.position);
  const held = (kind) => world.carriedBy(world.player).find((it) => it.kind === kind);
  const symbolOf = (at) => {
    const { ground, terrain } = world.level;
    if (ground.isMarked(at)) return '!';
    const material = Object.keys(MATERIALS).find((it) => MATERIALS[it] === ground.at(at)?.kind);
    return material ?? (terrain.isOpen(at) ? '.' : '#');
  };
  return {
    ...game,
    ...dice,
    player: world.player,
    all,
    held,
    one: (kind) => all(kind)[0],
    attack: (foe) => act({ type: 'attack', target: foe.id }),
    ability: (foe, id) => act({ type: 'ability', id, target: foe?.id }),
    use: (kind, foe) => act({ type: 'use', item: held(kind).id, target: foe?.id }),
    throw: (kind, x, y) => act({ type: 'throw', item: held(kind).id, x, y }),
    ignite: (x, y) => ignite(world, cell(x, y)),
    /** As if they had seen the player already. */
    alert: (...foes) => foes.forEach((foe) => (foe.behaviour.lastSeen = world.player.position)),
    /** Waits out the turn, and some more, and returns all that happened. */
    pass(turns = 1) {
      const [events, until] = [[], world.progress.turn + turns];
      while (world.progress.turn < until && !world.isOver)
        events.push(...act({ type: 'wait' }).events);
      return { ...game.view(), events };
    },
    /** The ground as rows, without what stands on it. `!` is about to catch. */
    ground: () => rows.map((row, y) => [...row].map((_, x) => symbolOf(cell(x, y))).join('')),
  };
}

export const wounds = ({ stats }) => stats.maxHealth - stats.health;
export const statuses = (creature) => Object.keys(creature.statuses ?? {});
export const sees = (view, kind) => view.entities.some((it) => it.kind === kind);
