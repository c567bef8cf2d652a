/** The whole run on one page, and below it what each name on the floors ahead means. */
import { relicsOf } from '../../../engine/relics';
import { type Span, wrapSpans } from '../../../presenter/text';
import { changesOf, kindName, theKind } from '../../../presenter/words';
import { type RouteStop, routeStops, stopNotes } from '../../../presenter/words/route';
import type { KnownRun } from '../../../run/run';
import type { App } from '../../kit/app';
import { span } from '../../kit/rows';
import { bold } from '../../kit/terminal/style';
import type { Theme } from '../../kit/theme/theme';
import { TextPage } from '../../kit/widgets/scroller';

const HEADINGS = ['', 'Floor', 'Twist', 'Reward', 'Who waits, and with what'];

/** From this width, there is room for wider gaps between the columns. */
const ROOMY = 84;

function cellsOf({ content }: KnownRun, theme: Theme, stop: RouteStop, isFirst: boolean): Span[] {
  const { depth, floor, foe, boss, standing } = stop;
  const { twist, reward } = changesOf(content, stop);
  const who = [
    ...(boss ? [theKind(content, boss)] : []),
    ...(foe ? [foe, ...relicsOf(content, foe)].map((kind) => kindName(content, kind)) : []),
  ];
  const cells = [
    standing === 'here'
      ? span(`${depth} @`, theme.title)
      : span(isFirst ? `${depth}` : 'or', theme.dim),
    span(floor, standing === 'here' ? theme.title : bold(theme.text)),
    span(twist?.name ?? '', theme.info),
    span(reward?.name ?? '', theme.good),
    span(who.join(', '), boss ? theme.bad : theme.warning),
  ];
  return standing === 'behind' ? cells.map(({ text }) => span(text, theme.dim)) : cells;
}

function routeRows(run: KnownRun, theme: Theme, width: number): Span[][] {
  const depths = routeStops(run);
  const { number, camp } = run.view.floor ?? {};
  const table = [
    HEADINGS.map((text) => span(text, theme.dim)),
    ...depths.flatMap((stops, index) => {
      const isHere = camp && number === index + 1;
      const campRow = [
        span(isHere ? '  @' : '', bold(theme.text)),
        span('- camp -', isHere ? theme.title : theme.dim),
      ];
      return [
        ...stops.map((stop, at) => cellsOf(run, theme, stop, at === 0)),
        ...(stops.some((it) => it.hasCampBelow) ? [campRow] : []),
      ];
    }),
  ];
  const widthOf = (column: number): number =>
    (width < ROOMY ? 1 : 3) + Math.max(...table.map((row) => row[column]?.text.length ?? 0));
  const lastWidth = HEADINGS.slice(0, -1).reduce((left, _, at) => left - widthOf(at), width);
  // A relic that does not fit is left to the notes below.
  const fitted = (text: string): string =>
    text.length > lastWidth ? text.replace(/,.*/, '') : text;
  const aligned = table.map((row) =>
    row.map(({ text, style }, at) =>
      span(at < row.length - 1 ? text.padEnd(widthOf(at)) : fitted(text), style),
    ),
  );
  const notes = depths
    .flat()
    .filter(({ standing }) => standing !== 'behind')
    .flatMap((stop) => {
      const rows = stopNotes(run.content, stop).flatMap(([name, text]) =>
        wrapSpans([span(`${name}: `, theme.info), span(text, theme.text)], width, 2),
      );
      return rows.length > 0
        ? [[], [span(`${stop.floor}, floor ${stop.depth}`, theme.title)], ...rows]
        : [];
    });
  return [...aligned, ...notes];
}

export function openRouteMap(app: App, run: KnownRun): void {
  app.push(
    new TextPage(app, { title: 'Route', lines: (width) => routeRows(run, app.theme, width) }),
  );
}
