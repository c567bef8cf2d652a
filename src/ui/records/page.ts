import type { Canvas, Rect } from '../terminal/canvas';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import type { Hint } from '../widgets/hint-row';

/** One tab of the records screen, made for one game or for all of them. */
export interface Page {
  hints(): Hint[];
  draw(canvas: Canvas, rect: Rect): void;
  key?(event: KeyEvent): void;
  mouse?(event: MouseEvent): void;
}
