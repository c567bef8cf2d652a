import { playerSaves } from '../../presenter/runs/saves';
import { type Span, wrap } from '../../presenter/text';
import { Run } from '../../run/run';
import { SettingsStore, watchSaving } from '../../storage';
import { App } from '../kit/app';
import type { Routes } from '../kit/routes';
import { Terminal } from '../kit/terminal/terminal';
import { notify, notifyOfProblems, TEXT_WIDTH } from '../kit/widgets/dialog';
import { TextPage } from '../kit/widgets/scroller';
import { HelpScreen } from './help/help';
import { NewGameScreen } from './new-game/new-game';
import { openLessons } from './play/lesson-screen';
import { watchBot } from './play/modes/drivers';
import { PlayScreen } from './play/play-screen';
import { openRecords } from './records/records';
import { ReplayViewer } from './records/viewer';
import { PracticeScreen } from './review/practice';
import { ReviewScreen } from './review/review-screen';
import { SettingsScreen } from './settings/settings';
import { TitleScreen } from './title/title';

/** More text than this would not fit a dialog on the smallest screen. */
const DIALOG_ROWS = 16;

function showNotices(app: App, title: string, notices: readonly string[]): void {
  const text = notices.join('\n\n');
  const lines = (width: number): Span[][] =>
    wrap(text, width).map((line) => [{ text: line, style: app.theme.text }]);
  if (lines(TEXT_WIDTH).length > DIALOG_ROWS) app.push(new TextPage(app, { title, lines }));
  else if (text) notify(app, title, text);
}

/** Screens lead to each other through `app.go`, which keeps their imports from forming circles. */
export const router = (app: App): Routes => ({
  newGame: (game) => app.push(new NewGameScreen(app, game)),
  startRun: (request) => app.go.newRun(Run.start(request)),
  newRun: (run, bot) => app.go.play(playerSaves().create(run, { bot, isAfterFrame: true }), bot),
  savedRun(session) {
    app.go.play(session);
    showNotices(app, 'Saved run', session.notices);
  },
  play(session, bot) {
    const screen = new PlayScreen(app, session, app.go.startRun);
    watchSaving(() => app.redraw());
    app.home(screen);
    if (session.run.view.ending) screen.openEnd();
    else if (bot !== undefined) watchBot(screen, bot);
  },
  lessons: () => openLessons(app),
  records: () => openRecords(app),
  replay: (replay, leave) => app.push(new ReplayViewer(app, replay, leave)),
  review: (cursor) => app.push(new ReviewScreen(app, cursor)),
  practice: (from, leave) => app.push(new PracticeScreen(app, from, leave)),
  help(about) {
    // For a game that is not being played, a throwaway run tells which commands it has.
    const run = typeof about === 'string' ? Run.start({ game: about, seed: 'help' }) : about;
    app.push(new HelpScreen(app, run, run === about));
  },
  settings: ({ controls, game }) => app.push(new SettingsScreen(app, controls, game)),
});

/**
 * Takes over the terminal, with the title screen at the bottom of the stack. `open` may push a
 * screen on top of it. Check the player's input first: a mistake is better told before this.
 */
export function openApp(open?: (app: App) => void, store = new SettingsStore()): App {
  const app = new App(new Terminal(), store, router);
  app.push(new TitleScreen(app));
  open?.(app);
  notifyOfProblems(app, 'settings.json', [...store.problems, ...app.keys.problems], store.path);
  return app;
}
