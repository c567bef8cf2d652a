/** The panes of a game with no map: two fighters face to face, and the stakes. */
import type { Distribution, EntityView, Odds } from '../../engine/view';
import type { Canvas, Rect } from '../terminal/canvas';
import { drawGauge } from '../terminal/charts';
import { bold, type Style } from '../terminal/style';
import { capitalised, kindDescription, kindName, percent, traitText } from '../words';
import { carriedNames } from './carried';
import { drawDamageChart } from './damage-chart';
import { chanceOfLosing, winSpan } from './foe-odds';
import { drawRows, glyphOf, paragraph, type Row, type Scene, span } from './rows';
import { conditionStyle } from './status-row';

type Fighter = Pick<EntityView, 'id' | 'kind' | 'health' | 'maxHealth'>;

export interface Corner {
  fighter: Fighter;
  /** The damage of its next blow, and the colour to chart it in. */
  blow?: Distribution;
  style: Style;
  /** What has just happened to it. */
  news?: string;
}

const LEAST_CHART_ROWS = 3;
/** Kept above a chart, so that the two fighters' charts are usually of one height. */
const LEAST_TEXT_ROWS = 6;

function gearRows({ run, theme }: Scene, width: number): Row[] {
  const names = carriedNames(run.content, run.view.player.inventory);
  return paragraph(names.length > 0 ? `Won so far: ${names.join(', ')}` : '', theme.dim, width);
}

/** A fighter's gauge, figures and traits, over a chart of its blow. */
export function drawCorner(canvas: Canvas, rect: Rect, scene: Scene, corner: Corner): void {
  const { run, theme } = scene;
  const { id, kind, maxHealth = 1 } = corner.fighter;
  const health = Math.max(0, corner.fighter.health ?? 0);
  const { strength, traits = [] } = run.figures(id) ?? {};
  const condition = conditionStyle(theme, health, maxHealth);
  const name = span(` ${capitalised(kindName(run.content, kind))}`, theme.bright);
  const news = corner.news ? [span(` ${corner.news} `, theme.tint(theme.text, 'flash'))] : [];
  const rows: Row[] = [
    {
      left: [glyphOf(run.content, theme, kind), name, span(' ', theme.text), ...news],
      right: [span('health ', theme.text), span(`${health}/${maxHealth}`, bold(condition))],
    },
    { left: [] },
    ...paragraph(strength === undefined ? '' : `strength ${strength}`, theme.text, rect.width),
    ...traits.flatMap((trait) => paragraph(traitText(run.content, trait), theme.info, rect.width)),
  ];
  drawRows(canvas, rect, rows);
  const gauge = { fraction: health / maxHealth, filled: condition, empty: theme.border };
  drawGauge(canvas, { ...rect, y: rect.y + 1, height: 1 }, gauge);

  const room = rect.height - rows.length - 1;
  const below = { ...rect, y: rect.y + rows.length + 1, height: room };
  if (!corner.blow) {
    const about = paragraph(kindDescription(run.content, kind), theme.dim, rect.width);
    const gear = id === run.view.player.id ? gearRows(scene, rect.width) : [];
    drawRows(canvas, below, gear.length > 0 ? gear : about);
    return;
  }
  if (room < LEAST_CHART_ROWS) return;
  const height = Math.min(rect.height - LEAST_TEXT_ROWS, room);
  const chart = { ...below, y: below.y + room - height, height };
  canvas.text(rect.x, chart.y - 1, 'damage of the next blow', theme.dim);
  drawDamageChart(canvas, chart, theme, corner.blow, corner.style);
}

/** How far up the ladder the player is, and what hangs on this bout. */
export function stakesRows({ run, theme }: Scene, odds: Odds | undefined): Row[] {
  const { bout = { number: 1, of: 1 }, player, choices, status } = run.view;
  const isWon = status === 'won' || choices[0]?.type === 'reward';
  const won = bout.number - (isWon ? 0 : 1);
  const figure = (label: string, value: string, style = theme.text): Row => ({
    left: [span(label, theme.text)],
    right: [span(value, style)],
  });
  const rungs = [span('● '.repeat(won), theme.good), span('○ '.repeat(bout.of - won), theme.dim)];
  const rows = [{ left: rungs }, figure('Your gold', String(player.gold ?? 0), theme.title)];
  if (bout.purse !== undefined) rows.push(figure('Purse', `+${bout.purse}`, theme.title));
  if (odds?.win === undefined) return rows;
  const fatal = chanceOfLosing(odds.counter ?? {}, player.health ?? 0);
  return [
    ...rows,
    { left: [span('Fighting on, you', theme.dim)] },
    figure('  win', percent(odds.win), winSpan(theme, odds)[0]?.style),
    figure('  tie', percent(odds.tie ?? 0)),
    figure('  lose', percent(odds.lose ?? 0)),
    figure('  fall this round', percent(fatal), fatal > 0 ? bold(theme.bad) : theme.text),
  ];
}
