import { type Direction, neighbour, type Point, samePoint } from '../../../../core/grid';
import type { Aim, Aims, UnaimedAction } from '../../../../presenter/actions/aim';
import { aimingOf } from '../../../../presenter/actions/aims';
import { type Command, directionOf } from '../../../../presenter/keys/commands';
import { wrapSpans } from '../../../../presenter/text';
import { mapSignSpan } from '../../../panes/map/danger-signs';
import type { MapOverlay } from '../../../panes/map/map-pane';
import type { Card } from '../../../panes/picture';
import { paragraph, type Row, span } from '../../../kit/rows';
import type { KeyEvent } from '../../../kit/terminal/input';
import type { Tint } from '../../../kit/theme/theme';
import { type Hint, keyHint } from '../../../kit/widgets/hint-row';
import { cycled } from '../../../../core/cycled';
import { percent } from '../../../../presenter/words';
import type { Mode, Play } from '../play';

const MOST_SKIPPED = 4;

/** Asks which of some aims to take. The command that opened it confirms, as Enter does. */
class AimMode implements Mode {
  private aim: Aim;
  private readonly aims: Aims['aims'];

  constructor(
    private readonly play: Play,
    private readonly choice: Aims,
    private readonly opener: Command | undefined,
  ) {
    this.aims = choice.aims;
    [this.aim] = choice.aims;
  }

  key({ key, held }: KeyEvent, command: Command | undefined): void {
    const direction = directionOf(command);
    if (key === 'escape') this.play.setMode();
    else if (key === 'enter' || (command && command === this.opener && !held)) this.take(this.aim);
    else if (key === 'space' && this.choice.other)
      aim(this.play, this.choice.other.means, this.opener);
    else if (direction && this.choice.atSquare) this.moveCursor(direction);
    else if (key === 'shift+tab' || direction === 'n' || direction === 'w')
      this.aim = cycled(this.aims, this.aim, -1);
    else if (key === 'tab' || direction) this.aim = cycled(this.aims, this.aim, 1);
  }

  click(square: Point): void {
    const aim = this.aims.find(({ at }) => samePoint(at, square)) ?? this.choice.atSquare?.(square);
    if (aim) this.take(aim);
    else this.play.setMode();
  }

  hints(): Hint[] {
    const again = this.opener ? `/${this.play.hint(this.opener, '').label}` : '';
    const { atSquare, other } = this.choice;
    const next = cycled(this.aims, this.aim, 1);
    return [
      { ...keyHint('enter', this.aim.label), label: `Enter${again}` },
      ...(atSquare ? [{ label: 'arrows', text: 'aim' }] : []),
      ...(other ? [keyHint('space', other.name)] : []),
      ...(next === this.aim ? [] : [keyHint('tab', atSquare ? 'next' : next.label)]),
      keyHint('escape', 'cancel'),
    ];
  }

  overlay(): MapOverlay {
    const { covered, blaze, at } = this.aim;
    const tinted = (squares: readonly Point[], tint: Tint): { at: Point; tint: Tint }[] =>
      squares.map((square) => ({ at: square, tint }));
    const flame = mapSignSpan(this.play.panes.scene, 'alight');
    return {
      sparks: blaze.map((square) => ({ at: square, ...flame })),
      tints: [
        ...tinted(covered, 'target'),
        ...tinted(
          blaze.filter(({ turns }) => turns === 1),
          'threat',
        ),
        { at, tint: 'cursor' },
      ],
    };
  }

  card(): Card {
    const { theme } = this.play.app;
    const flame = mapSignSpan(this.play.panes.scene, 'alight');
    const rowsOf = (aim: Aim, width: number): Row[] => {
      const style = aim === this.aim ? theme.title : theme.text;
      const chance = aim.chance ? `: ${percent(aim.chance)}` : '';
      const line = span(`${aim === this.aim ? '>' : ' '} ${aim.label}${chance}`, style);
      return wrapSpans([line], width, 4).map((left) => ({ left }));
    };
    return {
      title: this.choice.title,
      rows: (width) => [
        ...[...new Set([...this.aims, this.aim])].flatMap((aim) => rowsOf(aim, width)),
        { left: [] },
        ...paragraph((this.aim.covered.length > 0 && this.choice.terms) || '', theme.info, width),
        ...(this.aim.blaze.length > 0 ? [{ left: [flame, span(' will burn', theme.dim)] }] : []),
        ...paragraph(this.aim.warning, theme.warning, width),
        ...paragraph(this.aim.about, theme.dim, width),
      ],
    };
  }

  /** It passes over squares that cannot be aimed at, such as those too near for a bomb. */
  private moveCursor(direction: Direction): void {
    const { map } = this.play.run.view;
    let at: Point | undefined = this.aim.at;
    for (let tries = 0; tries < MOST_SKIPPED && (at &&= neighbour(map, at, direction)); tries++) {
      const square = at;
      const aim = this.aims.find((it) => samePoint(it.at, square)) ?? this.choice.atSquare?.(at);
      if (aim) return void (this.aim = aim);
    }
  }

  private take({ action }: Aim): void {
    this.play.guarded(action, () => {
      this.play.setMode();
      this.play.attempt(action);
    });
  }
}

/** Plays the action at once, or lets the player aim it first. */
export function aim(play: Play, means: UnaimedAction, opener?: Command): void {
  const aiming = aimingOf(play.run, means);
  if ('now' in aiming) play.attempt(aiming.now);
  else if ('refusal' in aiming) play.note(aiming.refusal, 'warning');
  else play.setMode(new AimMode(play, aiming, opener));
}
