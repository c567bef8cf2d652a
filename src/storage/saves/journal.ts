import fs from 'node:fs';
import { quietly } from '../files';

/** Appends lines to a file. Those that the disk refuses are kept, and go first the next time. */
export class Journal {
  private file?: number;
  /** The bytes of the file that are whole lines. */
  private length = 0;
  private readonly waiting: string[] = [];

  constructor(readonly path: string) {}

  get isOpen(): boolean {
    return this.file !== undefined;
  }

  /** How many lines are not in the file yet. */
  get behind(): number {
    return this.waiting.length;
  }

  open(): void {
    this.file = fs.openSync(this.path, fs.constants.O_WRONLY);
    this.length = fs.fstatSync(this.file).size;
  }

  add(line: string): void {
    this.waiting.push(line);
  }

  /** A line that fails part of the way is taken back, and written again from its start. */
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
    } catch (error) {
      quietly(() => fs.ftruncateSync(this.file as number, this.length));
      throw error;
    } finally {
      this.waiting.splice(0, done);
    }
  }

  /** Returns the length that it left the file at, if it was open. */
  close(): number | undefined {
    const { file } = this;
    if (file === undefined) return undefined;
    this.file = undefined;
    quietly(() => fs.closeSync(file));
    return this.length;
  }
}
