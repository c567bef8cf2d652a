import { writeLine } from './lines';
import { pack, unpack } from './packing';
import type { Lines, Change, Step, StepLine } from './record-types';

/** A block is full at this much JSON of changes, or at half its keyframe's if that is more. */
const FULL_BYTES = 200 * 1024;
/** Or at this many steps, which bounds the work of a seek however little changes. */
const FULL_STEPS = 500;

export interface Frames {
  /** As JSON. */
  keyframe: string;
  /** For each step but the first. */
  changes: Change[];
}

/** A keyframe and the steps that follow it. It is open until it is packed, and can be added to. */
export class Block {
  private bytes = 0;
  private written?: string;

  private constructor(
    readonly from: number,
    private packed?: Lines['block'],
    private frames?: Frames,
    private knownSteps?: Step[],
  ) {}

  static open(n: number, step: Step, keyframe: string): Block {
    return new Block(n, undefined, { keyframe, changes: [] }, [step]);
  }

  static read(line: Lines['block']): Block {
    return new Block(line.from, line);
  }

  /** The number of its last step. */
  get to(): number {
    return this.from + (this.packed?.count ?? this.steps.length) - 1;
  }

  get steps(): Step[] {
    return (this.knownSteps ??= JSON.parse(unpack(this.packed?.steps ?? '')) as Step[]);
  }

  get isOpen(): boolean {
    return this.packed === undefined;
  }

  get isFull(): boolean {
    if (!this.frames) return true;
    const { keyframe, changes } = this.frames;
    return changes.length >= FULL_STEPS || this.bytes >= Math.max(FULL_BYTES, keyframe.length / 2);
  }

  add(step: Step, change: Change): void {
    this.steps.push(step);
    this.frames?.changes.push(change);
    this.bytes += change.join('').length;
  }

  /** They are large, so a packed block unpacks them afresh each time. */
  readFrames(): Frames {
    if (this.frames) return this.frames;
    const [keyframe = '', ...parts] = unpack(this.packed?.frames ?? '').split('\n');
    const count = this.to - this.from;
    const changes = parts
      .slice(0, count)
      .map((state, at): Change => [state, parts[count + at] ?? '', parts[2 * count + at] ?? '']);
    return { keyframe, changes };
  }

  pack(): void {
    if (!this.frames) return;
    const { from, steps } = this;
    const { keyframe, changes } = this.frames;
    // Like parts go together, which deflates better.
    const parts = [0, 1, 2].flatMap((part) => changes.map((change) => change[part]));
    const frames = pack([keyframe, ...parts].join('\n'));
    this.packed = { from, count: steps.length, steps: pack(JSON.stringify(steps)), frames };
    this.frames = this.knownSteps = undefined;
  }

  /** One line if it is packed, and otherwise one for each step. */
  text(): string {
    if (this.packed) return (this.written ??= writeLine('block', this.packed));
    const { keyframe, changes } = this.readFrames();
    const lines = this.steps.map((step, at): StepLine => {
      const n = this.from + at;
      return at === 0 ? { n, step, keyframe } : { n, step, change: changes[at - 1] };
    });
    return lines.map((line) => writeLine('step', line)).join('');
  }
}
