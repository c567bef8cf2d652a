export interface Fraction {
  readonly times: bigint;
  readonly outOf: bigint;
}

export const NEVER: Fraction = { times: 0n, outOf: 1n };

function inLowestTerms(times: bigint, outOf: bigint): Fraction {
  let [divisor, rest] = [outOf, times];
  while (rest > 0n) [divisor, rest] = [rest, divisor % rest];
  return { times: times / divisor, outOf: outOf / divisor };
}

export function plus(sum: Fraction, times: number, outOf: number): Fraction {
  const denominator = BigInt(outOf);
  return inLowestTerms(
    sum.times * denominator + BigInt(times) * sum.outOf,
    sum.outOf * denominator,
  );
}

/** "2/3", or a whole number alone. */
export function fractionText({ times, outOf }: Fraction): string {
  return outOf === 1n ? `${times}` : `${times}/${outOf}`;
}
