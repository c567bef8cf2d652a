const NEWLINE = 0x0a;

/** Cuts a stream of bytes into lines, and never holds more than `limit` bytes of one. */
export class LineSplitter {
  private held: Buffer | undefined;
  /** Of the line so far. It goes on counting past the limit. */
  private length = 0;

  /** A line over the limit is reported as undefined, once it has ended. */
  constructor(
    private readonly limit: number,
    private readonly onLine: (line: string | undefined) => void,
  ) {}

  /** The chunk may be reused once this returns. */
  push(chunk: Buffer): void {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      if (this.length === 0 && end - start <= this.limit) {
        this.onLine(chunk.toString('utf8', start, end));
      } else {
        this.hold(chunk, start, end);
        this.end();
      }
    }
    if (start < chunk.length) this.hold(chunk, start, chunk.length);
  }

  /** Ends the line in hand, if there is one: input need not end with a newline. */
  end(): void {
    const { held, length } = this;
    this.length = 0;
    if (length > 0)
      this.onLine(length > this.limit ? undefined : held?.toString('utf8', 0, length));
  }

  private hold(chunk: Buffer, start: number, end: number): void {
    const length = this.length + end - start;
    if (length <= this.limit)
      chunk.copy((this.held ??= Buffer.allocUnsafe(this.limit)), this.length, start, end);
    this.length = length;
  }
}
