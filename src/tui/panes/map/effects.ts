/** The big moments, each as a few frames of light and sparks. */
import { type Grid, offsetBetween, type Point } from '../../../core/grid';
import type { Subject } from '../../../engine/events';
import type { MapOverlay } from './map-pane';
import { bold, INVERSE } from '../../kit/terminal/style';
import type { Theme } from '../../kit/theme/theme';

export interface Frame {
  milliseconds: number;
  overlay: MapOverlay;
}

const WAVES = 3;
const WAVE_MS = 75;
const FLIGHT_MS = 40;
const PULSE_MS = 110;
const NAME_MS = 520;

/** A wave that runs out from `origin` over the squares, and leaves embers behind it. */
export function blast(
  theme: Theme,
  grid: Grid,
  origin: Point,
  squares: readonly Point[],
  hue: string,
): Frame[] {
  const away = squares.map((at) => {
    const { x, y } = offsetBetween(grid, origin, at);
    return Math.hypot(x, y);
  });
  const furthest = Math.max(1, ...away);
  const waveOf = (index: number): number =>
    Math.max(1, Math.ceil(((away[index] as number) / furthest) * WAVES));
  return Array.from({ length: WAVES + 1 }, (_, step) => {
    const front = squares.filter((_, index) => waveOf(index) === step + 1);
    const embers = squares.filter((_, index) => waveOf(index) <= step);
    return {
      milliseconds: WAVE_MS,
      overlay: {
        tints: front.map((at) => ({ at, tint: 'flash' as const })),
        flashes: [...front, ...embers].map(({ x, y }) => ({ x, y, radius: 1, hue })),
        sparks: [
          ...front.map((at) => ({ at, text: '**', style: theme.bright })),
          ...embers.map((at) => ({ at, text: ':·', style: bold(theme.hue(hue)) })),
        ],
      },
    };
  });
}

/** Something thrown or kicked, a square a frame. If it burns, its light goes with it. */
export function flight(
  theme: Theme,
  path: readonly Point[],
  text: string,
  hue: string,
  isAlight: boolean,
): Frame[] {
  return path.map((at, step) => {
    const trail = path.slice(Math.max(0, step - 2), step);
    return {
      milliseconds: FLIGHT_MS,
      overlay: {
        flashes: isAlight ? [{ x: at.x, y: at.y, radius: 2.5, hue }] : [],
        sparks: [
          ...trail.map((behind) => ({ at: behind, text: '·', style: theme.hue(hue) })),
          { at, text, style: bold(theme.hue(hue)) },
        ],
      },
    };
  });
}

/** Rings of its own colour spread from a boss, and `words` stand over it. */
export function entrance(theme: Theme, boss: Subject, words: string, hue: string): Frame[] {
  const style = bold(theme.hue(hue));
  const label = { at: boss, text: ` ${words.toUpperCase()} `, style: style | INVERSE };
  const glow = (radius: number): MapOverlay['flashes'] => [{ x: boss.x, y: boss.y, radius, hue }];
  const rings = [1, 2, 3, 4].map((radius): Frame => {
    const sparks = Array.from({ length: 8 * radius }, (_, step) => {
      const angle = (step * Math.PI) / (4 * radius);
      const x = boss.x + Math.round(radius * Math.cos(angle));
      const y = boss.y + Math.round(radius * Math.sin(angle));
      return { at: { x, y }, text: radius < 3 ? '*' : '·', style };
    });
    return { milliseconds: PULSE_MS, overlay: { sparks, flashes: glow(radius + 1), label } };
  });
  return [...rings, { milliseconds: NAME_MS, overlay: { flashes: glow(2), label } }];
}
