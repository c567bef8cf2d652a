import { outcomeOf, standingText } from '../../../presenter/reports/result-words';
import { freshSeed, nextRunOptions } from '../../../presenter/runs/options';
import {
  capitalised,
  counted,
  ENDING_TONES,
  endingCause,
  listOf,
  logOf,
  OUTCOMES,
  turnsPlayed,
} from '../../../presenter/words';
import type { RunRequest } from '../../../run/run';
import type { Session } from '../../../run/session';
import type { Screen } from '../../kit/app';
import { BLANK_ROW, paragraph, type Row, span } from '../../kit/rows';
import type { KeyEvent, MouseEvent } from '../../kit/terminal/input';
import { bold, INVERSE, over } from '../../kit/terminal/style';
import { attempt } from '../../kit/widgets/dialog';
import { type Element, group, type Place, text } from '../../kit/widgets/elements';
import { type Hint, hintRow, keyHint } from '../../kit/widgets/hint-row';
import { Menu } from '../../kit/widgets/menu';
import { centred, panel } from '../../kit/widgets/panel';
import { lastBout } from '../../panes/arena/ring-panes';
import { mapElement } from '../../panes/map-element';
import { mapTitle } from '../../panes/map/captions';
import { heldBoonRows } from '../../panes/sidebar/boon-rows';
import { foeNoun } from '../../panes/status-row';
import { bannerRows } from '../play/banner';
import { logRows, openHistory } from '../play/history';
import type { Play } from '../play/play';
import { quitOrAsk } from '../quit';
import { recordItems } from '../records/open-record';
import { mightHaveSaved } from './might-have-saved';
import { chartedFigures, runCharts } from './run-charts';

const LARGEST = { width: 140, height: 44 };
const LEAST_CHART_ROWS = 6;
const DEFEAT_BANNER_FROM = 24;
const MOST_BOON_ROWS = 3;
const LEAST_STORY_WIDTH = 40;

/** How the run ended, how it got there, and the way into the next. */
export class EndScreen implements Screen {
  private readonly menu: Menu;
  private readonly menuRows: number;
  private readonly standing: string;
  private readonly log: ReturnType<typeof logOf>;

  constructor(
    private readonly play: Play,
    private readonly session: Session,
    restart: (request: RunRequest) => void,
  ) {
    const { app, run } = play;
    const { setup, content, nightMode } = run;
    session.close();
    this.log = logOf(run);
    const outcome = outcomeOf(session);
    this.standing = outcome ? standingText(outcome) : '';
    // A save keeps the rules of the release that began it, but the next run gets today's.
    const pack = outcome?.result.marks.includes('pack') === false ? undefined : content;
    const start = (changes: Partial<RunRequest>): void =>
      attempt(app, content.name, () => restart({ ...setup, content: pack, ...changes }));
    const options: Record<string, unknown> = {
      ...setup.options,
      ...(content.options.night && { night: nightMode }),
    };
    const { mode } = run.facts;
    const onward = nextRunOptions(run);
    if (mode?.afterWin && options[mode.option] === mode.afterWin)
      options[mode.option] = mode.offered;
    const items = [
      ...(onward
        ? [
            {
              label: 'Go deeper',
              detail: 'a harder board',
              choose: () => start({ options: onward }),
            },
          ]
        : []),
      {
        label: 'Play again',
        detail: 'on a new seed',
        choose: () => start({ seed: freshSeed(), options }),
      },
      { label: 'Retry this seed', detail: setup.seed, choose: () => start({}) },
      ...recordItems(app, session),
      { label: 'Title screen', choose: () => app.home() },
    ];
    this.menu = new Menu(app, () => items);
    this.menuRows = items.length;
  }

  /** The last position over the charts, and beside them the story over the menu. */
  build(root: Element): void {
    const { app, run } = this.play;
    const { samples } = run.chronicle;
    const hasCharts = chartedFigures(samples).length > 0;
    let [split, chartRows] = [0, 0];
    const area = group(
      root,
      centred(() => LARGEST),
    );
    text(area, { left: 1, height: 1 }, () => this.verdict());
    hintRow(app, area);
    const body = group(area, { top: 1, bottom: 1 }, ({ width, height }) => {
      split = width - Math.max(LEAST_STORY_WIDTH, Math.floor(width * 0.38));
      chartRows = hasCharts ? Math.max(LEAST_CHART_ROWS, height >> 2) : 1;
      if (!run.facts.hasMap) chartRows = height >> 1;
    });

    const story = panel(app, body, () => ({ left: split }), {
      title: () => run.content.name,
      rows: ({ width, height }) => this.story(width, height - this.menuRows - 1),
    });
    this.menu.mount(story, { bottom: 0, height: this.menuRows });
    const below: Place = () => chartRows > 1 && { width: split + 1, bottom: 0, height: chartRows };
    runCharts(
      app,
      panel(app, body, below, {
        bottomLeft: () => [span('from the first turn to the last', app.theme.dim)],
      }),
      samples,
    );
    const scene = { run, theme: app.theme };
    const last: Place = () => ({ width: split + 1, bottom: chartRows - 1 });
    if (run.facts.hasMap) {
      const title = (): string => (run.view.floor ? mapTitle(scene) : 'Last position');
      mapElement(app, panel(app, body, last, { margin: 0, title }), {}, () => ({ scene }));
    } else lastBout(app, body, last, scene);
  }

  hints(): Hint[] {
    return [
      { label: 'arrows', text: 'choose' },
      keyHint('enter', 'select'),
      keyHint('space', 'last position'),
      this.play.hint('history', 'history'),
      keyHint('escape', 'title'),
      this.play.hint('quit', 'quit'),
    ];
  }

  key(event: KeyEvent): void {
    const { app, layout, panes } = this.play;
    const command = app.keys.command(event.key, layout);
    if (command === 'quit') quitOrAsk(app);
    // Keys that were on their way when the run ended were not meant for this screen.
    else if (event.held && event.key !== 'enter') return;
    else if (event.key === 'space') app.pop();
    else if (event.key === 'escape') app.home();
    else if (command === 'history') openHistory(app, panes.log);
    else if (['up', 'down', 'enter'].includes(event.key)) this.menu.key(event);
  }

  mouse(event: MouseEvent): void {
    this.menu.mouse(event);
  }

  private verdict(): Row[] {
    const { app, run } = this.play;
    const { ending } = run.view;
    if (!ending) return [];
    const style = bold(app.theme[ending.status === 'won' ? 'title' : ENDING_TONES[ending.status]]);
    const cause = ` ${capitalised(endingCause(run.content, ending))}.`;
    return [{ left: [span(` ${OUTCOMES[ending.status]} `, style | INVERSE), span(cause, style)] }];
  }

  /** The summary, and as many of the last turns as fit. The wounds of a victory no longer matter. */
  private story(width: number, height: number): Row[] {
    const { theme } = this.play.app;
    const lastLine = logRows(this.log.slice(-1), theme, width).length;
    const summary = this.opening(width, height, lastLine);
    const room = height - summary.length;
    if (room < 1) return summary;
    const isWon = this.play.run.view.status === 'won';
    const lines = this.log
      .slice(-room)
      .map((line) => (isWon && line.tone === 'bad' ? { ...line, tone: 'text' as const } : line));
    // A line is shown whole or not at all, unless it is the last.
    while (lines.length > 1 && logRows(lines, theme, width).length > room) lines.shift();
    const rows = logRows(lines, theme, width).slice(-room);
    return [...summary, ...rows.map((left) => ({ left }))];
  }

  /** All above the last turns. It gives up its heading, boons and banner to leave `spare` rows. */
  private opening(width: number, height: number, spare: number): Row[] {
    const fits = (rows: Row[]): boolean => rows.length + spare <= height;
    const banner = this.banner(height);
    const whole = [...banner, ...this.summary(width, MOST_BOON_ROWS)];
    const headed = [...whole, BLANK_ROW, { left: [span('Last turns', this.play.app.theme.title)] }];
    if (fits(headed)) return headed;
    if (fits(whole)) return whole;
    const shorter = this.summary(width, MOST_BOON_ROWS - 1);
    return [[...banner, ...shorter], shorter].find(fits) ?? this.summary(width, 1);
  }

  /** A defeat gets one only where the last turns, which explain it, keep their room. */
  private banner(height: number): Row[] {
    const { app, run } = this.play;
    const { theme } = app;
    const { status } = run.view;
    if (theme.glyphs === 'ascii' || this.session.warning) return [];
    if (status === 'won')
      return bannerRows(
        OUTCOMES.won,
        [0, 0.4, 0.7].map((fade) => over(theme.torch(fade), theme.text)),
      );
    const isRoomy = status === 'lost' && height >= DEFEAT_BANNER_FROM;
    return isRoomy ? bannerRows(OUTCOMES.lost, [theme.bad, theme.bad, theme.bad]) : [];
  }

  private summary(width: number, boonRows: number): Row[] {
    const { app, run } = this.play;
    const { theme } = app;
    const { ending, player, turn, foesLeft, bout, streak } = run.view;
    if (!ending) return [];
    const { rolled, hits, expected } = run.chronicle.luck.dealt;
    const facts = [
      player.gold !== undefined && `Gold ${player.gold}`,
      player.resolve ? `${player.resolve} Resolve left` : false,
      foesLeft ? `${counted(foesLeft, foeNoun(run))} left` : false,
      streak !== undefined && `streak of ${streak}`,
      bout && `bout ${bout.number} of ${bout.of}`,
      counted(turnsPlayed({ turns: turn, how: ending.how }), bout ? 'round' : 'turn'),
      rolled > 0 && `you hit ${hits} of ${rolled} (${expected.toFixed(1)} expected)`,
    ];
    const unused = mightHaveSaved(run);
    return [
      ...paragraph(capitalised(`${facts.filter(Boolean).join(', ')}.`), theme.bright, width),
      ...heldBoonRows({ run, theme }, { width, height: boonRows }),
      ...paragraph(this.standing, theme.accent, width),
      ...paragraph(unused.length > 0 ? `Left unused: ${listOf(unused)}.` : '', theme.info, width),
      ...paragraph(this.session.warning ?? '', theme.bad, width),
    ];
  }
}
