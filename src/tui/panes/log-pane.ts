import type { KnownRun } from '../../run/run';
import { bold } from '../kit/terminal/style';
import { wrap } from '../../presenter/text';
import type { Theme } from '../kit/theme/theme';
import type { Size } from '../kit/widgets/elements';
import {
  briefText,
  type FoldedLine,
  foldInto,
  narrate,
  type Tone,
  voiceOf,
} from '../../presenter/words';
import { withoutWaits } from '../../presenter/words/events/narrate';
import type { Row } from '../kit/rows';

const MAX_LINES = 1000;
/** Rows after a line's first are indented, so that each line stands apart. */
const LOG_INDENT = 1;

/** The log of a run. It keeps itself up to date from the chronicle, forwards or backwards. */
export class LogPane {
  lines: FoldedLine[] = [];
  /** The pane's title, which counts the rows that are scrolled past, or new and out of view. */
  title = 'Log';
  /** Whether waits are logged. Those that are part of a walk are not. */
  tellsWaits = true;
  /** How many rows it has been scrolled back. Any new line returns it to the end. */
  private scrolled = 0;
  private height = 1;
  private run?: KnownRun;
  private told = -1;
  private shown?: { inputs: unknown[]; rows: Row[] };
  private readonly wrapped = new WeakMap<FoldedLine, { key: string; rows: string[] }>();

  follow(run: KnownRun): void {
    const { actions, entries } = run.chronicle;
    if (run !== this.run || actions < this.told) [this.run, this.lines, this.told] = [run, [], -1];
    if (actions === this.told) return;
    const fresh = entries.slice(entries.findLastIndex(({ action }) => action <= this.told) + 1);
    for (const { action, events } of fresh) {
      const told = this.tellsWaits ? events : withoutWaits(events);
      foldInto(this.lines, narrate(voiceOf(run), told, action), action);
    }
    this.told = actions;
    this.scrolled = 0;
    if (this.lines.length > 2 * MAX_LINES) this.lines = this.lines.slice(-MAX_LINES);
  }

  /** Adds a line from the screen itself, which is no part of the run's story. */
  note(run: KnownRun, text: string, tone: Tone = 'info'): void {
    this.follow(run);
    foldInto(this.lines, [{ text, tone, key: text }], this.told);
    this.scrolled = 0;
  }

  scroll(rows: number): void {
    this.scrolled = Math.max(0, this.scrolled + rows);
  }

  /** A page keeps one row of the last, to read on from. */
  scrollPages(pages: number): void {
    this.scroll(pages * Math.max(1, this.height - 1));
  }

  /** Most steps add nothing to the log, and get the same rows again. */
  rows(size: Size, theme: Theme): Row[] {
    const last = this.lines.at(-1);
    const inputs = [last, last?.count, last?.action, this.scrolled, size.width, size.height, theme];
    if (!this.shown?.inputs.every((input, index) => input === inputs[index]))
      this.shown = { inputs, rows: this.layOut(size, theme) };
    return this.shown.rows;
  }

  private layOut(rect: Size, theme: Theme): Row[] {
    this.height = rect.height;
    const newest = this.lines.at(-1)?.action;
    const rows: { line: FoldedLine; text: string }[] = [];
    for (let index = this.lines.length - 1; index >= 0; index--) {
      const line = this.lines[index] as FoldedLine;
      if (rows.length >= rect.height + this.scrolled && line.action !== newest) break;
      rows.unshift(...this.rowsOf(line, rect.width).map((text) => ({ line, text })));
    }
    this.scrolled = Math.min(this.scrolled, Math.max(0, rows.length - rect.height));
    const top = Math.max(0, rows.length - rect.height - this.scrolled);
    const unread = rows.slice(0, top).filter(({ line }) => line.action === newest).length;
    const more = this.scrolled > 0 ? `↓${this.scrolled}` : unread > 0 && `↑${unread}`;
    this.title = more ? `Log ${more} more` : 'Log';
    return rows.slice(top, top + rect.height).map(({ line, text }) => {
      const isPlain = line.tone === 'text';
      const bright = isPlain ? theme.bright : bold(theme[line.tone]);
      const faded = isPlain ? theme.dim : theme[line.tone];
      return { left: [{ text, style: line.action === newest ? bright : faded }] };
    });
  }

  private rowsOf(line: FoldedLine, width: number): string[] {
    const key = `${width} ${line.count}`;
    let known = this.wrapped.get(line);
    if (known?.key !== key) {
      known = { key, rows: wrap(briefText(line), width, LOG_INDENT) };
      this.wrapped.set(line, known);
    }
    return known.rows;
  }
}
