/** Advances `work` for about this long, and returns its last result. */
export function workFor<T>(milliseconds: number, work: Iterator<void, T>): IteratorResult<void, T> {
  const until = performance.now() + milliseconds;
  let step = work.next();
  while (!step.done && performance.now() < until) step = work.next();
  return step;
}
