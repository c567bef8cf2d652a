import { PassThrough, type Readable } from 'node:stream';
import type { ReadStream } from 'node:tty';
import { stopJob } from '../../platform/node/terminal';
import { textWidth } from '../../presenter/text';
import { createTokeniser, type InputEvent, type KeyEvent } from '../../tui/kit/terminal/input';
import { TYPED_AHEAD_MS } from '../../tui/kit/terminal/key-timing';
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
  private charactersSincePause = 0;
  /** Set by Enter. More input before the next pause means that the line was pasted. */
  private lineSource?: 'typed' | 'pasted';
  private timer?: NodeJS.Timeout;

  /** The rest of a line over `limit` characters is dropped. `onPaste` is called for each paste. */
  constructor(
    private readonly input: ReadStream,
    private readonly limit: number,
    private readonly onPaste: () => void,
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
      else if (event.type === 'paste') this.lineSource = 'pasted';
    }
    clearTimeout(this.timer);
    // After a stall, timers fire before input is read. The second timer lets input be read first.
    const finishSoon = (): unknown => (this.timer = setTimeout(() => this.finishLine(), 1));
    if (this.lineSource) this.timer = setTimeout(finishSoon, TYPED_AHEAD_MS);
  }

  private key({ key, queued }: KeyEvent): void {
    const character = key === 'space' || key === 'tab' ? ' ' : /^.$/u.test(key) ? key : '';
    const erased = ERASED[key]?.exec(this.line)?.[0];
    if (!queued) this.charactersSincePause = 0;
    if (key === 'ctrl+c') process.emit('SIGINT', 'SIGINT');
    else if (key === 'ctrl+z' && process.platform !== 'win32') this.suspend();
    else if (key === 'ctrl+d' && this.line === '') this.output.end();
    else if (this.lineSource) this.lineSource = 'pasted';
    else if (key === 'enter') {
      // One letter and Enter can be typed that fast.
      this.lineSource =
        this.charactersSincePause >= Math.max(2, this.line.length) ? 'pasted' : 'typed';
    } else if (erased) {
      this.line = this.line.slice(0, -erased.length);
      writeOutput('\b \b'.repeat(textWidth(erased)));
    } else if (this.line.length <= this.limit) {
      this.line += character;
      this.charactersSincePause += character.length;
      writeOutput(character);
    }
  }

  private finishLine(): void {
    if (this.lineSource === 'pasted') this.onPaste();
    else if (this.output.writable) {
      writeOutput('\n');
      this.output.write(`${this.line}\n`);
    }
    [this.line, this.lineSource] = ['', undefined];
  }

  private suspend(): void {
    this.input.setRawMode(false).pause();
    stopJob(() => {
      this.input.setRawMode(true).resume();
      writeOutput(`> ${this.line}`);
    });
  }
}
