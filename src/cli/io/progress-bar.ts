import { figure } from './table';

const WIDTH = 30;

/** A bar on one line of a terminal. Anywhere else it writes nothing. */
export class ProgressBar {
  private shown = 0;

  constructor(
    private readonly total: number,
    private readonly stream: NodeJS.WriteStream = process.stderr,
  ) {}

  show(done: number): void {
    const bar = '#'.repeat(Math.floor((WIDTH * done) / this.total)).padEnd(WIDTH, '.');
    const line = `[${bar}] ${figure(done)} of ${figure(this.total)} runs`;
    this.draw(line.slice(0, (this.stream.columns || Infinity) - 1));
  }

  clear(): void {
    this.draw('');
  }

  // Spaces and carriage returns alone, so that it suits any terminal and leaves nothing to restore.
  private draw(line: string): void {
    if (!this.stream.isTTY) return;
    this.stream.write(`\r${line.padEnd(this.shown)}${line ? '' : '\r'}`);
    this.shown = line.length;
  }
}
