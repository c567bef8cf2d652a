import type { App } from '../../kit/app';
import type { LogPane } from '../../panes/log-pane';
import { type Span, wrapSpans } from '../../../presenter/text';
import type { Theme } from '../../kit/theme/theme';
import { TextPage } from '../../kit/widgets/scroller';
import { foldedText, type FoldedLine } from '../../../presenter/words';

export function logRows(lines: readonly FoldedLine[], theme: Theme, width: number): Span[][] {
  return lines.flatMap((line) =>
    wrapSpans([{ text: foldedText(line), style: theme[line.tone] }], width, 2),
  );
}

export function openHistory(app: App, log: LogPane): void {
  const lines = (width: number): Span[][] =>
    log.lines.length > 0
      ? logRows(log.lines, app.theme, width)
      : [[{ text: 'Nothing has happened yet.', style: app.theme.dim }]];
  app.push(new TextPage(app, { title: 'Message history', lines, startAtEnd: true }));
}
