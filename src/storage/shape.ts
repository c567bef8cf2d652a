// Checks of a record's form. They run on the way to the title screen, where loading the schema
// library would be felt.
import { isRecord } from '../core/is-record';

export type Check = (value: unknown) => boolean;

export const isText: Check = (value) => typeof value === 'string';
export const isNumber: Check = Number.isFinite;
export const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
export const isTime: Check = (value) =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\dT/.test(value) && !Number.isNaN(Date.parse(value));

export function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}

export function oneOf(...allowed: unknown[]): Check {
  return (value) => allowed.includes(value);
}

export function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

export function tableOf(check: Check): Check {
  return (value) => isRecord(value) && Object.values(value).every(check);
}

/** Every field of `T` must be given a check, so that a new one cannot be forgotten. */
export function shape<T>(fields: Record<keyof T, Check>): (value: unknown) => value is T {
  const checks = Object.entries<Check>(fields);
  return (value): value is T =>
    isRecord(value) && checks.every(([name, check]) => check(value[name]));
}
