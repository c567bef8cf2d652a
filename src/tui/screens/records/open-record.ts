import { readTextFile } from '../../../content/text-file';
import { openFinishedRun } from '../../../presenter/reports/finished-run';
import { outcomeOf } from '../../../presenter/reports/result-words';
import { textWidth, wrapSpans } from '../../../presenter/text';
import type { Session } from '../../../run/session';
import { readReplay } from '../../../storage';
import type { App } from '../../kit/app';
import { attempt, Dialog, notify } from '../../kit/widgets/dialog';
import type { MenuItem } from '../../kit/widgets/menu';
import { TextPage } from '../../kit/widgets/text-page';

export function watchReplay(app: App, path: string): void {
  attempt(app, 'Replay', () => app.go.replay(readReplay(path)));
}

export function showReview(app: App, path: string): void {
  attempt(app, 'Review', () => app.go.review(openFinishedRun(path)));
}

export function showReport(app: App, path: string): void {
  attempt(app, 'Report', () => {
    const lines = readTextFile(path).split(/\r?\n/);
    const styled = (width: number): ReturnType<typeof wrapSpans> =>
      lines.flatMap((text) => {
        const spans = [{ text, style: /^\S/.test(text) ? app.theme.title : app.theme.text }];
        return textWidth(text) <= width ? [spans] : wrapSpans(spans, width, 4);
      });
    app.push(new TextPage(app, { title: 'Report', lines: styled }));
  });
}

/** The end screen's rows for what a saved run leaves behind, which a full disk may delay. */
export function recordItems(app: App, session: Session): MenuItem[] {
  const choose = (): void => {
    const { replay, report } = outcomeOf(session) ?? {};
    if (!replay || !report) return notify(app, 'Replay and report', session.warning ?? '');
    const items = [
      { label: 'Watch the replay', choose: () => watchReplay(app, replay) },
      { label: 'Read the report', choose: () => showReport(app, report) },
    ];
    app.push(new Dialog(app, { title: 'Replay and report', text: report, items }));
  };
  const review = (): void => {
    const { replay } = outcomeOf(session) ?? {};
    if (replay) showReview(app, replay);
    else notify(app, 'Review', session.warning ?? '');
  };
  const items = [
    { label: 'Replay and report', choose },
    { label: 'Review', choose: review },
  ];
  return outcomeOf(session) ? items : [];
}
