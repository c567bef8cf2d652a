import { playerSaves } from '../../presenter/runs/saves';
import { type Span, wrap } from '../../presenter/text';
import { Run } from '../../run/run';
import { watchSaving } from '../../storage';
import type { App } from '../kit/app';
import type { Routes } from '../kit/routes';
import { notify, TEXT_WIDTH } from '../kit/widgets/dialog';
import { TextPage } from '../kit/widgets/text-page';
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
  newRun: (run, bot) => app.go.play(playerSaves().create(run, { bot }), bot),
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
  help: (about) =>
    app.push(
      typeof about === 'string' ? HelpScreen.forGame(app, about) : new HelpScreen(app, about),
    ),
  settings: ({ controls, game }) => app.push(new SettingsScreen(app, controls, game)),
});
