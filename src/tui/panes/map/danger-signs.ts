/** The signs that say what is about to be hit and by whom, and where it is safe to end the turn. */
import { bearing, type Direction, type Point, samePoint } from '../../../core/grid';
import type { EntityView } from '../../../engine/view';
import { hueOf, type MapSign, mapSign } from '../../../presenter/glyphs';
import type { Span } from '../../../presenter/text';
import { footingOf } from '../../../presenter/words/risk';
import { isMarked, thingsAt } from '../../../run/forecast';
import { type Scene, span } from '../../kit/rows';
import type { Canvas } from '../../kit/terminal/canvas';
import { bold, INVERSE, type Style } from '../../kit/terminal/style';
import type { Tint } from '../../kit/theme/theme';
import type { Viewport } from './viewport';

export const safeSign = ({ theme }: Scene): Span =>
  span(
    mapSign('safe', theme.glyphs),
    theme.palette.thing(bold(theme.good), theme.tint(theme.text, 'safe')),
  );

export const deathSign = ({ theme }: Scene): Span =>
  span(mapSign('deadly', theme.glyphs), bold(theme.bad));

/** A mark has the colour of the foe that made it. */
export function markSign({ run, theme }: Scene, maker?: EntityView): Span {
  const ink = maker ? theme.hue(hueOf(run.content, maker) ?? '') : theme.warning;
  const ground = theme.tint(theme.text, 'threat');
  const style = theme.tint(theme.palette.thing(bold(ink), ground), 'threat');
  return span(mapSign('marked', theme.glyphs), style);
}

/** A sign as the map draws it, for the legend and the lessons. */
export function mapSignSpan(scene: Scene, name: MapSign): Span {
  const { theme } = scene;
  const plain = (style: Style): Span => span(mapSign(name, theme.glyphs), style);
  return {
    marked: markSign(scene),
    safe: safeSign(scene),
    deadly: deathSign(scene),
    idle: plain(theme.info),
    alight: plain(bold(theme.hue('orange'))),
    lastSeen: plain(theme.recalled),
  }[name];
}

const ARROWS: Record<Direction, string> = {
  n: '↑',
  ne: '↗',
  e: '→',
  se: '↘',
  s: '↓',
  sw: '↙',
  w: '←',
  nw: '↖',
};

/** A sign takes the place of bare ground, and stands beside anything else. */
function signPainter(canvas: Canvas, { run, theme }: Scene, viewport: Viewport) {
  const standing = [run.view.player, ...(run.view.sensed ?? [])];
  return (at: Point, { text, style }: Span, tint?: Tint): void => {
    const cells = viewport.cellsOf(at);
    if (!cells) return;
    const tinted = (it: Style): Style => (tint ? theme.tint(it, tint) : it);
    const isTaken = thingsAt(run, at).length > 0 || standing.some((it) => samePoint(it, at));
    canvas.restyle(cells, (it) => tinted(isTaken ? it : it & ~INVERSE));
    const x = cells.x + (isTaken ? cells.width - 1 : viewport.square.signAt);
    const ground = canvas.styleAt(x, cells.y) ?? theme.text;
    // With few colours a tint sets the ink too, or a red sign would be lost on red.
    const ink = tinted(theme.palette.thing(style, ground));
    canvas.text(x, cells.y, isTaken ? text.charAt(0) : text, ink);
  };
}

export function drawMarks(canvas: Canvas, scene: Scene, viewport: Viewport): void {
  const { run, theme } = scene;
  const { marks = [], entities, sensed = [] } = run.view;
  const paint = signPainter(canvas, scene, viewport);
  const makers = [...entities, ...sensed].filter(({ announced }) => announced);
  // Where several foes aim, an arrow beside each mark shows which way its blow travels.
  const hasArrows = makers.length > 1 && theme.glyphs === 'full';
  for (const mark of marks) {
    const maker = makers.find(({ id }) => id === mark.by);
    const { text, style } = markSign(scene, maker);
    const arrow = hasArrows && maker ? ARROWS[bearing(run.view.map, maker, mark)] : ' ';
    paint(mark, span(text + arrow, style), 'threat');
  }
}

export function drawFooting(canvas: Canvas, scene: Scene, viewport: Viewport): void {
  const { safe, deadly } = footingOf(scene.run);
  const paint = signPainter(canvas, scene, viewport);
  for (const { to } of safe) paint(to, safeSign(scene), 'safe');
  for (const { to } of deadly)
    paint(to, deathSign(scene), isMarked(scene.run.view, to) ? 'threat' : undefined);
}
