// The rows of the title screen.
import { completeRequest } from '../../../presenter/runs/options';
import { Run } from '../../../run/run';
import { GAME_IDS, gameContent } from '../../../run/setup/games';
import { dailyRun, utcDate } from '../../../storage';
import type { App } from '../../kit/app';
import { Dialog } from '../../kit/widgets/dialog';
import type { MenuItem } from '../../kit/widgets/menu';
import { savedRunEntries } from './saved-runs';

export interface TitleEntry extends MenuItem {
  /** The game that the row is about, for help and for Settings' "game default". */
  game?: string;
}

/** The bots that every game has. */
const BOTS = { careful: 'Plays well.', rush: 'Goes straight at it.', random: 'Has no idea.' };

/** Asks which game, for a row that serves them all. */
function askForGame(app: App, title: string, chosen: (game: string) => void): void {
  const items = GAME_IDS.map((game) => ({
    label: gameContent(game).name,
    choose: () => chosen(game),
  }));
  app.push(new Dialog(app, { title, items }));
}

export function openHelp(app: App, game?: string): void {
  if (game === undefined) askForGame(app, 'Help', app.go.help);
  else app.go.help(game);
}

function askForBot(app: App, game: string): void {
  const watch = (bot: string): void =>
    app.go.newRun(Run.start(completeRequest({ game }, app.settings)), bot);
  const items = Object.entries(BOTS).map(([label, detail]) => ({
    label,
    detail,
    choose: () => watch(label),
  }));
  app.push(new Dialog(app, { title: 'Which bot?', items }));
}

/** The row is highlighted until the player has passed a lesson or been given a tip. */
function lessonsEntry(app: App): TitleEntry {
  const row = { label: 'Learn to play', choose: () => app.go.lessons() };
  const { hints, hintsSeen } = app.settings;
  if (!hints || hintsSeen.length > 0) return { ...row, detail: 'Short lessons in staying alive.' };
  const { good } = app.theme;
  return { ...row, detail: 'New here? It takes five minutes.', style: good, detailStyle: good };
}

/** Read afresh whenever the title screen comes back into view. The first row is the one selected. */
export function titleEntries(app: App): TitleEntry[] {
  const games = GAME_IDS.map((game) => {
    const { name, tagline } = gameContent(game);
    return {
      game,
      label: name,
      detail: tagline,
      style: app.theme.bright,
      choose: () => app.go.newGame(game),
    };
  });
  const daily = {
    label: 'Daily run',
    detail: `The same for everyone on ${utcDate(new Date())} (UTC).`,
    choose: () => askForGame(app, 'Daily run', (game) => app.go.startRun(dailyRun(game))),
  };
  const others: TitleEntry[] = [
    lessonsEntry(app),
    {
      label: 'Watch a bot',
      detail: 'See how it is done. Any key takes over.',
      choose: () => askForGame(app, 'Watch a bot', (game) => askForBot(app, game)),
    },
    {
      label: 'High scores',
      detail: 'With statistics and replays.',
      choose: () => app.go.records(),
    },
    {
      label: 'Settings',
      detail: 'Night mode, obstacles, theme and keys.',
      choose: () => app.go.settings({}),
    },
    { label: 'Help', detail: 'Rules, keys and legend.', choose: () => openHelp(app) },
  ];
  return [...savedRunEntries(app), ...games, daily, { label: '' }, ...others];
}
