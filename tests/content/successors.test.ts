import { currentBoard } from '../../src/content/board/successors';
import { releasedIds } from '../../src/content/pack/own-ids';
import { hasId, KIND_TABLES, successorOf, tablesIn } from '../../src/content/successors';
import { Run } from '../../src/run/run';
import { parseBoard } from '../../src/run/setup/boards';
import { GAME_IDS, gameContent, packNotes } from '../../src/run/setup/games';
import { packChanges } from '../../src/content/pack/summary';
import { readPack } from '../../src/content/pack/pack';
import { resultOf } from '../../src/storage/scores/result';
import { laterRules } from '../support/later-rules';
import { releasedText } from '../support/released';

const today = gameContent('descent');
const looks = { name: 'thing', description: 'A thing.', glyph: 't', hue: 'red' };
const spawn = (kind) => ({ kind, count: [1, 1] });
const lay = (section, under = today, format = 2) =>
  readPack('p.json', JSON.stringify({ format, descent: section }), () => under).games.descent;
const added = (content) =>
  content.campaign.floors[0].spawns.slice(today.campaign!.floors[0].spawns.length);

describe.each(GAME_IDS)('the successors of %s', (game) => {
  const content = gameContent(game);

  test('list every id that a release had and the game lacks', () => {
    const unlisted = [1, 2].flatMap((format) => {
      const { ids, tiles } = releasedIds(game, format);
      return Object.entries({ ...ids, tiles: Object.values(tiles).join(' ') }).flatMap(
        ([table, all]) =>
          all
            .split(' ')
            .filter((id) => id && !hasId(content, [table], id))
            .filter((id) => successorOf(content, [table], id) === undefined),
      );
    });
    expect(unlisted).toEqual([]);
  });

  test('lead from what is gone to what exists', () => {
    const wrong = Object.keys(tablesIn(content)).flatMap((table) =>
      Object.keys(content.successors?.[table] ?? {}).filter((id) => {
        const successor = successorOf(content, [table], id);
        const tables = KIND_TABLES.some((it) => it === table) ? KIND_TABLES : [table];
        return hasId(content, [table], id) || (successor && !hasId(content, tables, successor));
      }),
    );
    expect(wrong).toEqual([]);
  });
});

describe('a pack written before a cut', () => {
  const later = laterRules(
    { creatures: { gator: 'croc', sexton: null }, statuses: { spored: null } },
    { fields: { sound: null }, do: { tickle: null } },
  );

  test('gets successors, and skips what has none; check and the log name each', () => {
    const content = lay(
      {
        creatures: { sexton: { health: 5 }, troll: { health: 7, sound: 'hums' } },
        campaign: { floors: { 1: { '+spawns': [spawn('sexton'), spawn('gator')] } } },
      },
      later,
    );
    expect(added(content)).toEqual([spawn('croc')]);
    expect(content.creatures.sexton).toBeUndefined();
    expect(content.creatures.troll).toEqual({ ...later.creatures.troll, health: 7 });
    const notes = [
      "'sexton' is no longer in the game, so the change to it is skipped",
      "the field 'sound' is no longer read, and is skipped",
      "'sexton' is no longer in the game, and is skipped",
      "'gator' is no longer in the game, and 'croc' takes its place",
    ];
    expect(packChanges('descent', later, content)).toEqual(
      expect.arrayContaining(notes.map((it) => `note: ${it}`)),
    );
    expect(packNotes(content)).toEqual(notes.map((it) => `In your pack, ${it}.`));
  });

  test('loses an effect that is gone, and a trigger whose condition is', () => {
    const heal = { do: 'heal', amount: 1 };
    const triggers = [
      { on: 'wait', if: [{ has: 'spored' }], effects: [heal] },
      { on: 'step', effects: [{ do: 'tickle' }, { do: 'cure', status: 'spored' }, heal] },
    ];
    const { perks } = lay(
      { perks: { mine: { name: 'Mine', description: 'Mine.', triggers } } },
      later,
    );
    expect(perks!.mine.triggers).toEqual([{ on: 'step', effects: [heal] }]);
  });

  test('still has its faults placed where it wrote them', () => {
    const section = {
      campaign: { floors: { 1: { '+spawns': [spawn('sexton'), spawn('trol')] } } },
    };
    expect(() => lay(section, later)).toThrow('floors.1.+spawns[1].kind: unknown');
  });

  test("may use the first release's shapes of floor", () => {
    const floor = { ...today.campaign!.floors[1], name: 'Mine own', depth: 2, shape: 'caves' };
    expect(lay({ campaign: { branches: { own: floor } } }).campaign!.branches!.own.shape).toBe(
      'warrens',
    );
  });
});

describe('a pack of format 1', () => {
  const section = {
    attacks: { fangs: { name: 'gnaw', range: [1, 1], chance: '1', effects: [] } },
    creatures: { rat: { ...looks, health: 99, attacks: ['fangs'] } },
    items: { oil: { ...looks, category: 'supply', weight: 1 } },
    campaign: { floors: { 1: { '+spawns': [spawn('rat'), spawn('oil')] } } },
  };
  const content = lay(section, today, 1);

  test('keeps its own entries apart from those that the game has since given their ids', () => {
    expect(packChanges('descent', today, content)).toContainEqual(
      expect.stringMatching(/^note: .*'rat-2'/),
    );
    expect(added(content)).toEqual([spawn('rat-2'), spawn('oil-2')]);
    expect(content.creatures['rat-2']).toEqual({ ...looks, health: 99, attacks: ['fangs-2'] });
    expect(content).toMatchObject({ creatures: today.creatures, attacks: today.attacks });
  });

  test('is what a board and a later pack mean by those ids', () => {
    const board = { rows: ['@r>'], legend: { r: 'rat', '>': 'stairs' } };
    const both = lay({ creatures: { rat: { health: 50 } } }, content, 1);
    expect(
      Run.start({ game: 'descent', seed: '1', board, content: both }).view.entities,
    ).toContainEqual(expect.objectContaining({ kind: 'rat-2', health: 50 }));
  });

  test("changes the game's entry if it gives only part of one, or is of format 2", () => {
    expect(lay({ creatures: { rat: { health: 99 } } }, today, 1).creatures.rat.health).toBe(99);
    expect(lay({ creatures: { rat: { ...looks, health: 99 } } }).creatures.rat.health).toBe(99);
  });

  test('gives its race a torch, and the option `race` still finds it', () => {
    const kobold = { ...today.creatures.human, items: [] };
    const mine = lay({ creatures: { kobold } }, today, 1);
    const run = Run.start({
      game: 'descent',
      seed: '1',
      content: mine,
      options: { race: 'kobold' },
    });
    expect(run.view.player).toMatchObject({ kind: 'kobold-2', inventory: [{ kind: 'torch' }] });
    expect(resultOf(run, { started: '2030-01-01' }, new Date()).who).toBe('kobold');
  });
});

test.each([
  ['1.0', 1],
  ['1.1', 2],
])('a whole copy of the Descent of release %s still loads as a pack', (release, format) => {
  const [{ files }] = Object.values<{ files }>(
    JSON.parse(releasedText('descent-saves.json', release)),
  );
  const { content } = JSON.parse(files['journal.jsonl'].split('\n')[2]);
  const laid = lay(content, today, format);
  expect(laid.rules).toEqual(today.rules);
  expect(laid.creatures.human.health).toBe(content.creatures.human.health);
});

test('a board gets successors, and loses only the kinds that have none', () => {
  const later = laterRules({
    creatures: { gator: 'croc', sexton: null },
    materials: { straw: null },
  });
  const text = '@gsS>\ng: gator\ns = sexton\nS = troll on straw\n> = stairs';
  const { board, notes } = currentBoard(parseBoard('b', text, 'descent', later).board, later);
  expect(board).toEqual({ rows: ['@g.S>'], legend: { g: 'croc', S: 'troll', '>': 'stairs' } });
  expect(notes).toHaveLength(3);
});
