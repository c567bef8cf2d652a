import { Run, type RunState } from '../../../run/run';
import { unsavedSession } from '../../../run/session';
import type { App } from '../../kit/app';
import { PlayScreen } from '../play/play-screen';
import { Dialog } from '../../kit/widgets/dialog';
import type { Hint } from '../../kit/widgets/hint-row';
import { endingSentence } from '../../../presenter/words';
import { type Practice, PRACTICE_NOTE } from '../../../presenter/reports/finished-run';

const HINTS: Partial<Record<string, string>> = {
  settings: 'try again',
  'save and quit': 'end practice',
};

const copyOfRun = (run: Run): Run =>
  Run.restore(run.setup, run.content, JSON.parse(JSON.stringify(run.state())) as RunState);

/** Plays on from a position of a finished run, over whatever screen offered it. */
export class PracticeScreen extends PlayScreen {
  constructor(
    app: App,
    private readonly from: Practice,
    private readonly leave = (): void => app.pop(),
  ) {
    super(app, unsavedSession(copyOfRun(from.run)), leave, { tips: false });
    for (const note of from.notes) this.note(note, 'info');
  }

  override hints(): Hint[] {
    return super.hints().map((it) => ({ ...it, text: HINTS[it.text] ?? it.text }));
  }

  override openEnd(): void {
    const { view, content } = this.run;
    this.offer(view.ending ? endingSentence(content, view.ending) : '');
  }

  protected override openSettings(): void {
    this.offer(PRACTICE_NOTE);
  }

  protected override quit(): void {
    this.leave();
  }

  private offer(text: string): void {
    const { app, from, leave } = this;
    const items = [
      { label: 'Try again', choose: () => app.replace(new PracticeScreen(app, from, leave)) },
      { label: 'End practice', choose: leave },
    ];
    app.push(new Dialog(app, { title: 'Practice', text, items, cancelLabel: 'back' }));
  }
}
