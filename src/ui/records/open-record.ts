import { readTextFile } from '../../content/text-file';
import { Playback } from '../../storage/replays/playback';
import { readReplay } from '../../storage/replays/replay-file';
import type { Outcome } from '../../storage/saves/finish';
import type { App } from '../app';
import { textWidth, wrapSpans } from '../terminal/text';
import { attempt, Dialog } from '../widgets/dialog';
import type { MenuItem } from '../widgets/menu';
import { TextPage } from '../widgets/text-page';
import { ReplayViewer } from './viewer';

export function watchReplay(app: App, path: string): void {
  attempt(app, 'Replay', () => app.push(new ReplayViewer(app, new Playback(readReplay(path)))));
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

/** The end screen's row for what the run left behind, if it left anything. */
export function recordItems(app: App, { replay, report }: Partial<Outcome> = {}): MenuItem[] {
  if (!replay || !report) return [];
  const items = [
    { label: 'Watch the replay', choose: () => watchReplay(app, replay) },
    { label: 'Read the report', choose: () => showReport(app, report) },
  ];
  const choose = (): void => app.push(new Dialog(app, { title: 'Look back', text: report, items }));
  return [{ label: 'Look back', detail: 'replay, report', choose }];
}
