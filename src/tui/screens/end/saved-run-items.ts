import { gameCommand, pageAddress } from '../../../presenter/game-command';
import { outcomeOf } from '../../../presenter/reports/result-words';
import { challengeText, sharedRunText } from '../../../presenter/sharing';
import type { Session } from '../../../run/session';
import type { App } from '../../kit/app';
import { attempt, Dialog, notify } from '../../kit/widgets/dialog';
import type { MenuItem } from '../../kit/widgets/menu';
import { showReport, showReview, watchReplay } from '../records/run-list';

const LONGEST_SHOWN = 300;

function shareSeed(app: App, { run }: Session): void {
  const text = challengeText(run);
  app.copy(text);
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  notify(app, 'Share the seed', `Copied. With this, a friend gets the same start:\n\n${shown}`);
}

function shareRun(app: App, replay: string): void {
  const text = sharedRunText(replay);
  app.copy(text);
  const lines =
    pageAddress() === undefined
      ? [
          `Copied a code of ${text.length} characters. A friend watches the run with: torchbound replay CODE`,
          `If your terminal does not allow copying, this prints it:\n${gameCommand('share', replay)}`,
        ]
      : [`Copied a link of ${text.length} characters. It shows a friend the whole run.`];
  notify(app, 'Share the run', lines.join('\n\n'));
}

function offerFiles(app: App, replay: string, report: string): void {
  const items = [
    { label: 'Watch the replay', choose: () => watchReplay(app, replay) },
    { label: 'Read the report', choose: () => showReport(app, report) },
  ];
  app.push(new Dialog(app, { title: 'Replay and report', text: report, items }));
}

/** The end screen's rows for a run that was saved. */
export function savedRunItems(app: App, session: Session): MenuItem[] {
  /** A full disk may delay the run's files. Until they are written, the row says why. */
  const row = (label: string, open: (replay: string, report: string) => void): MenuItem => ({
    label,
    choose() {
      const { replay, report } = outcomeOf(session) ?? {};
      if (replay && report) attempt(app, label, () => open(replay, report));
      else notify(app, label, session.warning ?? '');
    },
  });
  const seed = (): void => attempt(app, 'Share', () => shareSeed(app, session));
  const items = [
    { label: 'The seed', detail: 'as a challenge', choose: seed },
    { ...row('The whole run', (replay) => shareRun(app, replay)), detail: 'to watch' },
  ];
  const rows = [
    row('Replay and report', (replay, report) => offerFiles(app, replay, report)),
    row('Review', (replay) => showReview(app, replay)),
    { label: 'Share', choose: () => app.push(new Dialog(app, { title: 'Share', items })) },
  ];
  return outcomeOf(session) ? rows : [];
}
