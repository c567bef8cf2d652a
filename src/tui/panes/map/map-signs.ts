/** What is drawn over the board to warn the player: threats, marked squares and sounds. */
import { OFFSETS, type Point, pointOf } from '../../../core/grid';
import { isMarked, threatenedCells } from '../../../run/forecast';
import { isCatching } from '../../../run/forecast/hazards';
import { type Scene, spaced, span } from '../../kit/rows';
import type { Canvas } from '../../kit/terminal/canvas';
import { bold } from '../../kit/terminal/style';
import { type Span, spansWidth, textWidth, truncate } from '../../../presenter/text';
import { statusesOf, statusLabel } from '../../../presenter/words';
import { changesOf } from '../../../presenter/words/ways-down';
import { drawSign } from './things';
import type { Viewport } from './viewport';

/** Foes further than this off the pane cannot threaten a square on it. */
const THREAT_MARGIN = 12;

export function threatsShown({ run }: Scene, { grid, first, columns, rows }: Viewport): Point[] {
  const isNear = ({ x, y }: Point): boolean =>
    grid.wraps ||
    (Math.abs(x - first.x - columns / 2) < columns / 2 + THREAT_MARGIN &&
      Math.abs(y - first.y - rows / 2) < rows / 2 + THREAT_MARGIN);
  const cells = threatenedCells(run, run.view.entities.filter(isNear));
  return [...cells].map((cell) => pointOf(grid, cell));
}

/** Marked squares always show, with a sign as well as a colour. */
export function drawMarks(canvas: Canvas, { run, theme }: Scene, viewport: Viewport): void {
  for (const mark of run.view.marks ?? []) {
    const cells = viewport.cellsOf(mark);
    if (!cells) continue;
    canvas.put(cells.x + cells.width - 1, cells.y, '!', bold(theme.warning));
    canvas.restyle(cells, (style) => theme.tint(style, 'threat'));
  }
}

/** A question mark just past the torchlight, in the direction of each sound. */
export function drawSounds(canvas: Canvas, scene: Scene, viewport: Viewport): void {
  const { run, theme } = scene;
  const { player, sounds = [] } = run.view;
  const reach = run.content.rules.sight.torch + 1;
  for (const { dir } of sounds) {
    const at = { x: player.x + OFFSETS[dir].x * reach, y: player.y + OFFSETS[dir].y * reach };
    if (!run.map.inSight(at.x, at.y))
      drawSign(canvas, scene, viewport, at, span('?', bold(theme.warning)));
  }
}

export function mapTitle({ run: { view, content } }: Scene): string {
  const { floor } = view;
  return floor ? `${floor.name}, floor ${floor.number} of ${floor.of}` : content.name;
}

/** What holds for the whole floor, for the pane's bottom border. */
function twistSign({ run: { view, content }, theme }: Scene): Span[] {
  const { twist } = changesOf(content, view.floor);
  return twist && !view.floor?.camp ? [span(twist.name, theme.warning)] : [];
}

/** The player's state: a mark under them, or else their statuses. */
function stateSigns({ run, theme }: Scene): Span[] {
  const { view, content } = run;
  const { player, ending } = view;
  if (ending) return [];
  const alarm = isCatching(run, player) ? ' Fire! Step off ' : ' Marked! Step off ';
  if (isMarked(view, player)) return [span(alarm, theme.tint(theme.text, 'flash'))];
  const isOut = player.torch === false && player.fuel === undefined;
  return [
    ...statusesOf(content, player).map((it) =>
      span(statusLabel(it), bold(theme.hue(it.hue ?? ''))),
    ),
    ...(isOut ? [span('torch out', theme.info)] : []),
  ];
}

/** For the pane's bottom border: the player's state and the floor's twist, as far as they fit. */
export function mapFooter(scene: Scene, width: number): Span[] {
  const signs = spaced([...stateSigns(scene), ...twistSign(scene)]);
  while (signs.length > 1 && spansWidth(signs) > width) signs.pop();
  return signs.map(({ text, style }) =>
    span(textWidth(text) > width ? truncate(text.trim(), width) : text, style),
  );
}
