import { resolveOptions } from '../../src/content/options';
import { Terrain } from '../../src/engine/terrain';
import { createWorld } from '../../src/games/create-world';
import { descent } from '../../src/games/descent';
import { floorDef } from '../../src/games/descent/route';
import { gameContent } from '../../src/run/setup/games';
import { seededStreams } from '../../src/run/state/streams';
import { pickUp } from '../../src/systems/commands/items';
import { createThing } from '../../src/systems/spawn';
import { controls, ScriptedDice } from './scenario';

export const content = gameContent('descent');

// prettier-ignore
const LEGEND = {
  b: 'stupid-bug', B: 'smart-bug', n: 'nest', o: 'bloater', s: 'soldier', 0: 'egg',
  Q: 'queen', H: 'looter', h: 'cutpurse', G: 'gator', E: 'wanderer', I: 'sentinel', O: 'raider',
  S: 'shaman', D: 'miner', R: 'troll', A: 'archer', i: 'imp', C: 'cyberdemon', '&': 'balrog',
  T: 'trap', g: 'glue', $: 'coins', '>': 'stairs', X: 'chest', l: 'lamp', u: 'brazier',
};

/** Every chance of a half or more comes up, and every range gives its least. */
const LIKELIEST = { chance: (times, outOf) => times * 2 > outOf, between: (min) => min };

/**
 * A floor of the Descent drawn in ASCII, with light on every square if `day`. Unscripted rolls go the likelier
 * way (an even chance fails), so attacks hit, defences fail, and nobody bluffs or idles.
 */
export function floor(
  rows,
  {
    race = 'human',
    items = [],
    day = false,
    wraps = false,
    number = 1,
    legend = {},
    options = {},
    rules = content,
  } = {},
) {
  const kinds = { ...LEGEND, ...legend };
  const squares = rows.flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, at: { x, y } })));
  const tiles = squares.map(({ symbol }) =>
    symbol === 'G' ? '~' : '#~+'.includes(symbol) ? symbol : '.',
  );
  const layout = {
    terrain: new Terrain(
      { width: rows[0].length, height: rows.length, wraps },
      content.tiles,
      tiles.join(''),
    ),
    player: squares.find(({ symbol }) => symbol === '@').at,
    placements: squares.flatMap(({ symbol, at }) =>
      kinds[symbol] ? [{ kind: kinds[symbol], at }] : [],
    ),
  };
  const dice = {
    ...seededStreams('floor'),
    combat: new ScriptedDice(LIKELIEST),
    behaviour: new ScriptedDice(LIKELIEST),
  };
  const begin = (world) => {
    descent.begin(world);
    world.progress.floor = {
      ...world.progress.floor,
      number,
      name: floorDef(content, number).name,
    };
  };
  const game = { ...descent, generate: () => layout, begin };
  const played = day ? { ...rules, rules: { ...rules.rules, alwaysNight: false } } : rules;
  const chosen = resolveOptions(rules, { race, night: !day, ...options });
  const world = createWorld(game, played, chosen, dice);
  const give = (kind) => pickUp(world, createThing(world, kind));
  items.forEach(give);

  const { act, ...rest } = controls('descent', world);
  const all = (kind) => [...world.entities.all()].filter((it) => it.kind === kind && it.position);
  const held = (kind) => world.carriedBy(world.player).find((it) => it.kind === kind);
  /** Waits out the turn, and some more, and returns all that happened. */
  const pass = (turns = 1) => {
    const [events, until] = [[], world.progress.turn + turns];
    while (world.progress.turn < until && !world.isOver)
      events.push(...act({ type: 'wait' }).events);
    return { ...rest.view(), events };
  };
  return {
    ...rest,
    ...dice,
    act,
    all,
    held,
    pass,
    player: world.player,
    one: (kind) => all(kind)[0],
    attack: (foe) => act({ type: 'attack', target: foe.id }),
    use: (kind, foe) => act({ type: 'use', item: held(kind).id, target: foe?.id }),
    ability: (foe) => act({ type: 'ability', target: foe?.id }),
    /** As if it had seen the player already. */
    alert: (...foes) => foes.forEach((foe) => (foe.behaviour.lastSeen = world.player.position)),
  };
}

export const wounds = ({ stats }) => stats.maxHealth - stats.health;
export const deeds = (view) =>
  view.events.flatMap((event) => (event.type === 'deed' ? event.deed : []));
export const attacksIn = (view) =>
  view.events.flatMap((event) => (event.type === 'attack' ? event.attack : []));
export const isMarked = (view, { x, y }) => view.marks.some((mark) => mark.x === x && mark.y === y);

/** Attack minus defence, for bare creatures. */
export function damageOf(by, on, bonus = 0) {
  const figures = (kind) => content.creatures[kind].fighting;
  return figures(by).attack + bonus - figures(on).defence;
}
