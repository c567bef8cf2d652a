import type { App } from '../app';
import type { Command, KeyLayout } from '../keys/commands';
import { keyLabel } from '../keys/key-names';
import type { Canvas, Rect } from '../terminal/canvas';
import { textWidth } from '../terminal/text';

export interface Hint {
  /** The key as the player reads it. */
  label: string;
  text: string;
  /** The key that a click on the hint presses. */
  key?: string;
}

/** A hint for a key that is not rebindable: `keyHint('escape', 'back')`. */
export const keyHint = (key: string, text: string): Hint => ({ label: keyLabel(key), text, key });

/** A hint that shows whichever key the command has now. */
export function commandHint(app: App, command: Command, text: string, layout?: KeyLayout): Hint {
  return { label: app.keys.label(command, layout), text, key: app.keys.keysOf(command, layout)[0] };
}

const GAP = 2;
export const hintWidth = (hint: Hint): number => textWidth(hint.label) + 1 + textWidth(hint.text);

/**
 * Draws clickable hints, by default on the bottom row. If they do not all fit, the last `keep`
 * stay (help and the way out) and those just before them go.
 */
export function drawHints(
  app: App,
  canvas: Canvas,
  hints: readonly Hint[],
  row: Rect = { x: 1, y: canvas.height - 1, width: canvas.width - 1, height: 1 },
  keep = 2,
): void {
  const shown = hints.filter((hint) => hint.label !== '');
  let needed = shown.reduce((sum, hint) => sum + hintWidth(hint) + GAP, -GAP);
  while (needed > row.width && shown.length > 0) {
    const [dropped] = shown.splice(Math.max(0, shown.length - keep - 1), 1);
    if (dropped) needed -= hintWidth(dropped) + GAP;
  }
  let x = row.x;
  for (const hint of shown) {
    const { key } = hint;
    canvas.text(
      canvas.text(x, row.y, hint.label, app.theme.accent) + 1,
      row.y,
      hint.text,
      app.theme.dim,
    );
    if (key !== undefined) {
      canvas.onClick({ x, y: row.y, width: hintWidth(hint), height: 1 }, () =>
        app.top?.key({ type: 'key', key, queued: false, held: false }),
      );
    }
    x += hintWidth(hint) + GAP;
  }
}
