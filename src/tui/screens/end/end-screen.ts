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
import type { KeyEvent } from '../../kit/terminal/input';
import { bold, INVERSE, over } from '../../kit/terminal/style';
import { attempt } from '../../kit/widgets/dialog';
import { type Element, group, text } from '../../kit/widgets/elements';
import { type Hint, hintRow, keyHint } from '../../kit/widgets/hint-row';
import { Menu } from '../../kit/widgets/menu';
import { centred, panel } from '../../kit/widgets/panel';
import { lastBout } from '../../panes/arena/ring-panes';
import { mapElement } from '../../panes/map-element';
import { mapTitle } from '../../panes/map/captions';
import { foeNoun } from '../../panes/status-row';
import { bannerRows } from '../play/banner';
import { logRows, openHistory } from '../play/history';
import type { Play } from '../play/play';
import { quitOrAsk } from '../quit';
import { mightHaveSaved } from './might-have-saved';
import { savedRunItems } from './saved-run-items';

const LARGEST = { width: 140, height: 44 };
/** At 80 columns this leaves the map room for a whole floor. */
const LEAST_STORY_WIDTH = 32;
const BANNER_WIDTH = 34;
/** A longer seed would be cut short in the menu. */
const LONGEST_SHOWN_SEED = 8;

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
      ...(onward ? [{ label: 'Go deeper', choose: () => start({ options: onward }) }] : []),
      { label: 'Play again', choose: () => start({ seed: freshSeed(), options }) },
      {
        label: `Retry this seed ${setup.seed.length <= LONGEST_SHOWN_SEED ? setup.seed : ''}`,
        choose: () => start({}),
      },
      ...savedRunItems(app, session),
      { label: 'Title screen', choose: () => app.home() },
    ];
    this.menu = new Menu(app, () => items);
    this.menuRows = items.length;
  }

  /** The last position, and beside it the story over the menu. */
  build(root: Element): void {
    const { app, run } = this.play;
    let split = 0;
    const area = group(
      root,
      centred(() => LARGEST),
    );
    text(area, { left: 1, height: 1 }, () => this.verdict());
    hintRow(app, area);
    const body = group(area, { top: 1, bottom: 1 }, ({ width }) => {
      split = width - Math.max(LEAST_STORY_WIDTH, Math.floor(width * 0.38));
    });

    const story = panel(app, body, () => ({ left: split }), {
      title: () => run.content.name,
      rows: ({ width, height }) => this.story(width, height - this.menuRows - 1),
    });
    this.menu.mount(story, { bottom: 0, height: this.menuRows });
    const scene = { run, theme: app.theme };
    const last = (): { width: number } => ({ width: split + 1 });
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

  private verdict(): Row[] {
    const { app, run } = this.play;
    const { ending } = run.view;
    if (!ending) return [];
    const style = bold(app.theme[ending.status === 'won' ? 'title' : ENDING_TONES[ending.status]]);
    const cause = ` ${capitalised(endingCause(run.content, ending))}.`;
    return [{ left: [span(` ${OUTCOMES[ending.status]} `, style | INVERSE), span(cause, style)] }];
  }

  /** As many of the last turns as fit, since they tell why it ended, and then how it stands. */
  private story(width: number, height: number): Row[] {
    const { app, run } = this.play;
    const { theme } = app;
    const isWon = run.view.status === 'won';
    // The wounds of a victory no longer matter.
    const lines = this.log
      .slice(-height)
      .map((line) => (isWon && line.tone === 'bad' ? { ...line, tone: 'text' as const } : line));
    const rowsOf = (some: typeof lines): Row[] =>
      logRows(some, theme, width).map((left) => ({ left }));
    const summary = this.summary(width, height - rowsOf(lines.slice(-1)).length - 1);
    const room = height - summary.length - 1;
    const glow = [0, 0.4, 0.7].map((fade) => over(theme.torch(fade), theme.text));
    const fits = width >= BANNER_WIDTH && rowsOf(lines.slice(-1)).length + glow.length <= room;
    const banner = isWon && fits && theme.glyphs !== 'ascii' ? bannerRows(OUTCOMES.won, glow) : [];
    while (lines.length > 0 && banner.length + rowsOf(lines).length > room) lines.shift();
    return [...banner, ...rowsOf(lines), BLANK_ROW, ...summary];
  }

  /** A paragraph that does not fit is left out whole, unless it warns that something was not saved. */
  private summary(width: number, height: number): Row[] {
    const { app, run } = this.play;
    const { theme } = app;
    const { ending, player, turn, foesLeft, bout, streak } = run.view;
    const facts = [
      player.gold !== undefined && `${player.gold} gold`,
      foesLeft ? `${counted(foesLeft, foeNoun(run))} left` : false,
      streak !== undefined && `streak of ${streak}`,
      bout
        ? `bout ${bout.number} of ${bout.of}`
        : counted(turnsPlayed({ turns: turn, how: ending?.how }), 'turn'),
    ];
    const unused = mightHaveSaved(run);
    const rows = paragraph(this.session.warning ?? '', theme.bad, width);
    for (const more of [
      paragraph(capitalised(`${facts.filter(Boolean).join(', ')}.`), theme.bright, width),
      paragraph(this.standing, theme.accent, width),
      paragraph(unused.length > 0 ? `Left unused: ${listOf(unused)}.` : '', theme.info, width),
    ])
      if (rows.length + more.length <= height) rows.push(...more);
    return rows;
  }
}
