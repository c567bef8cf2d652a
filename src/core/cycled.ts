/** The choice before or after `current`, going round. */
export function cycled<T>(choices: readonly T[], current: T, step: 1 | -1): T {
  const index = choices.indexOf(current);
  return choices.at(index < 0 ? Math.min(0, step) : (index + step) % choices.length) as T;
}
