// The point of records: rules can change, and what players stored does not mind.
import fs from 'node:fs';
import { createBot } from '../../src/bots/bots';
import * as assets from '../../src/content/assets';
import { gameById } from '../../src/games/catalogue';
import { workOutReview } from '../../src/run/review';
import { Run } from '../../src/run/run';
import { gameContent } from '../../src/run/setup/games';
import * as ids from '../../src/run/setup/games';
import { recordedRun } from '../../src/run/view/recorded-run';
import { cursorOn, readReplay } from '../../src/storage/replays/replay-file';
import { firstDivergence } from '../../src/storage/replays/verify';
import { ReplayViewer } from '../../src/tui/screens/records/viewer';
import { practiceFrom } from '../../src/presenter/reports/finished-run';
import { fakeApp } from '../support/fake-terminal';
import { laterRules } from '../support/later-rules';
import { crashCopy, filesIn, playSome, stateWithoutLog, tempSaves } from '../support/saves';

beforeEach(() => jest.spyOn(fs, 'fsyncSync').mockImplementation(() => {}));
afterEach(() => jest.restoreAllMocks());

const REQUEST = { game: 'descent', seed: 'before' };
const ACTIONS = 60;

/** All that the map shows, with the fog down and lifted. */
function picture(run, lifted) {
  const { width, height } = run.map.grid;
  const board = ({ map, view }) => ({
    squares: Array.from({ length: width * height }, (_, cell) => {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const remembered = map.rememberedAt({ x, y }).map(({ kind }) => kind);
      return [map.tile(x, y)?.name, map.material(x, y), map.inSight(x, y), remembered].join();
    }).join(';'),
    things: view.entities.map(({ id, kind, x, y }) => [id, kind, x, y]),
  });
  const { turn, player, entities } = run.view;
  return JSON.parse(JSON.stringify([turn, player, entities, board(run), board(lifted)]));
}

/** A replay and a save of the same run, and what its player saw after each action. */
function playedBefore() {
  const live = tempSaves();
  const session = live.create(Run.start(REQUEST));
  const { run } = session;
  const bot = createBot('rush', run);
  const note = () => [picture(run, run.unfogged()), JSON.parse(JSON.stringify(run.view.events))];
  const shown = [note()];
  const met = new Set<string>();
  while (shown.length <= ACTIONS) {
    session.act(bot());
    shown.push(note());
    // A bug may be in disguise, and so not of the kind that it seems.
    for (const { kind, foe } of run.view.entities) if (foe && !kind.endsWith('bug')) met.add(kind);
  }
  session.catchUp();
  const saves = crashCopy(live);
  const { player } = run.view;
  session.act({ type: 'resign' });
  const item = player.inventory.findLast(({ kind }) => kind !== run.content.rules.fuel.torch).kind;
  return { saves, shown, player, path: session.outcome().replay, foe: [...met][0], item };
}

/** A foe and an item are cut, floors are made from other dice, and each turn pays a coin. */
function release({ foe, item }) {
  const content = laterRules({ creatures: { [foe]: null }, items: { [item]: null } });
  const game = gameById('descent');
  const { generate } = game;
  const id = ids.rulesId('descent');
  jest.spyOn(assets, 'shippedContent').mockReturnValue(content);
  jest.spyOn(ids, 'rulesId').mockReturnValue(id + 1);
  jest.spyOn(game, 'generate').mockImplementation((content, options, dice) => {
    dice.between(0, 9);
    return generate(content, options, dice);
  });
  jest.replaceProperty(game, 'afterTurn', [
    ...game.afterTurn,
    (world) => (world.player.inventory.gold += 1000),
  ]);
}

test('with a rule, a generator and the content all changed, a replay shows what it showed', () => {
  const before = playedBefore();
  const foeName = gameContent('descent').creatures[before.foe].name;
  release(before);
  const fresh = Run.start(REQUEST);
  expect(picture(fresh, fresh.unfogged())).not.toEqual(before.shown[0][0]);

  const engine = [jest.spyOn(Run, 'restore'), jest.spyOn(Run.prototype, 'act')];
  const replay = readReplay(before.path);
  const cursor = cursorOn(replay);
  for (const [n, [seen, events]] of before.shown.entries()) {
    cursor.seek(n);
    const position = cursor.recorded();
    expect(picture(recordedRun(position), recordedRun(position, true))).toEqual(seen);
    expect(replay.record.step(n).events ?? []).toEqual(events);
  }
  expect(firstDivergence(replay)).toBeUndefined();

  const { app, terminal } = fakeApp();
  app.push(new ReplayViewer(app, replay));
  terminal.press('home');
  const met = before.shown.findIndex(([[, , seen]]) =>
    seen.some(({ kind }) => kind === before.foe),
  );
  terminal.press(...Array(met).fill('right'));
  expect(terminal.text()).toContain(foeName);
  expect(terminal.text()).not.toMatch(/\d%/);

  const review = workOutReview(cursorOn(replay));
  expect([review.isJudged, review.moments.filter(({ verdict }) => verdict)]).toEqual([false, []]);
  for (const spy of engine) expect(spy).not.toHaveBeenCalled();

  const { run, notes } = practiceFrom(cursor, met);
  expect(notes.join()).toMatch(new RegExp(`${foeName} is no longer.*under today's`, 'i'));
  expect(playSome(run, 10)).not.toEqual([]);
});

test('and a save resumes, says what became of what is gone, and plays on under the new rules', () => {
  const before = playedBefore();
  const itemName = gameContent('descent').items[before.item].name;
  release(before);
  const { saves, player } = before;
  const files = filesIn(saves.data);
  const session = saves.resume();
  expect(session.notices.join()).toMatch(
    new RegExp(`rules have changed.*${itemName} is no longer`, 'i'),
  );
  expect(session.run.view.player).toMatchObject({ x: player.x, y: player.y });
  // Until the player moves, the earlier release can still go on with it.
  expect(filesIn(saves.data)).toMatchObject(files);

  playSome(session, 8);
  expect(session.run.view.player.gold).toBeGreaterThan(player.gold + 1000);
  const again = crashCopy(saves).resume();
  expect([stateWithoutLog(again.run), again.notices]).toEqual([stateWithoutLog(session.run), []]);

  session.act({ type: 'resign' });
  const { result, replay } = session.outcome();
  expect(result.marks).toEqual(['earlier rules']);
  const cursor = cursorOn(readReplay(replay));
  const carried = (n) => (
    cursor.seek(n),
    cursor.frame.seen.player.inventory.map(({ kind }) => kind)
  );
  expect(carried(ACTIONS)).toContain(before.item);
  expect(carried(ACTIONS + 1)).not.toContain(before.item);
});
