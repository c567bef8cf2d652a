import fs from 'node:fs';

/** Appends lines to a file. Those that the disk refuses are kept, and go first the next time. */
export class Journal {
  private file?: number;
  private length = 0;
  private readonly waiting: string[] = [];

  constructor(private readonly path: string) {}

  get isOpen(): boolean {
    return this.file !== undefined;
  }

  open(): void {
    this.file = fs.openSync(this.path, fs.constants.O_WRONLY | fs.constants.O_CREAT);
    this.length = fs.fstatSync(this.file).size;
  }

  add(line: string): void {
    this.waiting.push(line);
  }

  /** A line that fails part of the way is written again from its start, over the torn part. */
  flush(): void {
    if (this.file === undefined) return;
    let done = 0;
    try {
      for (const line of this.waiting) {
        const bytes = Buffer.from(line);
        for (let at = 0; at < bytes.length;) {
          at += fs.writeSync(this.file, bytes, at, bytes.length - at, this.length + at);
        }
        this.length += bytes.length;
        done++;
      }
    } finally {
      this.waiting.splice(0, done);
    }
  }

  close(): void {
    const { file } = this;
    this.file = undefined;
    if (file !== undefined) fs.closeSync(file);
  }
}
