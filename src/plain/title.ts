import { ranked, tablesPlayed } from '../presenter/reports/ranking';
import {
  causeText,
  dateText,
  gameName,
  notesText,
  scoreText,
  tableName,
} from '../presenter/reports/result-words';
import { nextRunOptions } from '../presenter/runs/options';
import { playerSaves } from '../presenter/runs/saves';
import { Run, type RunRequest } from '../run/run';
import { GAME_IDS, gameContent } from '../run/setup/games';
import { dailyRun, readScores, type SettingsStore, type UnfinishedRun } from '../storage';
import { teachPlainly } from './lessons';
import { askForRun } from './new-game';
import { playPlainly, tellingErrors } from './play';
import { type MenuAction, type Prompter, QuitSignal } from './prompter';
import { changeSettings } from './settings';

const SCORES_TOLD = 3;

const gameEntries = (): { game: string; names: string[] }[] =>
  GAME_IDS.map((game) => ({ game, names: [gameContent(game).name, game] }));

function tellScores(prompter: Prompter): void {
  const { scores, problems } = readScores();
  const lines = tablesPlayed(scores).flatMap((table) =>
    ranked(scores, table)
      .slice(0, SCORES_TOLD)
      .map((score, index) => {
        const facts = [scoreText(score), causeText(score), dateText(score.ended), notesText(score)];
        return `${tableName(table)}, number ${index + 1}: ${facts.filter(Boolean).join(', ')}.`;
      }),
  );
  prompter.say(...(lines.length > 0 ? lines : ['No run has been finished yet.']), ...problems);
}

function savedRows(prompter: Prompter, store: SettingsStore): MenuAction[] {
  const saves = playerSaves();
  const rowOf = ({ id, about, turn, busy, problem }: UnfinishedRun): MenuAction => ({
    names: [about ? gameName(about.setup.game) : 'A saved run'],
    about: problem ?? `turn ${turn + 1}${busy ? ', open in another window' : ''}`,
    choose: () => playPlainly(prompter, saves.resume(id), store),
  });
  const runs = saves.list();
  const latest = runs.filter(({ busy, problem }) => !busy && !problem).slice(0, 1);
  const rows = latest
    .map(rowOf)
    .map((row) => ({ ...row, names: ['Continue'], about: `${row.names[0]}, ${row.about}.` }));
  const all: MenuAction = {
    names: ['Saved runs'],
    about: runs[0]?.id === '' ? `${runs[0].problem}.` : `${runs.length} unfinished.`,
    choose: async () => (await prompter.menu('Which run?', runs.map(rowOf)))?.choose(),
  };
  return runs.length > rows.length ? [...rows, all] : rows;
}

/** `last` holds the run that was begun last, which may be one to carry on from. */
function titleRows(prompter: Prompter, store: SettingsStore, last: { run?: Run }): MenuAction[] {
  const play = (run?: Run): unknown =>
    run && playPlainly(prompter, playerSaves().create((last.run = run)), store);
  const options = last.run && nextRunOptions(last.run);
  const onward = options && last.run && { ...last.run.setup, options };
  const deeper = (request: RunRequest): MenuAction => ({
    names: ['Go deeper'],
    about: 'A harder board, for as long as you keep winning.',
    choose: () => play(Run.start(request)),
  });
  return [
    ...(onward ? [deeper(onward)] : []),
    ...savedRows(prompter, store),
    ...gameEntries().map(({ game, names }) => ({
      names,
      about: gameContent(game).tagline,
      choose: async () => play(await askForRun(prompter, store, game)),
    })),
    {
      names: ['Daily run'],
      about: 'The same for everyone today.',
      async choose() {
        const chosen = await prompter.menu('Which game?', gameEntries());
        await play(chosen && Run.start(dailyRun(chosen.game)));
      },
    },
    { names: ['Scores'], synonyms: ['records', 'high scores'], choose: () => tellScores(prompter) },
    { names: ['Settings'], synonyms: ['options'], choose: () => changeSettings(prompter, store) },
    {
      names: ['Learn to play'],
      synonyms: ['lessons', 'tutorial'],
      about: 'Five minutes of lessons in the Descent.',
      choose: () => teachPlainly(prompter, store),
    },
    { names: ['Quit', 'q'], choose: () => Promise.reject(new QuitSignal()) },
  ];
}

/** The title menu, again and again until the player leaves. */
export async function offerTitle(prompter: Prompter, store: SettingsStore): Promise<never> {
  for (const last = {}; ;) {
    prompter.say('Torchbound');
    const rows = titleRows(prompter, store, last);
    const row = await prompter.menu(
      'Type a number or a name, or Enter for the first',
      rows,
      rows[0],
    );
    await tellingErrors(prompter, () => row?.choose());
  }
}
