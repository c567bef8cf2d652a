import { required } from './required';

/** The only source of chance in a rule. Play passes seeded dice; odds walk every branch. */
export interface Dice {
  /** True `times` in `outOf`. `isDefence` tells a forecast that a success spares the target. */
  chance(times: number, outOf: number, isDefence?: boolean): boolean;
  /** Uniform, with both ends included. */
  between(min: number, max: number): number;
}

/** A chance as it is written in data: "60%", "2/3", "1" or "0". */
export type Chance = string;
export const CHANCE_PATTERN = /^(?:[01]|(?:100|\d{1,2})%|\d{1,4}\/[1-9]\d{0,3})$/;

const ratios = new Map<Chance, readonly [number, number]>();

export function ratioOf(chance: Chance): readonly [times: number, outOf: number] {
  let ratio = ratios.get(chance);
  if (!ratio) {
    const [times = '', outOf = '1'] = chance.replace('%', '/100').split('/');
    ratio = [Number(times), Number(outOf)];
    ratios.set(chance, ratio);
  }
  return ratio;
}

export function probabilityOf(chance: Chance): number {
  const [times, outOf] = ratioOf(chance);
  return times / outOf;
}

/** A chance of 0 or 1 does not use the dice. */
export function roll(dice: Dice, chance: Chance, isDefence?: boolean): boolean {
  const [times, outOf] = ratioOf(chance);
  return times >= outOf || (times > 0 && dice.chance(times, outOf, isDefence));
}

export function pick<T>(dice: Dice, options: readonly T[]): T {
  const index = options.length > 1 ? dice.between(0, options.length - 1) : 0;
  return required(options[index], 'something to pick');
}

/** Up to `count` different entries, in random order. */
export function sample<T>(dice: Dice, options: readonly T[], count: number): T[] {
  const pool = [...options];
  const size = Math.min(count, pool.length);
  for (let index = 0; index < size; index++) {
    const other = dice.between(index, pool.length - 1);
    const held = pool[index] as T;
    pool[index] = pool[other] as T;
    pool[other] = held;
  }
  pool.length = size;
  return pool;
}

export function shuffled<T>(dice: Dice, options: readonly T[]): T[] {
  return sample(dice, options, options.length);
}
