// A program on an 80x24 terminal, with a stopwatch on its output.
import { execFileSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import * as pty from '@lydell/node-pty';

/** This much silence ends a frame. */
const QUIET_MS = 15;
const FRAME_END = '\x1b[?2026l';
const LAUNCH_LIMIT_MS = 60_000;

export interface Answer {
  /** Until the last byte of the first frame, if any came. */
  ms?: number;
  output: Buffer;
}

export class Timed {
  #onOutput?: (bytes: Buffer) => void;
  private readonly launched: number;
  private readonly child: pty.IPty;
  private readonly exited: Promise<unknown>;

  constructor([file = '', ...args]: string[], home: string) {
    const env = { PATH: process.env.PATH, HOME: home, TORCHBOUND_HOME: home, LANG: 'C.UTF-8' };
    const options = { name: 'xterm-256color', cols: 80, rows: 24, cwd: home, env, encoding: null };
    this.launched = performance.now();
    this.child = pty.spawn(file, args, options);
    // With no encoding, the output is bytes, whatever its type says.
    this.child.onData((bytes) => this.#onOutput?.(bytes as unknown as Buffer));
    this.exited = new Promise((resolve) => this.child.onExit(resolve));
  }

  /** Milliseconds from the launch until the text was shown. */
  shows(text: string): Promise<number> {
    let seen = '';
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new Error(`"${text}" was never shown: ${seen.slice(-200)}`));
      setTimeout(fail, LAUNCH_LIMIT_MS).unref();
      void this.exited.then(fail);
      this.#onOutput = (bytes) => {
        const ms = performance.now() - this.launched;
        if (stripVTControlCharacters((seen += bytes)).includes(text)) resolve(ms);
      };
    });
  }

  /** Sends a key, which may be none. Gives all that came back before a silence. */
  answer(key: string | undefined, { patience = 200, quiet = QUIET_MS } = {}): Promise<Answer> {
    return new Promise((resolve) => {
      const chunks: Buffer[] = [];
      let ms: number | undefined;
      const end = (): void => resolve({ ms, output: Buffer.concat(chunks) });
      let timer = setTimeout(end, patience);
      this.#onOutput = (bytes) => {
        // An animation's later frames are no part of the wait.
        if (!Buffer.concat(chunks).includes(FRAME_END)) ms = performance.now() - sent;
        chunks.push(bytes);
        clearTimeout(timer);
        timer = setTimeout(end, quiet);
      };
      const sent = performance.now();
      if (key) this.child.write(key);
    });
  }

  residentMiB(): number {
    return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(this.child.pid)])) / 1024;
  }

  end(): Promise<unknown> {
    // Node writes its compile cache only on an orderly exit.
    this.child.kill('SIGTERM');
    return this.exited;
  }
}
