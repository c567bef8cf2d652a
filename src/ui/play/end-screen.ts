import type { RunRequest } from '../../run/run';
import type { Session } from '../../run/session';
import type { Screen } from '../app';
import { drawRows, paragraph, type Row, span } from '../panes/rows';
import { foeNoun } from '../panes/status-row';
import { recordItems } from '../records/open-record';
import { outcomeOf, standingText } from '../records/standing';
import { freshSeed } from '../runs/run-request';
import type { Canvas } from '../terminal/canvas';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import { bold, INVERSE } from '../terminal/style';
import { attempt } from '../widgets/dialog';
import { keyHint } from '../widgets/hint-row';
import { Menu } from '../widgets/menu';
import { drawFrame } from '../widgets/panel';
import {
  capitalised,
  counted,
  ENDING_TONES,
  endingCause,
  listOf,
  logOf,
  OUTCOMES,
  turnsPlayed,
} from '../words';
import { logRows, openHistory } from './history';
import type { Play } from './play';
import { chartedFigures, drawRunCharts } from './run-charts';
import { mightHaveSaved } from './might-have-saved';

const MENU_ROWS = 4;
const LEAST_CHART_ROWS = 5;

/** How the run ended, how it got there, and the way into the next. */
export class EndScreen implements Screen {
  private readonly menu: Menu;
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
    const options = { ...setup.options, ...(content.options.night && { night: nightMode }) };
    const items = [
      {
        label: 'Play again',
        detail: 'on a new seed',
        choose: () => start({ seed: freshSeed(), options }),
      },
      { label: 'Retry this seed', detail: setup.seed, choose: () => start({}) },
      ...recordItems(app, outcome),
      { label: 'Title screen', choose: () => app.home() },
    ];
    this.menu = new Menu(app, () => items);
  }

  draw(canvas: Canvas): void {
    const { app, run } = this.play;
    const { theme } = app;
    const hints = [
      { label: 'arrows', text: 'choose' },
      keyHint('enter', 'select'),
      keyHint('space', 'last position'),
      this.play.hint('history', 'history'),
      keyHint('escape', 'title'),
      this.play.hint('quit', 'quit'),
    ];
    const inside = drawFrame(app, canvas, run.content.name, hints, 110, 34);
    const summary = this.summary(inside.width);
    drawRows(canvas, inside, summary);

    const { samples } = run.chronicle;
    const room = inside.height - summary.length - MENU_ROWS - 2;
    const chartRows =
      chartedFigures(samples).length > 0 ? Math.max(LEAST_CHART_ROWS, Math.floor(room * 0.4)) : 0;
    const y = inside.y + summary.length + 1;
    drawRunCharts(canvas, { ...inside, y, height: chartRows }, theme, samples);
    const height = room - chartRows;
    const turns = logRows(this.log, theme, inside.width).slice(1 - height);
    const rows = [[span('Last turns', theme.title)], ...turns].map((left) => ({ left }));
    drawRows(canvas, { ...inside, y: y + chartRows, height }, rows);
    this.menu.draw(canvas, {
      ...inside,
      y: inside.y + inside.height - MENU_ROWS,
      height: MENU_ROWS,
    });
  }

  key(event: KeyEvent): void {
    const { app, layout, panes } = this.play;
    const command = app.keys.command(event.key, layout);
    if (command === 'quit') app.quit(this.session.warning);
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

  private summary(width: number): Row[] {
    const { app, run } = this.play;
    const { theme } = app;
    const { ending, player, turn, foesLeft, bout, floor } = run.view;
    if (!ending) return [];
    const style = bold(theme[ENDING_TONES[ending.status]]);
    const cause = ` ${capitalised(endingCause(run.content, ending))}.`;
    const { rolled, hits, expected } = run.chronicle.luck.dealt;
    const facts = [
      player.gold !== undefined && `Gold ${player.gold}`,
      player.resolve ? `${player.resolve} Resolve left` : false,
      foesLeft ? `${counted(foesLeft, foeNoun(run))} left` : false,
      floor && `floor ${floor.number} of ${floor.of} (${floor.name})`,
      bout && `bout ${bout.number} of ${bout.of}`,
      counted(turnsPlayed({ turns: turn, how: ending.how }), bout ? 'round' : 'turn'),
      rolled > 0 && `you hit ${hits} of ${rolled} (${expected.toFixed(1)} expected)`,
    ];
    const unused = mightHaveSaved(run);
    return [
      { left: [span(` ${OUTCOMES[ending.status]} `, style | INVERSE), span(cause, style)] },
      ...paragraph(capitalised(`${facts.filter(Boolean).join(', ')}.`), theme.bright, width),
      ...paragraph(this.standing, theme.accent, width),
      ...paragraph(unused.length > 0 ? `Left unused: ${listOf(unused)}.` : '', theme.info, width),
      ...paragraph(this.session.warning ?? '', theme.bad, width),
    ];
  }
}
