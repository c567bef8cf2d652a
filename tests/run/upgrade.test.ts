import fs from 'node:fs';
import * as oldEngine from '../../assets/old-engine';
import { createBot } from '../../src/bots/bots';
import { Merge } from '../../src/content/pack/merge';
import { tablesIn } from '../../src/content/successors';
import { Run } from '../../src/run/run';
import { GAME_IDS, gameContent } from '../../src/run/setup/games';
import { loadPacks } from '../../src/run/setup/packs';
import { readPack } from '../../src/content/pack/pack';
import { upgradeRun } from '../../src/run/upgrade';
import { withRecoveredPack } from '../../src/run/upgrade/recover-pack';
import { parse } from 'jsonc-parser';
import { laterRules } from '../support/later-rules';
import { releasedPath, releasedText } from '../support/released';

const copy = (value) => JSON.parse(JSON.stringify(value));

/** Every snapshot in a release's saves, by name. */
function snapshotsOf(release: string) {
  const saves = Object.values(JSON.parse(releasedText('descent-saves.json', release)));
  const files: Record<string, string> = Object.assign({}, ...saves.map((save) => save.files));
  return Object.entries(files)
    .filter(([name]) => name.startsWith('snapshot'))
    .map(([name, text]) => {
      const lines = text.trim().split('\n');
      const { about, content, snapshot } = Object.assign({}, ...lines.map((it) => JSON.parse(it)));
      const state = copy(oldEngine.restore(about.setup, content, snapshot.state).state());
      return [`${release} ${name}`, { setup: about.setup, content, state }] as const;
    });
}
const [FIRST, SECOND] = [snapshotsOf('1.0'), snapshotsOf('1.1')];

const playerOf = ({ store, progress }) => store.entities.find(({ id }) => id === progress.playerId);
const carried = (state) =>
  playerOf(state).inventory.items.map((id) => state.store.entities.find((it) => it.id === id).kind);
const stored = (run) => ({ setup: run.setup, content: run.content, state: copy(run.state()) });

function playOn(run, actions = 25) {
  const bot = createBot('random', run);
  for (let left = actions; left > 0 && !run.view.ending; left--) run.act(bot());
}

function onBoard(rows, legend, options = {}, content = gameContent('descent')) {
  const board = { rows, legend: { '>': 'stairs', ...legend } };
  return Run.start({ game: 'descent', seed: '1', board, options, content });
}

describe.each([...FIRST, ...SECOND])('the save %s', (_, played) => {
  const before = playerOf(played.state);

  test("keeps what the player has, and plays on under today's rules", () => {
    const untouched = JSON.stringify(played);
    const { run, notes } = upgradeRun(played);
    const { player } = run.view;
    expect(run.content).toBe(gameContent('descent'));
    expect(JSON.stringify(played)).toBe(untouched);
    expect(player).toMatchObject({ ...before.position, resolve: before.stats.resolve });
    expect(player.gold).toBeGreaterThanOrEqual(before.inventory.gold);
    const { boonSeed, floor } = played.state.progress;
    const held = (before.perks ?? []).filter((id) => played.content.perks[id].family).length;
    expect(player.boons).toHaveLength(boonSeed ? held : floor.number - (floor.camp ? 0 : 1));
    const kinds = player.inventory.map(({ kind }) => kind);
    for (const kind of carried(played.state).filter((it) => !kinds.includes(it)))
      expect(notes.join().toLowerCase()).toContain(played.content.items[kind].name.toLowerCase());
    expect(player.fuel).toBe(before.fuel ?? player.maxFuel);
    expect(run.state().progress.boonSeed).toBeGreaterThan(0);
    playOn(run);
  });

  test('plays on when all that it holds has been cut or renamed', () => {
    const NEEDED = ['torch', 'human', 'elf', 'dwarf', 'hobbit', 'bug', 'stupid-bug', 'smart-bug'];
    const today = gameContent('descent');
    const held = JSON.stringify([played.state.store, played.state.progress]);
    const changes = {};
    for (const table of ['creatures', 'items', 'perks', 'twists', 'rewards']) {
      const ids = Object.keys(tablesIn(today)[table] ?? {}).filter(
        (id) =>
          held.includes(`"${id}"`) &&
          !NEEDED.includes(id) &&
          !today.attacks[id] &&
          !today.abilities?.[id],
      );
      const mustStay = (id) => today.creatures[id]?.boss;
      changes[table] = Object.fromEntries(
        ids.map((id, index) => [id, index % 2 || mustStay(id) ? `new-${id}` : null]),
      );
    }
    const { run } = upgradeRun(played, laterRules(changes));
    const state = JSON.stringify([run.state().store, run.state().progress, run.state().level]);
    const gone = [...Object.keys(changes['creatures']), ...Object.keys(changes['items'])];
    expect(gone.filter((id) => state.includes(`"${id}"`))).toEqual([]);
    playOn(run);
  });
});

test.each(GAME_IDS)("a run of %s under today's rules comes back as it was", (game) => {
  const run = Run.start({ game, seed: '3' });
  playOn(run, 12);
  const upgraded = upgradeRun(stored(run));
  expect(upgraded.notes).toEqual([]);
  expect(stored(upgraded.run)).toEqual(stored(run));
});

describe('what is gone', () => {
  test('a carried item is paid for', () => {
    const run = onBoard(['@rmm>'], { r: 'sword', m: 'coffee' });
    const { maxHealth } = run.view.player;
    for (let step = 0; step < 3; step++) {
      run.act({ type: 'move', dir: 'e' });
      run.act({ type: 'pickup' });
    }
    const { items } = run.content;
    const later = laterRules({ items: { sword: null, coffee: null } });
    const { run: now, notes } = upgradeRun(stored(run), later);
    const [sword, cups] = [items.sword.price!, 2 * items.coffee.price!];
    expect(now.view.player).toMatchObject({ gold: sword + cups, maxHealth });
    expect(notes).toEqual([
      `Sword is no longer in the game: you get ${sword} gold for yours.`,
      expect.stringContaining(`you get ${cups} gold for your 2.`),
    ]);
  });

  test('a foe becomes its successor, as badly hurt as it was, however many cuts later', () => {
    const played = stored(onBoard(['@.n>'], { n: 'troll' }));
    const troll = played.state.store.entities.find(({ kind }) => kind === 'troll');
    troll.stats = { health: 10, maxHealth: 20 };
    const later = laterRules(
      { creatures: { troll: null } },
      { creatures: { troll: 'ogre', ogre: 'warg' } },
    );
    const { run, notes } = upgradeRun(played, later);
    const { health } = later.creatures.warg;
    expect(run.view.entities).toContainEqual(
      expect.objectContaining({ kind: 'warg', health: Math.ceil(health! / 2), maxHealth: health }),
    );
    expect(notes).toEqual(['Troll is no longer in the game: warg takes its place.']);
  });

  test('a thief with no successor leaves its loot, and an item on the floor turns to gold', () => {
    const played = stored(onBoard(['@cs>'], { c: 'cutpurse', s: 'sword' }));
    const { store } = played.state;
    store.entities.find(({ kind }) => kind === 'cutpurse').inventory = {
      items: [store.nextId],
      gold: 30,
    };
    store.entities.push({ id: store.nextId++, kind: 'bandage' });
    const { run } = upgradeRun(
      played,
      laterRules({ creatures: { cutpurse: null }, items: { sword: null } }),
    );
    expect(run.view.player.gold).toBe(30);
    const things = run.view.entities.map(({ kind, x }) => `${kind} ${x}`);
    expect(things.sort()).toEqual(['bandage 1', 'purse 2', 'stairs 3']);
  });

  test('a boon becomes another of its family, and never one that is held', () => {
    const played = stored(onBoard(['@>'], {}, { boons: 'brand,pyre' }));
    const later = laterRules({ perks: { brand: null } }, { perks: { brand: 'pyre' } });
    const { run, notes } = upgradeRun(played, later);
    const [instead, kept] = run.view.player.boons!;
    expect([later.perks![instead].family, kept]).toEqual(['flame', 'pyre']);
    expect(instead).not.toBe('pyre');
    expect(notes).toEqual([
      `Brand is no longer in the game: ${later.perks![instead].name} takes its place.`,
    ]);
  });

  test('a race becomes the usual one, and the player keeps their figures', () => {
    const played = stored(onBoard(['@>'], {}, { race: 'elf' }));
    const { run } = upgradeRun(played, laterRules({ creatures: { elf: null } }));
    expect(run.setup.options.race).toBe('human');
    expect(run.view.player).toMatchObject({
      kind: 'human',
      health: playerOf(played.state).stats.health,
    });
  });

  test('ground, statuses and tiles go, and nothing that was open is closed', () => {
    const played = stored(onBoard(['@sdb>'], { s: 'straw', d: 'open-door', b: 'barrel' }));
    playerOf(played.state).statuses = { oiled: 9, stunned: 9 };
    const later = laterRules({ materials: { straw: null }, statuses: { oiled: null } });
    delete later.tiles["'"];
    delete later.tiles.B;
    const { run, notes } = upgradeRun(played, later);
    expect(run.state().level).toMatchObject({ tiles: '...#.', materials: { patches: [] } });
    expect(playerOf(run.state()).statuses).toEqual({ stunned: 9 });
    expect(notes).toHaveLength(4);
  });

  test("the first release's water, which is now called deep water, stays", () => {
    const played = copy(FIRST[0][1]);
    played.state.level.tiles = `~${played.state.level.tiles.slice(1)}`;
    expect(upgradeRun(played).run.state().level.tiles[0]).toBe('~');
  });

  test("the first release's flames burn on as fire", () => {
    const played = copy(FIRST[0][1]);
    const { store, level } = played.state;
    const { x, y } = playerOf(played.state).position;
    store.entities.push({ id: store.nextId++, kind: 'flames', position: { x, y }, expires: 3 });
    expect(upgradeRun(played).run.state().level.materials!.patches).toEqual([
      [y * level.grid.width + x, { kind: 'fire', until: 3 }],
    ]);
  });

  test('a floor and its twist go, with the perk that the twist lent', () => {
    const played = stored(Run.start({ game: 'descent', seed: '1' }));
    const { campaign } = played.content;
    const { branches, floors } = campaign;
    const [twist, playerPerk] = ['draughty', 'short-wick'];
    const twists = { [twist]: { name: twist, description: 'The torch gutters.', playerPerk } };
    played.content = { ...played.content, campaign: { ...campaign, twists } };
    const [branch, { name, depth }] = Object.entries(branches)[0];
    Object.assign(played.state.progress.floor, { number: depth, name, twist });
    playerOf(played.state).perks = [playerPerk];
    const { run, notes } = upgradeRun(
      played,
      laterRules({ twists: { [twist]: null }, branches: { [branch]: null } }),
    );
    expect(run.view.floor).toEqual({
      number: depth,
      of: floors.length,
      name: floors[depth - 1].name,
    });
    expect(playerOf(run.state()).perks).toEqual([]);
    expect(notes).toContain(
      `${name} is no longer in the game: ${floors[depth - 1].name} takes its place.`,
    );
  });

  test('a type of choice leaves the camp, which can still be left', () => {
    const [, played] = SECOND.find(
      ([, { state }]) =>
        state.progress.floor.camp && state.progress.choices.some(({ type }) => type === 'retire'),
    )!;
    const { run, notes } = upgradeRun(played, laterRules({}, { type: { retire: null } }));
    const types = run.state().progress.choices.map(({ type }) => type);
    expect(types).toContain('leave');
    expect(types).not.toContain('retire');
    expect(notes).toContain('The retire is no longer in the game.');
  });
});

describe('a save from before slots', () => {
  // prettier-ignore
  const HOARD = [
    'phoenix-feather', 'ring-of-life', 'tinderbox', 'sweeps-hat', 'bandage', 'brandy', 'firebomb',
    'oil-flask', 'bug-bomb', 'coffee', 'coffee', 'doughnut', 'whetstone', 'whetstone', 'hourglass',
  ];
  function hoarding(isAtCamp) {
    const fits = ({ floor, choices }) =>
      isAtCamp ? choices.some(({ type }) => type === 'wager') : !floor.camp && !choices.length;
    const played = copy(SECOND.find(([, { state }]) => fits(state.progress))![1]);
    const { store } = played.state;
    const player = playerOf(played.state);
    player.stats.attackBonus = 0;
    player.inventory = { gold: 0, items: [] };
    for (const kind of ['torch', ...HOARD]) {
      player.inventory.items.push(store.nextId);
      store.entities.push({ id: store.nextId++, kind });
    }
    return { ...upgradeRun(played), prices: played.content.items };
  }

  test('keeps the dearest, lays the rest down, uses its whetstones and is told', () => {
    const { run, notes, prices } = hoarding(false);
    const { player, entities } = run.view;
    expect(player.inventory).toHaveLength(11);
    expect(player.gold).toBe(prices.hourglass.price);
    const near = entities.filter((it) => Math.hypot(it.x - player.x, it.y - player.y) < 3);
    expect(near.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['sweeps-brush', 'doughnut']),
    );
    expect(playerOf(run.state()).stats.attackBonus).toBe(2);
    expect(notes).toEqual(
      expect.arrayContaining([
        'Your whetstone ×2 took effect, as it now does when picked up.',
        "You have no slot for your sweep's brush: it lies at your feet.",
      ]),
    );
    expect(upgradeRun(stored(run)).notes).toEqual([]);
  });

  test('at a camp is paid for the rest, and loses only the wager', () => {
    const { run, notes, prices } = hoarding(true);
    const gold =
      prices.hourglass.price + run.content.items['sweeps-brush'].price + prices.doughnut.price;
    const { choices, player } = run.view;
    expect(player.gold).toBe(gold);
    expect(choices.slice(-2)).toEqual([{ type: 'retire', gold: gold >> 1 }, { type: 'leave' }]);
    expect(choices.map(({ type }) => type)).not.toContain('wager');
    expect(notes).toContain('The wager is no longer in the game.');
    playOn(run);
  });
});

describe('a save with a pack', () => {
  const shipped = [FIRST[0][1].content, SECOND[0][1].content];
  const playedWith = (played, section) => ({
    ...copy(played),
    content: withRecoveredPack(new Merge(played.content, section).value, shipped),
  });

  test.each([
    ['menagerie.jsonc', '1.0', FIRST],
    ['apothecary.jsonc', '1.1', SECOND],
  ])("gets %s of release %s back, laid over today's rules", (name, release, saves) => {
    const path = releasedPath(name, release);
    const played = playedWith(saves[0][1], parse(fs.readFileSync(path, 'utf8')).descent);
    const { run } = upgradeRun(played);
    expect({ ...run.content, packs: [] }).toEqual({ ...loadPacks([path], 'descent'), packs: [] });
  });

  test("keeps the pack's own creature when the game has since taken its id, and only renames it once", () => {
    const rat = { name: 'dire rat', description: 'Mine.', glyph: 'r', hue: 'red', health: 99 };
    const played = playedWith(FIRST[0][1], { creatures: { rat } });
    Object.assign(
      played.state.store.entities.find(({ foe }) => foe),
      { kind: 'rat', behaviour: undefined },
    );
    const { run, notes } = upgradeRun(played);
    const kinds = (it) =>
      it
        .state()
        .store.entities.map(({ kind }) => kind)
        .filter((kind) => /^rat/.test(kind));
    expect(kinds(run)).toEqual(['rat-2']);
    expect(notes.join()).not.toContain('rat');

    const again = stored(run);
    Object.assign(
      again.state.store.entities.findLast(({ foe }) => foe),
      { kind: 'rat' },
    );
    const second = upgradeRun(again);
    expect([kinds(second.run), second.notes]).toEqual([['rat-2', 'rat'], []]);
  });

  test("loses only the parts that today's rules refuse, and names them", () => {
    const section = {
      creatures: { troll: { health: 7, attacks: ['tickle'] } },
      attacks: {
        tickle: {
          name: 'tickle',
          range: [1, 1],
          chance: '1',
          effects: [{ do: 'damage', min: 1, max: 1 }],
        },
      },
    };
    const content = readPack('p', JSON.stringify({ format: 2, descent: section })).games.descent;
    const played = copy(stored(onBoard(['@>'], {}, {}, content)));
    played.content.packs[0].section.attacks.tickle.range = 'far';
    const { run, notes } = upgradeRun(played);
    expect(run.content.creatures.troll).toMatchObject({ health: 7, attacks: [] });
    expect(notes).toContain('In your pack, attacks.tickle no longer fits, and is skipped.');
  });
});
