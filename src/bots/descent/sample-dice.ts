import type { Dice } from '../../core/dice';

/** A prime, so that each stride visits every sample. */
export const SAMPLES = 3;
const STRIDES = [1, 2, 2, 1, 1];
const OFFSETS = 64;

/**
 * Dice for comparing options. Over the samples, each roll falls once in each third of its range, and
 * every option gets the same rolls. So a few samples tell apart what many random ones would.
 */
export class SampleDice implements Dice {
  /** Whether any roll has been made since `begin`. */
  hasRolled = false;
  private offsets: number[] = [];
  private sample = 0;
  private roll = 0;

  constructor(private readonly source: Dice) {}

  /** Draws a new set of samples. */
  shuffle(): void {
    this.offsets = [];
  }

  begin(sample: number): this {
    this.sample = sample;
    this.hasRolled = false;
    return this.skipTo(0);
  }

  /** Gives one part of a trial the same rolls, however many the part before it made. */
  skipTo(roll: number): this {
    this.roll = roll;
    return this;
  }

  chance(times: number, outOf: number): boolean {
    return this.next() * outOf < times;
  }

  between(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  private next(): number {
    const roll = this.roll++;
    const stride = STRIDES[roll % STRIDES.length] as number;
    this.hasRolled = true;
    const offset = (this.offsets[roll % OFFSETS] ??= this.source.between(0, 9999) / 10_000);
    return (offset + (this.sample * stride) / SAMPLES) % 1;
  }
}
