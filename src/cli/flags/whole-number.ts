import { InputError } from '../../core/input-error';

/** Reads a flag's value. Large numbers may be grouped: 10,000 or 10_000. */
export function wholeNumber(flag: string, text: string, max: number, min = 1): number {
  const digits = /^\s*(\d+|\d{1,3}([,_]\d{3})+)\s*$/.test(text) ? text.replace(/[,_]/g, '') : '';
  const value = Number(digits);
  if (digits !== '' && value >= min && value <= max) return value;
  throw new InputError(
    `${flag} must be a whole number from ${min} to ${max}, not ${JSON.stringify(text.slice(0, 40))}`,
  );
}
