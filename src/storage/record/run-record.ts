import type { Action } from '../../engine/actions';
import { rulesId } from '../../run/setup/games';
import { type Chronicle, MAX_ENTRIES } from '../../run/state/chronicle';
import { Block } from './block';
import { type Line, stampLine, writeLine } from './lines';
import { pack, unpack } from './packing';
import {
  type About,
  recordFault,
  type Result,
  type RulesUsed,
  type Step,
  type StepLine,
} from './record-types';

export const rulesLine = (rules: RulesUsed): string =>
  writeLine('rules', { json: JSON.stringify(rules) });

/** What happened in a run. With a result it is a replay, and without one a save. */
export class RunRecord {
  result?: Result;
  /** In order. Where a file was damaged, there are gaps between them. */
  readonly blocks: Block[] = [];
  /** In order. A run that is resumed under other rules gains an entry. */
  readonly rules: RulesUsed[] = [];
  /** Actions whose outcome is not recorded, by their numbers. */
  readonly bareActions = new Map<number, Action>();

  constructor(readonly about: About) {}

  /** From the sound lines of one or more files of a run, in any order. Undefined if too few. */
  static read(lines: readonly Line[]): RunRecord | undefined {
    const about = lines.find((line) => line.kind === 'about')?.value;
    if (!about) return undefined;
    const record = new RunRecord(about);
    const rules = new Set<string>();
    const parts: { n: number; part: Block | StepLine }[] = [];
    for (const { kind, value } of lines) {
      const fault = recordFault(kind, value);
      if (fault) throw new Error(fault);
      if (kind === 'result') record.result = value;
      else if (kind === 'rules') rules.add(value.json ?? unpack(value.packed ?? ''));
      else if (kind === 'action') record.bareActions.set(value.n, value.action);
      else if (kind === 'block') parts.push({ n: value.from, part: Block.read(value) });
      else if (kind === 'step') parts.push({ n: value.n, part: value });
    }
    const used = [...rules].map((json) => JSON.parse(json) as RulesUsed);
    for (const one of used.sort((a, b) => a.from - b.from)) record.addRules(one);
    // A packed block goes before a plain copy of its first step.
    const rank = ({ n, part }: (typeof parts)[number]): number =>
      part instanceof Block ? n - 0.5 : n;
    for (const { n, part } of parts.sort((a, b) => rank(a) - rank(b))) {
      if (n <= record.lastFrame) continue;
      if (part instanceof Block) record.blocks.push(part);
      else record.addStep(part);
    }
    for (const n of record.bareActions.keys()) if (record.blockOf(n)) record.bareActions.delete(n);
    return record;
  }

  /** The number of the last action whose outcome is recorded. */
  get lastFrame(): number {
    return this.blocks.at(-1)?.to ?? -1;
  }

  /** The number of the last action that it knows of. */
  get length(): number {
    let last = Math.max(this.lastFrame, this.result?.actions ?? 0);
    for (const n of this.bareActions.keys()) last = Math.max(last, n);
    return last;
  }

  /** The first action whose outcome is not recorded, if there is one. */
  get firstGap(): number | undefined {
    let next = 0;
    for (const { from, to } of this.blocks) if (from === next) next = to + 1;
    return next <= this.length ? next : undefined;
  }

  /** All of it was played under today's rules. */
  get hasTodaysRules(): boolean {
    const today = rulesId(this.about.setup.game);
    return this.rules[0]?.from === 0 && this.rules.every(({ id }) => id === today);
  }

  rulesAt(n: number): RulesUsed | undefined {
    return this.rules.findLast(({ from }) => from <= n);
  }

  blockOf(n: number): Block | undefined {
    const block = this.blocks.findLast(({ from }) => from <= n);
    return block && n <= block.to ? block : undefined;
  }

  step(n: number): Step | undefined {
    const block = this.blockOf(n);
    return block?.steps[n - block.from];
  }

  action(n: number): Action | undefined {
    return this.step(n)?.action ?? this.bareActions.get(n);
  }

  /** The latest steps up to `n` that had events, oldest first. None is from other rules than `n`. */
  entriesUpTo(n: number): Chronicle['entries'] {
    const id = this.rulesAt(n)?.id;
    const entries: Chronicle['entries'] = [];
    let block = this.blockOf(n);
    let rules = this.rulesAt(n);
    for (let action = n; block && entries.length < MAX_ENTRIES; action--) {
      if (action < block.from) block = this.blockOf(action);
      if (rules && action < rules.from) rules = this.rulesAt(action);
      const step = block?.steps[action - block.from];
      if (!step || rules?.id !== id) break;
      if (step.events) entries.push({ action, turn: step.turn, events: step.events });
    }
    return entries.reverse();
  }

  /** They take the place of rules under which no step was recorded. */
  addRules(rules: RulesUsed): void {
    this.rules.splice(this.rules.filter(({ from }) => from < rules.from).length, Infinity, rules);
  }

  /** A change that follows on from no frame is of no use, but its action is kept. */
  addStep({ n, step, keyframe, change }: StepLine): void {
    const last = this.blocks.at(-1);
    this.bareActions.delete(n);
    if (keyframe !== undefined) this.blocks.push(Block.open(n, step, keyframe));
    else if (change && last?.isOpen && last.to === n - 1) last.add(step, change);
    else if (step.action) this.bareActions.set(n, step.action);
  }

  /** The file of a save. Its last block stays open, so that steps can be appended. */
  saveText(): string {
    for (const block of this.blocks.slice(0, -1)) block.pack();
    return stampLine('save') + this.body(this.rules.map(rulesLine));
  }

  replayText(result: Result): string {
    for (const block of this.blocks) block.pack();
    const rules = this.rules.map((used) =>
      writeLine('rules', { packed: pack(JSON.stringify(used)) }),
    );
    return stampLine('replay') + writeLine('result', result) + this.body(rules);
  }

  private body(rules: string[]): string {
    return [
      writeLine('about', this.about),
      ...rules,
      ...this.blocks.map((block) => block.text()),
      ...[...this.bareActions].map(([n, action]) => writeLine('action', { n, action })),
    ].join('');
  }
}
