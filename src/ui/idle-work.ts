/** How long the keys must rest before the work goes on. */
const PAUSE_MS = 250;

/** Work that can wait, in short steps. Input is read between any two of them. */
export class IdleWork {
  private next?: NodeJS.Immediate;
  private pause?: NodeJS.Timeout;
  private isDone = false;

  constructor(private readonly steps: Iterator<void>) {
    this.next = setImmediate(this.step);
  }

  postpone(): void {
    if (this.isDone) return;
    clearImmediate(this.next);
    clearTimeout(this.pause);
    this.pause = setTimeout(this.step, PAUSE_MS);
  }

  private readonly step = (): void => {
    this.isDone = this.steps.next().done === true;
    if (!this.isDone) this.next = setImmediate(this.step);
  };
}

/** Takes steps for about this long, and returns the last one taken. */
export function workFor<T>(milliseconds: number, work: Iterator<void, T>): IteratorResult<void, T> {
  const until = performance.now() + milliseconds;
  let step = work.next();
  while (!step.done && performance.now() < until) step = work.next();
  return step;
}
