import { Run, type RunRequest } from '../../run/run';
import type { Session } from '../../run/session';
import { watchSaving } from '../../storage/saves/open-sessions';
import type { SavedSession } from '../../storage/saves/saved-session';
import type { App } from '../kit/app';
import type { Practise } from './review/review-screen';
import { type Span, wrap } from '../../presenter/text';
import { notify, TEXT_WIDTH } from '../kit/widgets/dialog';
import { TextPage } from '../kit/widgets/text-page';
import { playerSaves } from '../../presenter/runs/saves';

export const practiseOn =
  (app: App): Practise =>
  (from) => {
    const { PracticeScreen } = require('./review/practice') as typeof import('./review/practice');
    app.push(new PracticeScreen(app, from));
  };

/** Shows a run, new or resumed, in place of everything above the title screen. */
export function openSession(app: App, session: Session, bot?: string): void {
  const { PlayScreen } = require('./play/play-screen') as typeof import('./play/play-screen');
  const screen = new PlayScreen(app, session, (request) => startRun(app, request), {
    practise: practiseOn(app),
  });
  watchSaving(() => app.redraw());
  app.home(screen);
  if (session.run.view.ending) screen.openEnd();
  else if (bot !== undefined) {
    (require('./play/modes/drivers') as typeof import('./play/modes/drivers')).watchBot(
      screen,
      bot,
    );
  }
}

/** More text than this would not fit a dialog on the smallest screen. */
const DIALOG_ROWS = 16;

/** Opens a resumed run, and tells of any damage that was mended and any change of rules. */
export function openSavedSession(app: App, session: SavedSession): void {
  openSession(app, session);
  const [title, text] = ['Saved run', session.notices.join('\n\n')];
  const lines = (width: number): Span[][] =>
    wrap(text, width).map((line) => [{ text: line, style: app.theme.text }]);
  if (lines(TEXT_WIDTH).length > DIALOG_ROWS) app.push(new TextPage(app, { title, lines }));
  else if (text) notify(app, title, text);
}

/** Saves and opens a run that has just been started. A `bot` plays it, outside the scores. */
export function openNewRun(app: App, run: Run, bot?: string): void {
  openSession(app, playerSaves().create(run, { bot }), bot);
}

/** Throws an InputError, and changes nothing, if the request cannot be met. */
export function startRun(app: App, request: RunRequest): void {
  openNewRun(app, Run.start(request));
}
