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
import type { Voice } from '../../presenter/words/events/log-writer';
import type { Row } from '../kit/rows';

const MAX_LINES = 1000;
/** Rows after a line's first are indented, so that each line stands apart. */
const LOG_INDENT = 1;

interface LogRow {
  line: FoldedLine;
  text: string;
}

const gravity = ({ isVital, tone }: FoldedLine): number =>
  isVital ? 3 : tone === 'bad' ? 2 : tone === 'text' ? 0 : 1;

/** Drops whole lines until the rest fit: the slightest first, and of equals the oldest. */
function gravest(rows: LogRow[], height: number): LogRow[] {
  const lines = [...new Set(rows.map(({ line }) => line))].sort((a, b) => gravity(a) - gravity(b));
  let kept = rows;
  for (const dropped of lines.slice(0, -1))
    if (kept.length > height) kept = kept.filter(({ line }) => line !== dropped);
  return kept;
}

/** The log of a run. It keeps itself up to date from the chronicle, forwards or backwards. */
export class LogPane {
  lines: FoldedLine[] = [];
  /** The command that would show lines which are scrolled past, or are new and did not fit. */
  more?: 'logUp' | 'logDown';
  /** How waits are told, while an autopilot makes them. */
  waits: Voice['waits'];
  /** How many rows it has been scrolled back. Any new line returns it to the end. */
  private scrolled = 0;
  /** Once it has been scrolled, it leaves out no line of a crowded turn. */
  private isWhole = false;
  private hasGaps = false;
  private height = 1;
  private run?: KnownRun;
  private told = -1;

  follow(run: KnownRun): void {
    const { actions, entries } = run.chronicle;
    if (run !== this.run || actions < this.told) [this.run, this.lines, this.told] = [run, [], -1];
    if (actions === this.told) return;
    const fresh = entries.slice(entries.findLastIndex(({ action }) => action <= this.told) + 1);
    for (const { action, events } of fresh)
      foldInto(this.lines, narrate(voiceOf(run, this.waits), events, action), action);
    this.told = actions;
    [this.scrolled, this.isWhole] = [0, false];
    if (this.lines.length > 2 * MAX_LINES) this.lines = this.lines.slice(-MAX_LINES);
  }

  /** Adds a line from the screen itself, which is no part of the run's story. */
  note(run: KnownRun, text: string, tone: Tone = 'info'): void {
    this.follow(run);
    foldInto(this.lines, [{ text, tone, key: text, isVital: true }], this.told);
    [this.scrolled, this.isWhole] = [0, false];
  }

  scroll(rows: number): void {
    // The first scroll back puts in the lines that were left out, so that none is passed over.
    if (!this.hasGaps) this.scrolled = Math.max(0, this.scrolled + rows);
    this.isWhole = rows > 0 || this.scrolled > 0;
    this.hasGaps &&= !this.isWhole;
  }

  /** A page keeps one row of the last, to read on from. */
  scrollPages(pages: number): void {
    this.scroll(pages * Math.max(1, this.height - 1));
  }

  rows({ width, height }: Size, theme: Theme): Row[] {
    this.height = height;
    const newest = this.lines.at(-1)?.action;
    const rows: LogRow[] = [];
    for (let index = this.lines.length - 1; index >= 0; index--) {
      const line = this.lines[index] as FoldedLine;
      if (rows.length >= height + this.scrolled && line.action !== newest) break;
      rows.unshift(...wrap(briefText(line), width, LOG_INDENT).map((text) => ({ line, text })));
    }
    this.scrolled = Math.min(this.scrolled, Math.max(0, rows.length - height));
    const news = rows.filter(({ line }) => line.action === newest);
    const isCut = news.length > height && !this.isWhole;
    const kept = isCut ? gravest(news, height) : rows.slice(0, rows.length - this.scrolled);
    const [tail, ...others] = kept.length > height && !this.isWhole ? kept.slice(-height - 1) : [];
    // The top row is never the end of a line. A line too long for the pane shows its start.
    const whole = others.filter(({ line }) => line !== tail?.line);
    const shown = !tail ? kept.slice(-height) : whole.length > 0 ? whole : kept.slice(0, height);
    this.hasGaps = isCut && shown.some((row, index) => row !== news.at(index - shown.length));
    this.more = this.scrolled > 0 ? 'logDown' : news.length > shown.length ? 'logUp' : undefined;
    return shown.map(({ line, text }) => {
      const isPlain = line.tone === 'text';
      const bright = isPlain ? theme.bright : bold(theme[line.tone]);
      const faded = isPlain ? theme.dim : theme[line.tone];
      return { left: [{ text, style: line.action === newest ? bright : faded }] };
    });
  }
}
