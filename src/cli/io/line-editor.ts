import { PassThrough, type Readable } from 'node:stream';
import type { ReadStream } from 'node:tty';
import { createTokeniser, type InputEvent, type KeyEvent } from '../../tui/kit/terminal/input';
import { stopJob } from '../../platform/node/job-control';
import { TYPED_AHEAD_MS } from '../../tui/kit/terminal/key-timing';
import { textWidth } from '../../presenter/text';
import { writeOutput } from './blocking-io';

/** What each editing key takes off the end of the line. */
const ERASED: Partial<Record<string, RegExp>> = {
  backspace: /.$/u,
  'ctrl+w': /\S*\s*$/,
  'ctrl+u': /.*/,
};

/**
 * Reads lines key by key, because a terminal's own line editing hides how fast they came, and
 * speed is how a paste is known without sending an escape code.
 */
export class LineEditor {
  private readonly output = new PassThrough();
  private line = '';
  /** How many characters have come since the last pause. */
  private unbroken = 0;
  /** After Enter, until there is a pause: what becomes of the line. */
  private verdict?: 'typed' | 'pasted';
  private timer?: NodeJS.Timeout;

  /** The rest of a line over `limit` characters is dropped. `ignored` is told of each paste. */
  constructor(
    private readonly input: ReadStream,
    private readonly limit: number,
    private readonly ignored: () => void,
  ) {
    const end = (): unknown => this.output.end();
    const read = createTokeniser((burst) => this.receive(burst));
    input.setRawMode(true).on('data', read).on('end', end).on('error', end);
    this.output.on('close', () => input.setRawMode(false).destroy());
    if (process.platform !== 'win32') process.on('SIGTSTP', () => this.suspend());
  }

  /** The lines that were typed, each with its newline. */
  get lines(): Readable {
    return this.output;
  }

  private receive(burst: InputEvent[]): void {
    for (const event of burst) {
      if (event.type === 'key') this.key(event);
      else if (event.type === 'paste') this.verdict = 'pasted';
    }
    clearTimeout(this.timer);
    // After a stall timers run before input is read, so a second one gives it its turn.
    const settleSoon = (): unknown => (this.timer = setTimeout(() => this.settle(), 1));
    if (this.verdict) this.timer = setTimeout(settleSoon, TYPED_AHEAD_MS);
  }

  private key({ key, queued }: KeyEvent): void {
    const character = key === 'space' || key === 'tab' ? ' ' : /^.$/u.test(key) ? key : '';
    const erased = ERASED[key]?.exec(this.line)?.[0];
    if (!queued) this.unbroken = 0;
    if (key === 'ctrl+c') process.emit('SIGINT', 'SIGINT');
    else if (key === 'ctrl+z' && process.platform !== 'win32') this.suspend();
    else if (key === 'ctrl+d' && this.line === '') this.output.end();
    else if (this.verdict) this.verdict = 'pasted';
    else if (key === 'enter') {
      // One letter and Enter can be typed that fast.
      this.verdict = this.unbroken >= Math.max(2, this.line.length) ? 'pasted' : 'typed';
    } else if (erased) {
      this.line = this.line.slice(0, -erased.length);
      writeOutput('\b \b'.repeat(textWidth(erased)));
    } else if (this.line.length <= this.limit) {
      this.line += character;
      this.unbroken += character.length;
      writeOutput(character);
    }
  }

  private settle(): void {
    if (this.verdict === 'pasted') this.ignored();
    else if (this.output.writable) {
      writeOutput('\n');
      this.output.write(`${this.line}\n`);
    }
    [this.line, this.verdict] = ['', undefined];
  }

  private suspend(): void {
    this.input.setRawMode(false).pause();
    stopJob(() => {
      this.input.setRawMode(true).resume();
      writeOutput(`> ${this.line}`);
    });
  }
}
