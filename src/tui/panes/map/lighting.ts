/** How much light of what colour falls on each square. What is in sight is the engine's affair. */
import type { Point } from '../../../core/grid';
import type { KnownRun } from '../../../run/run';
import type { Scene } from '../../kit/rows';
import type { Viewport } from './viewport';
import type { Rgb } from '../../kit/terminal/colour';
import type { Light } from '../../kit/theme/palette';

export interface Glow extends Point {
  radius: number;
  hue: string;
}

const TORCH_HUE = 'orange';
/** What the eye makes out with no flame near. */
const GLOOM = { hue: 'blue', level: 0.2 };
/** Mixed light is rounded to this step, so that a frame needs few colours. */
const COLOUR_STEP = 17;

/** Sight reaches a square's corners, but light fades before it gets there, so its pool is round. */
const fade = (radii: number): number => Math.max(0, 1 - (radii / 1.22) ** 1.5);

/** A game that lists no lights has only the torch in hand. */
function sourcesOf({ view, content }: KnownRun): readonly Glow[] {
  const { x, y } = view.player;
  return view.lights ?? [{ x, y, radius: content.rules.sight.torch, hue: TORCH_HUE }];
}

/** Equal lights are one object, so that what is painted in them can be looked up. */
const lights = new Map<number, Light>();

function lightOf(level: number, red: number, green: number, blue: number): Light {
  const key = Math.round(level * 100) * 2 ** 24 + ((red << 16) | (green << 8) | blue);
  let light = lights.get(key);
  if (!light) lights.set(key, (light = { level, rgb: [red, green, blue] }));
  return light;
}

/** The light on one square. */
class Sum {
  level = 0;
  flash = 0;
  weight = 0;
  red = 0;
  green = 0;
  blue = 0;

  add([red, green, blue]: Rgb, weight: number, blends: boolean): void {
    if (!blends && weight <= this.weight) return;
    const kept = blends ? this.weight / (this.weight + weight) : 0;
    this.red = red + (this.red - red) * kept;
    this.green = green + (this.green - green) * kept;
    this.blue = blue + (this.blue - blue) * kept;
    this.weight = blends ? this.weight + weight : weight;
  }
}

/** `flashes` are the passing lights of an effect. Like the others, they show nothing unseen. */
export function lightingOf(
  { run, theme }: Scene,
  viewport: Viewport,
  flashes: readonly Glow[],
): (x: number, y: number) => Light {
  const { map, view } = run;
  if (!view.dark) return (x, y) => (map.inSight(x, y) ? 'day' : 'remembered');

  const { blends, glow } = theme.palette;
  // A large square costs twice the bytes, so its light has fewer steps.
  const levels = Math.ceil(theme.palette.levels * (viewport.square.height > 1 ? 0.6 : 1));
  const sums = new Map<number, Sum>();
  function shine({ x, y, radius, hue }: Glow, isFlash: boolean): void {
    const rgb = glow(hue);
    const reach = Math.ceil(radius);
    for (let dy = -reach; dy <= reach; dy++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const index = viewport.indexOf(x + dx, y + dy);
        if (index < 0) continue;
        const level = fade(Math.sqrt(dx * dx + dy * dy) / Math.max(radius, 1.3));
        let sum = sums.get(index);
        if (!sum) sums.set(index, (sum = new Sum()));
        if (isFlash) sum.flash += level;
        else sum.level += level;
        sum.add(rgb, (isFlash ? 4 : 1) * level * level + 0.01, blends);
      }
    }
  }
  for (const source of sourcesOf(run)) shine(source, false);
  for (const flash of flashes) shine(flash, true);

  const unlit = new Sum();
  unlit.add(glow(view.player.torch === false ? GLOOM.hue : TORCH_HUE), 1, blends);
  const round = (channel: number): number => Math.round(channel / COLOUR_STEP) * COLOUR_STEP;
  return (x, y) => {
    if (!map.inSight(x, y)) return 'remembered';
    const sum = sums.get(viewport.indexOf(x, y)) ?? unlit;
    // The engine's figure allows for walls, so a lamp does not shine through one.
    const reaching = fade((1 - map.brightness(x, y)) * Math.SQRT2);
    const steady = Math.max(Math.min(sum.level, reaching + 0.1), Math.min(reaching, GLOOM.level));
    const level = Math.round(Math.min(1, steady + sum.flash) * levels) / levels;
    return lightOf(level, round(sum.red), round(sum.green), round(sum.blue));
  };
}
