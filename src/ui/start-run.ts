import { Run, type RunRequest } from '../run/run';
import { type Session, unsavedSession } from '../run/session';
import type { App } from './app';
import { notify } from './widgets/dialog';

/** Shows a run, new or resumed, in place of everything above the title screen. */
export function openSession(app: App, session: Session): void {
  app.home();
  notify(app, session.run.content.name, 'There is no play screen yet.');
}

/** Opens a run that has just been started. */
export function openNewRun(app: App, run: Run): void {
  openSession(app, unsavedSession(run));
}

/** Throws an InputError, and changes nothing, if the request cannot be met. */
export function startRun(app: App, request: RunRequest): void {
  openNewRun(app, Run.start(request));
}
