import { type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { type Command, directionOf } from '../keys/commands';
import type { MapOverlay } from '../panes/map-pane';
import { paragraph, type Row, span } from '../panes/rows';
import type { Card } from '../panes/picture';
import type { KeyEvent } from '../terminal/input';
import { type Hint, keyHint } from '../widgets/hint-row';
import { cycled } from '../widgets/menu';
import { percent } from '../words';
import type { Mode, Play } from './play';

/** One way to use something. */
export interface Aim {
  action: Action;
  /** Where the cursor goes, and the squares that it would cover. */
  at: Point;
  covered: Point[];
  label: string;
  chance?: string;
  about: string;
}

/** Asks which of some aims to take. The command that opened it confirms, as Enter does. */
export class AimMode implements Mode {
  private aim: Aim;

  constructor(
    private readonly play: Play,
    private readonly title: string,
    private readonly opener: Command | undefined,
    private readonly aims: readonly [Aim, ...Aim[]],
  ) {
    [this.aim] = aims;
  }

  key({ key, held }: KeyEvent, command: Command | undefined): void {
    const direction = directionOf(command);
    if (key === 'escape') this.play.setMode();
    else if (key === 'enter' || (command && command === this.opener && !held)) this.take(this.aim);
    else if (key === 'shift+tab' || direction === 'n' || direction === 'w')
      this.aim = cycled(this.aims, this.aim, -1);
    else if (key === 'tab' || direction) this.aim = cycled(this.aims, this.aim, 1);
  }

  click(square: Point): void {
    const aim = this.aims.find(({ at }) => samePoint(at, square));
    if (aim) this.take(aim);
    else this.play.setMode();
  }

  hints(): Hint[] {
    const again = this.opener ? `/${this.play.hint(this.opener, '').label}` : '';
    const next = cycled(this.aims, this.aim, 1);
    return [
      { ...keyHint('enter', this.aim.label), label: `Enter${again}` },
      ...(next === this.aim ? [] : [keyHint('tab', next.label)]),
      keyHint('escape', 'cancel'),
    ];
  }

  overlay(): MapOverlay {
    const covered = this.aim.covered.map((at) => ({ at, tint: 'target' as const }));
    return { tints: [...covered, { at: this.aim.at, tint: 'cursor' }] };
  }

  card(): Card {
    const { theme } = this.play.app;
    const row = (aim: Aim): Row => {
      const style = aim === this.aim ? theme.title : theme.text;
      const left = [span(`${aim === this.aim ? '>' : ' '} ${aim.label}`, style)];
      return { left, right: [span(aim.chance ? percent(aim.chance) : '', style)] };
    };
    return {
      title: this.title,
      rows: (width) => [
        ...this.aims.map(row),
        { left: [] },
        ...paragraph(this.aim.about, theme.dim, width),
      ],
    };
  }

  private take({ action }: Aim): void {
    this.play.guarded(action, () => {
      this.play.setMode();
      this.play.attempt(action);
    });
  }
}
