import type { KeyEvent, MouseEvent } from '../../kit/terminal/input';
import type { Element } from '../../kit/widgets/elements';
import type { Hint } from '../../kit/widgets/hint-row';

/** One tab of the records screen, made for one game or for all of them. */
export interface Page {
  hints(): Hint[];
  build(area: Element): void;
  key?(event: KeyEvent): void;
  mouse?(event: MouseEvent): void;
}
