/** The risk of the turn as it is shown: on the map's border, on its squares, and on a card. */
import { type Point, samePoint } from '../../core/grid';
import { thingsAt } from '../../run/forecast';
import type { Risk, SquareRisk } from '../../run/forecast/risk';
import type { Canvas } from '../kit/terminal/canvas';
import { bold, INVERSE, type Style } from '../kit/terminal/style';
import type { Span } from '../../presenter/text';
import type { Theme } from '../kit/theme/theme';
import { whereIs } from '../../presenter/words';
import { chanceOfText, type Peril, safestFirst } from '../../presenter/words/risk';
import { BLANK_ROW, paragraph, type Row, type Scene, span } from '../kit/rows';
import type { Viewport } from './map/viewport';

const isDeadly = ({ death }: Risk): boolean => death > 0;

function styleOf(theme: Theme, risk: Risk, peril: Peril): Style {
  if (risk[peril] === 0) return theme.dim;
  return peril === 'death' && isDeadly(risk) ? bold(theme.bad) : theme.warning;
}

/** "harm 44% death 0%" */
export function riskSpans(theme: Theme, risk: Risk): Span[] {
  const atMost = theme.glyphs === 'full' ? '≤' : '<=';
  return (['harm', 'death'] as const).map((peril, index) => {
    const figure = chanceOfText(risk, peril, atMost);
    return span(`${' '.repeat(index)}${peril} ${figure}`, styleOf(theme, risk, peril));
  });
}

/** The squares that none is safer than. The player's own counts if they can wait. */
function safestOf({ run }: Scene, squares: readonly SquareRisk[]): SquareRisk[] {
  const open = squares.filter(({ steps }) => steps.length > 0 || run.knows('wait'));
  const risks = open.map(({ risk }) => risk);
  const [least] = risks.toSorted(safestFirst);
  if (!least) return [];
  return open.filter(({ risk }) => safestFirst(risk, least) < 1e-9);
}

const deathSign = ({ glyphs }: Theme): string => (glyphs === 'full' ? '†' : '+');

/** From 1 to 9, so that 0 means none at all. */
const tenths = (chance: number): number =>
  chance === 0 ? 0 : Math.max(1, Math.min(9, Math.round(chance * 10)));

/** Writes each square's chance of harm on it: in tenths, or in full where squares are large. */
export function drawRisks(
  canvas: Canvas,
  scene: Scene,
  viewport: Viewport,
  squares: readonly SquareRisk[],
): void {
  const { run, theme } = scene;
  if (squares.every(({ risk }) => !risk.harm)) return;
  const safest = safestOf(scene, squares);
  for (const square of squares) {
    const { to, steps, risk } = square;
    const cells = viewport.cellsOf(to);
    if (!cells || steps.length === 0) continue;
    const ground = (canvas.styleAt(cells.x, cells.y) ?? theme.text) & ~INVERSE;
    const ink = isDeadly(risk) ? theme.bad : risk.harm > 0 ? theme.warning : theme.good;
    const style =
      risk.harm > 0 && safest.includes(square)
        ? theme.good | INVERSE
        : theme.palette.thing(bold(ink), ground);
    const isBare = thingsAt(run, to).length === 0;
    if (cells.height > 1) {
      const figure = chanceOfText(risk, 'harm', '')
        .padStart(cells.width - 1)
        .padEnd(cells.width);
      canvas.text(cells.x, cells.y + 1, figure, style);
      if (isDeadly(risk)) canvas.put(cells.x + cells.width - 1, cells.y, deathSign(theme), style);
    } else if (isBare)
      canvas.text(
        cells.x,
        cells.y,
        `${tenths(risk.harm)}${isDeadly(risk) ? deathSign(theme) : ' '}`,
        style,
      );
    else canvas.put(cells.x + 1, cells.y, String(tenths(risk.harm)), style);
  }
}

export const riskKey = (theme: Theme): string =>
  `Figures are the chance of harm there: 6 is 60%. ${deathSign(theme)} could kill, green is safest.`;

/** For the examine cursor: the risk of ending the turn on its square, and where it is least. */
export function riskRows(
  scene: Scene,
  squares: readonly SquareRisk[],
  cursor: Point,
  width: number,
): Row[] {
  const { run, theme } = scene;
  const square = squares.find(({ to }) => samePoint(to, cursor));
  if (!square) return [];
  const safest = safestOf(scene, squares);
  const [nearest] = safest;
  const advice = !nearest
    ? ''
    : safest.includes(square)
      ? 'No square in reach is safer.'
      : `Safest: ${whereIs(run.view.map, run.view.player, nearest.to)}.`;
  return [
    BLANK_ROW,
    { left: [span('If you end the turn here:', theme.text)] },
    { left: riskSpans(theme, square.risk) },
    ...paragraph(square.risk.bound ? 'At most: too much to work out.' : '', theme.dim, width),
    ...paragraph(advice, theme.good, width),
  ];
}
