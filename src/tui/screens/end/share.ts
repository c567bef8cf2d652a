import { gameCommand, pageAddress } from '../../../presenter/game-command';
import { outcomeOf } from '../../../presenter/reports/result-words';
import { challengeText, sharedRunText } from '../../../presenter/sharing';
import type { Session } from '../../../run/session';
import type { App } from '../../kit/app';
import { attempt, Dialog, notify } from '../../kit/widgets/dialog';
import type { MenuItem } from '../../kit/widgets/menu';

const LONGEST_SHOWN = 300;

function shareSeed(app: App, { run }: Session): void {
  const text = challengeText(run);
  app.copy(text);
  const shown = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  notify(app, 'Share the seed', `Copied. With this, a friend gets the same start:\n\n${shown}`);
}

function shareRun(app: App, session: Session): void {
  const { replay } = outcomeOf(session) ?? {};
  if (!replay) return notify(app, 'Share the run', session.warning ?? '');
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

/** The end screen's row, for a run that was saved. */
export function shareItems(app: App, session: Session): MenuItem[] {
  const item = (label: string, detail: string, share: typeof shareRun): MenuItem => ({
    label,
    detail,
    choose: () => attempt(app, 'Share', () => share(app, session)),
  });
  const items = [
    item('The seed', 'as a challenge', shareSeed),
    item('The whole run', 'to watch', shareRun),
  ];
  const choose = (): void => app.push(new Dialog(app, { title: 'Share', items }));
  return outcomeOf(session) ? [{ label: 'Share', choose }] : [];
}
