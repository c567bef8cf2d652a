import { GAME_IDS, gameContent } from '../../run/setup/games';
import { Run } from '../../run/run';
import { dailyRun } from '../../storage/daily';
import type { UnfinishedRun } from '../../storage/saves/unfinished';
import { ranked } from '../../storage/scores/ranking';
import { readScores } from '../../storage/scores/score-files';
import type { SettingsStore } from '../../storage/settings';
import { causeText, dateText, gameName, notesText, scoreText } from '../records/result-words';
import { SHARED_OPTIONS, type SharedOption } from '../runs/run-request';
import { playerSaves } from '../runs/saves';
import { askForRun, type Row, valueText } from './new-game';
import { orExplain, playPlainly } from './play';
import { Farewell, type Talk } from './talk';

const SCORES_TOLD = 3;

const gameEntries = (): { game: string; names: string[] }[] =>
  GAME_IDS.map((game) => ({ game, names: [gameContent(game).name, game] }));

function settingRow(talk: Talk, store: SettingsStore, name: SharedOption): Row[] {
  const def = GAME_IDS.map((game) => gameContent(game).options[name]).find(Boolean);
  if (!def) return [];
  const text = (value?: boolean): string =>
    value === undefined ? 'game default' : valueText(value);
  const values = [true, false, ...(name === 'reveal' ? [] : [undefined])];
  const choose = async (): Promise<void> => {
    talk.say(def.description);
    const entries = values.map((value) => ({ value, names: [text(value)] }));
    const chosen = await talk.menu(`${def.label}?`, entries);
    if (chosen) store.set(name, chosen.value);
    if (store.saveProblem) talk.say(store.saveProblem);
  };
  return [{ names: [def.label], about: text(store.values[name]), choose }];
}

async function changeSettings(talk: Talk, store: SettingsStore): Promise<void> {
  for (;;) {
    const rows = SHARED_OPTIONS.flatMap((name) => settingRow(talk, store, name));
    const row = await talk.menu('Enter to go back, or change what?', rows);
    if (!row) return;
    await row.choose();
  }
}

function tellScores(talk: Talk): void {
  const { scores, problems } = readScores(playerSaves().data);
  const lines = GAME_IDS.flatMap((game) =>
    ranked(scores, game)
      .slice(0, SCORES_TOLD)
      .map((score, index) => {
        const facts = [scoreText(score), causeText(score), dateText(score.ended), notesText(score)];
        return `${gameName(game)}, number ${index + 1}: ${facts.filter(Boolean).join(', ')}.`;
      }),
  );
  talk.say(...(lines.length > 0 ? lines : ['No run has been finished yet.']), ...problems);
}

function savedRows(talk: Talk): Row[] {
  const saves = playerSaves();
  const rowOf = ({ id, about, turn, busy, problem }: UnfinishedRun): Row => ({
    names: [about ? gameName(about.setup.game) : 'A saved run'],
    about: problem ?? `turn ${turn + 1}${busy ? ', open in another window' : ''}`,
    choose: () => playPlainly(talk, saves.resume(id)),
  });
  const runs = saves.list();
  const latest = runs.filter(({ busy, problem }) => !busy && !problem).slice(0, 1);
  const rows = latest
    .map(rowOf)
    .map((row) => ({ ...row, names: ['Continue'], about: `${row.names[0]}, ${row.about}.` }));
  const all: Row = {
    names: ['Saved runs'],
    about: `${runs.length} unfinished.`,
    choose: async () => (await talk.menu('Which run?', runs.map(rowOf)))?.choose(),
  };
  return runs.length > rows.length ? [...rows, all] : rows;
}

function titleRows(talk: Talk, store: SettingsStore): Row[] {
  const play = (run?: Run): unknown => run && playPlainly(talk, playerSaves().create(run));
  return [
    ...savedRows(talk),
    ...gameEntries().map(({ game, names }) => ({
      names,
      about: gameContent(game).tagline,
      choose: async () => play(await askForRun(talk, store, game)),
    })),
    {
      names: ['Daily run'],
      about: 'The same for everyone today.',
      async choose() {
        const chosen = await talk.menu('Which game?', gameEntries());
        await play(chosen && Run.start(dailyRun(chosen.game)));
      },
    },
    { names: ['Scores'], choose: () => tellScores(talk) },
    { names: ['Settings'], choose: () => changeSettings(talk, store) },
    { names: ['Quit', 'q'], choose: () => Promise.reject(new Farewell()) },
  ];
}

/** The title menu, again and again until the player leaves. */
export async function offerTitle(talk: Talk, store: SettingsStore): Promise<never> {
  for (;;) {
    talk.say('Torchbound');
    const rows = titleRows(talk, store);
    const row =
      (await talk.menu('Type a number or a name, or Enter for the first', rows)) ?? rows[0];
    await orExplain(talk, () => row?.choose());
  }
}
