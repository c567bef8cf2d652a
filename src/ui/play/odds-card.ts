import type { AttackOdds, EntityView } from '../../engine/view';
import type { Screen } from '../app';
import { drawDamageChart } from '../panes/damage-chart';
import { isWounding, winSpan } from '../panes/foe-odds';
import { heading } from '../panes/in-sight';
import { drawRows, glyphOf, paragraph, type Row, span } from '../panes/rows';
import type { Canvas, Rect } from '../terminal/canvas';
import { drawGauge } from '../terminal/charts';
import type { KeyEvent } from '../terminal/input';
import { bold, type Style } from '../terminal/style';
import { keyHint } from '../widgets/hint-row';
import { cycled } from '../widgets/menu';
import { drawFrame } from '../widgets/panel';
import {
  attackName,
  capitalised,
  chanceValue,
  distributionText,
  fightOddsText,
  kindName,
  nearestFirst,
  percent,
} from '../words';
import type { Play } from './play';

const GUTTER = 4;
const GAUGE_ROWS = 5;
const LEAST_CHART_ROWS = 5;

/** Both sides' attacks, with the chance of each amount of damage as a chart. */
class OddsCard implements Screen {
  constructor(
    private readonly play: Play,
    private readonly foes: readonly EntityView[],
    private foe: EntityView,
  ) {}

  draw(canvas: Canvas): void {
    const { app, run } = this.play;
    const { theme } = app;
    const { foe } = this;
    const next = this.foes.length > 1 ? [keyHint('tab', 'next foe')] : [];
    const inside = drawFrame(app, canvas, 'Odds', [...next, keyHint('escape', 'back')], 110, 32);
    const odds = run.odds(foe.id);
    if (!odds) return;
    const name = span(` ${kindName(run.content, foe.kind)}`, theme.text);
    const left = run.facts.hasMap
      ? heading({ run, theme }, foe)
      : [glyphOf(run.content, theme, foe.kind), name];
    const rows: Row[] = [{ left }];
    const [win] = winSpan(theme, odds);
    if (win) {
      const clock = run.view.phaseEndsIn === undefined ? '' : ', with the clock running';
      const fight = `Fighting to the end${clock}: ${fightOddsText(odds)}.`;
      rows.push(...paragraph(fight, bold(win.style), inside.width));
    }
    drawRows(canvas, inside, rows);
    const width = (inside.width - GUTTER) >> 1;
    const top = rows.length + 1;
    const column = { ...inside, y: inside.y + top, width, height: inside.height - top };
    this.drawSide(canvas, column, 'Your', odds.attacks, theme.good);
    this.drawSide(
      canvas,
      { ...column, x: column.x + width + GUTTER },
      'Its',
      odds.threats,
      theme.bad,
    );
  }

  key({ key }: KeyEvent): void {
    if (key === 'tab' || key === 'right' || key === 'down')
      this.foe = cycled(this.foes, this.foe, 1);
    else if (key === 'shift+tab' || key === 'left' || key === 'up')
      this.foe = cycled(this.foes, this.foe, -1);
    else this.play.app.pop();
  }

  private drawSide(
    canvas: Canvas,
    rect: Rect,
    owner: string,
    attacks: AttackOdds[],
    style: Style,
  ): void {
    const { app, run } = this.play;
    const { theme } = app;
    const share = Math.floor(rect.height / Math.max(1, attacks.length));
    let { y } = rect;
    for (const odds of attacks) {
      const { attack, hit, health } = odds;
      const wounds = isWounding(run.content, odds);
      const def = run.content.attacks[attack];
      const [nearest = 0, furthest = 0] = def && !def.area ? def.range : [];
      const reach = `reaches ${nearest < furthest ? `${nearest} to ` : ''}${furthest}`;
      const exact = hit.includes('/') ? ` (${hit})` : '';
      const rows = [
        { left: [span(`${owner} ${attackName(run.content, attack)}`, bold(style))] },
        {
          left: [
            span(
              `Hits ${percent(hit)}${exact}${wounds || !furthest ? '' : `, ${reach}`}`,
              theme.text,
            ),
          ],
        },
        ...paragraph(
          wounds ? capitalised(distributionText(health)).replace(/(?<!,) /g, '\xa0') : '',
          theme.text,
          rect.width,
        ),
      ];
      drawRows(canvas, { ...rect, y, height: share }, rows);
      const below = { ...rect, y: y + rows.length, height: 1 };
      if (wounds && share - rows.length >= LEAST_CHART_ROWS) {
        const chart = { ...below, y: below.y + 1, height: share - rows.length - 2 };
        drawDamageChart(canvas, chart, theme, health, style);
        canvas.centre(y + share - 1, 'damage', theme.dim, rect);
      } else if (share > rows.length) {
        drawGauge(canvas, below, {
          fraction: chanceValue(hit),
          filled: style,
          empty: theme.border,
        });
      }
      y += wounds ? share : Math.min(share, GAUGE_ROWS);
    }
  }
}

/** Opens on the foe given, or else the nearest. */
export function openOddsCard(play: Play, chosen?: EntityView): void {
  const { view } = play.run;
  const foes = nearestFirst(play.run, view.entities).filter((entity) => entity.foe);
  const foe = chosen ?? foes[0];
  if (foe) play.app.push(new OddsCard(play, foes, foe));
  else play.note('No foe is in sight.');
}
