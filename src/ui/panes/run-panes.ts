import type { Point } from '../../core/grid';
import type { KnownRun } from '../../run/run';
import type { App } from '../app';
import { type Canvas, inset, type Rect } from '../terminal/canvas';
import { drawHints, type Hint, hintWidth } from '../widgets/hint-row';
import { drawPanel } from '../widgets/panel';
import { CarriedPane, carriedTitle } from './carried';
import { choicesTitle, type Choosing, drawChoices } from './choices-pane';
import { FightForecasts } from './fight-forecasts';
import { inSightRows } from './in-sight';
import { bodyOf, layOut, MIN_LOG_ROWS } from './layout';
import { LogPane } from './log-pane';
import { type MapOverlay, MapPane } from './map-pane';
import { mapFooter, mapTitle } from './map-signs';
import { drawRows, type Row, type Scene } from './rows';
import { drawStatusRow } from './status-row';

export type PaneName = 'map' | 'sight' | 'carried' | 'log';

/** It lies over the top of the sidebar. */
export interface Card {
  title: string;
  rows(width: number): Row[];
}

/** All that the play screen adds to the plain picture of a run. */
export interface Extras {
  warning?: string;
  overlay?: MapOverlay;
  /** What the map shows in place of the run itself: a replay with its fog lifted. */
  board?: KnownRun;
  showThreats?: boolean;
  card?: Card;
  /** A key to mention on each pane's border. */
  tabs?: Partial<Record<PaneName, Hint>>;
  choosing?: Choosing;
  clickSquare?(square: Point): void;
}

const LEAST_CARRIED_ROWS = 5;
const STAKES_WIDTH = 27;

/** Everything above the hint row: the picture of a run, whether it is played or replayed. */
export class RunPanes {
  readonly log = new LogPane();
  readonly forecasts: FightForecasts;
  private readonly map = new MapPane();
  private readonly carried = new CarriedPane();

  constructor(private readonly app: App) {
    this.forecasts = new FightForecasts(app);
  }

  draw(canvas: Canvas, run: KnownRun, extras: Extras = {}): void {
    const scene = { run, theme: this.app.theme };
    this.log.follow(run);
    drawStatusRow(canvas, scene, extras.warning);
    if (run.facts.hasMap) this.drawBoard(canvas, scene, extras);
    else this.drawRing(canvas, scene, extras);
  }

  private drawBoard(canvas: Canvas, scene: Scene, extras: Extras): void {
    const { run, theme } = scene;
    const { map, sidebar, log } = layOut(canvas.bounds, run.view.map);
    const room = canvas.box(map, theme.border);
    const shown = extras.board ? { theme, run: extras.board } : scene;
    const viewport = this.map.draw(canvas, room, shown, extras.overlay, extras.showThreats);
    this.label(canvas, map, map.y, mapTitle(scene), extras.tabs?.map);
    const footer = mapFooter(scene);
    if (footer) canvas.text(map.x + 1, map.y + map.height - 1, footer.text, footer.style);
    canvas.onClick(viewport.rect, (click) => extras.clickSquare?.(viewport.squareAt(click)));

    const dividers = this.drawSidebar(canvas, sidebar, scene, extras, !log);
    if (log) this.drawLog(canvas, log, extras, true);
    if (run.view.choices.length > 0) {
      const title = choicesTitle(run.view);
      drawChoices(canvas, drawPanel(this.app, canvas, map, title), scene, extras.choosing);
    }
    if (!extras.card) return;
    const rows = extras.card.rows(sidebar.width - 4);
    // It covers whole sections, so that no half of one is left showing.
    const bottom = dividers.find((y) => y > sidebar.y + rows.length);
    const card = { ...sidebar, height: (bottom ?? sidebar.y + sidebar.height - 1) - sidebar.y };
    canvas.fill(card, theme.text);
    canvas.fill({ ...card, width: 1 }, theme.accent, '│');
    canvas.fill({ ...card, x: card.x + card.width - 1, width: 1 }, theme.accent, '│');
    canvas.box({ ...card, height: 1 }, theme.accent, {
      text: extras.card.title,
      style: theme.title,
    });
    drawRows(canvas, { ...inset(card, 2), y: card.y + 1, height: card.height - 1 }, rows);
  }

  /** Returns the rows of the dividers between its sections. */
  private drawSidebar(
    canvas: Canvas,
    box: Rect,
    scene: Scene,
    extras: Extras,
    hasLog: boolean,
  ): number[] {
    const { border } = scene.theme;
    const inside = inset(canvas.box(box, border), 1);
    const most = Math.max(LEAST_CARRIED_ROWS, Math.floor(inside.height / (hasLog ? 4 : 2.5)));
    const carried = this.carried.rows(scene, inside.width, most);
    const carriedHeight = carried.length;
    const shared = inside.height - carriedHeight - (hasLog ? 2 : 1);
    const logHeight = hasLog ? Math.max(MIN_LOG_ROWS, shared >> 1) : 0;

    const sight = { ...inside, height: shared - logHeight };
    const { rows, more } = inSightRows(scene, this.forecasts, sight);
    drawRows(canvas, sight, rows);
    this.label(canvas, box, box.y, more > 0 ? `In sight +${more}` : 'In sight', extras.tabs?.sight);

    const y = sight.y + sight.height;
    canvas.divider(box, y, border);
    this.label(canvas, box, y, carriedTitle(scene), extras.tabs?.carried);
    drawRows(canvas, { ...inside, y: y + 1, height: carriedHeight }, carried);
    if (hasLog) {
      this.drawLog(
        canvas,
        { ...box, y: y + carriedHeight + 1, height: logHeight + 2 },
        extras,
        false,
      );
    }
    return hasLog ? [y, y + carriedHeight + 1] : [y];
  }

  private drawLog(canvas: Canvas, box: Rect, extras: Extras, isOwnBox: boolean): void {
    const { theme } = this.app;
    if (isOwnBox) canvas.box(box, theme.border);
    else canvas.divider(box, box.y, theme.border);
    this.label(
      canvas,
      box,
      box.y,
      this.log.draw(canvas, inset(box, 2, 1), theme),
      extras.tabs?.log,
    );
  }

  private drawRing(canvas: Canvas, scene: Scene, extras: Extras): void {
    const { drawCorner, stakesRows } = require('./ring-panes') as typeof import('./ring-panes');
    const { app } = this;
    const { run, theme } = scene;
    const { player, entities, choices } = run.view;
    const body = bodyOf(canvas.bounds);
    const height = Math.min(body.height - MIN_LOG_ROWS - 2, 18);
    const left = { ...body, width: body.width >> 1, height };
    const right = { ...left, x: left.width, width: body.width - left.width };
    const foe = entities.find((entity) => entity.foe);
    const odds = foe && run.odds(foe.id);
    const { label } = extras.overlay ?? {};
    const newsAt = ({ x, y }: Point): string | undefined =>
      label?.at.x === x && label.at.y === y ? label.text.trim() : undefined;

    const ours = { fighter: player, blow: odds?.attack, style: theme.good, news: newsAt(player) };
    drawCorner(canvas, drawPanel(app, canvas, left, 'You'), scene, ours);
    const title = choices.length > 0 ? choicesTitle(run.view) : 'Opponent';
    const corner = drawPanel(app, canvas, right, title);
    if (choices.length > 0) drawChoices(canvas, corner, scene, extras.choosing);
    else if (foe) {
      const theirs = { fighter: foe, blow: odds?.counter, style: theme.bad, news: newsAt(foe) };
      drawCorner(canvas, corner, scene, theirs);
    }

    const below = { ...body, y: body.y + height, height: body.height - height };
    const stakes = { ...below, x: body.width - STAKES_WIDTH, width: STAKES_WIDTH };
    this.drawLog(canvas, { ...below, width: stakes.x }, extras, true);
    drawRows(canvas, drawPanel(app, canvas, stakes, 'Ladder'), stakesRows(scene, odds));
  }

  /** Writes a title on a border, and at its far end a key, if there is room. */
  private label(canvas: Canvas, box: Rect, y: number, title: string, tab?: Hint): void {
    const end = canvas.text(box.x + 1, y, ` ${title} `, this.app.theme.title, box.width - 2);
    if (!tab?.label) return;
    const width = hintWidth(tab);
    const row = { x: box.x + box.width - width - 2, y, width, height: 1 };
    if (row.x <= end + 1) return;
    canvas.fill(inset(row, -1), this.app.theme.text);
    drawHints(this.app, canvas, [tab], row);
  }
}
