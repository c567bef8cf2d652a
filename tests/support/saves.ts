import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { SeededDice } from '../../src/core/seeded-dice';
import { Run } from '../../src/run/run';
import { openSessions } from '../../src/storage/saves/open-sessions';
import { Saves } from '../../src/storage/saves/saves';

const folders: string[] = [];

afterEach(() => {
  // Many tests leave a session open, as a crash would.
  for (const session of openSessions) session.release();
  for (const folder of folders.splice(0)) fs.rmSync(folder, { recursive: true, force: true });
});

/** Saves in a new, empty data folder, which is removed after the test. */
export function tempSaves(reporter?) {
  folders.push(fs.mkdtempSync(join(tmpdir(), 'torchbound-')));
  return new Saves(folders.at(-1)!, reporter);
}

/** Plays legal actions at random, but none that gives up. Returns them. */
export function playSome(target, count, seed = 'moves') {
  const dice = new SeededDice(seed);
  const run = target.run ?? target;
  const actions = [];
  while (actions.length < count && !run.view.ending) {
    const legal = run.view.legal.filter(({ type }) => type !== 'exit' && type !== 'yield');
    actions.push(legal[dice.between(0, legal.length - 1)]);
    target.act(actions.at(-1));
  }
  return actions;
}

/** A Quest in which random play cannot end: the one foe is walled off. */
export const ENDLESS = {
  game: 'quest',
  seed: 'endless',
  board: { rows: ['@..s.#h', '.....##', '..s....'], legend: { h: 'hobbit', s: 'sword' } },
};
export const endlessRun = () => Run.start(ENDLESS);

export const stateOf = (run) => JSON.parse(JSON.stringify(run.state()));

/** The log's lines from earlier rules last only until the run is next resumed. */
export function stateWithoutLog(run) {
  const state = stateOf(run);
  return { ...state, chronicle: { ...state.chronicle, entries: [] } };
}

export const folderOf = (saves, { id }) => join(saves.data, 'saves', id);

/** The files as a kill would leave them now, in a data folder of their own. */
export function crashCopy(saves) {
  const copy = tempSaves();
  const filter = (file) => !basename(file).startsWith('lock-');
  fs.cpSync(saves.data, copy.data, { recursive: true, filter });
  return copy;
}

/** Every file under a folder, with its text. */
export function filesIn(folder) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  return Object.fromEntries(
    (names as string[])
      .filter((name) => fs.statSync(join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(join(folder, name), 'latin1')]),
  );
}

export function editFile(path, change) {
  fs.writeFileSync(path, change(fs.readFileSync(path, 'utf8')));
}

/** Lengths to cut a file to: round every line end, and evenly between. */
export function cuts(text, spread = 12) {
  const ends = [...text.matchAll(/\n/g)].flatMap(({ index }) => [index - 1, index, index + 1]);
  const between = Array.from({ length: spread }, (_, n) => Math.floor((text.length * n) / spread));
  return [...new Set([...between, ...ends])].filter((length) => length < text.length);
}
