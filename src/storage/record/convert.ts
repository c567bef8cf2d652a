// Files of versions 1 and 2 hold actions and a few snapshots. The engine of release 1.1 plays them
// once more, and is recorded as it does.
import { quietly } from '../../core/quietly';
import type { Action } from '../../engine/actions';
import type { Content } from '../../engine/defs/content';
import type { RunSetup } from '../../run/run';
import type { Recordable } from '../../run/state/frame';
import { withRecoveredPack } from '../../run/upgrade/recover-pack';
import type { Line, RecordFile } from './lines';
import { type About, type LoggedLine, recordFault, type Result } from './record-types';
import { Recorder, rulesUsed } from './recorder';
import { RunRecord } from './run-record';

interface OldLines {
  about: About;
  content: Content;
  result: Result;
  /** `print` is the run's fingerprint after action `n`. */
  step: { n: number; action: Action; print: number };
  snapshot: { at: number; state: unknown };
}

interface OldRun extends Recordable {
  act(action: Action): void;
  fingerprint(): number;
  sameAs(other: OldRun): boolean;
}

/** What scripts/old-engine/entry.js exports. */
interface OldEngine {
  start(setup: RunSetup, content: Content): OldRun;
  restore(setup: RunSetup, content: Content, state: unknown): OldRun;
  logOf(run: OldRun): LoggedLine[];
  rulesIdOf(content: Content): number;
  shippedContents(game: string): Content[];
}

function playsAsRecorded(run: OldRun, { action, print }: OldLines['step']): boolean {
  if (run.view.ending) return false;
  return quietly(() => (run.act(action), run.fingerprint())) === print;
}

/** Undefined if the files lack the run's setup or content. It changes none of them. */
export function convertOldFiles(files: readonly RecordFile[]): RunRecord | undefined {
  const lines = files.flatMap((file) => file.lines) as unknown as Line<OldLines>[];
  const about = lines.find((line) => line.kind === 'about')?.value;
  const content = lines.find((line) => line.kind === 'content')?.value;
  if (!about || !content) return undefined;
  const record = new RunRecord(about);
  const steps = new Map<number, OldLines['step']>();
  const snapshots = new Map<number, unknown>();
  for (const { kind, value } of lines) {
    if (kind === 'step') steps.set(value.n, value);
    else if (kind === 'snapshot') snapshots.set(value.at, value.state);
    else if (kind === 'result') record.result = value;
  }
  const fault =
    recordFault('about', about) ?? (record.result && recordFault('result', record.result));
  if (fault) throw new Error(fault);

  const engine = require('../../../assets/old-engine.js') as OldEngine;
  const { setup } = about;
  const shipped = about.pack && engine.shippedContents(setup.game);
  const withPacks = shipped ? withRecoveredPack(content, shipped) : content;
  record.addRules(rulesUsed(0, engine.rulesIdOf(content), { setup, content: withPacks }));

  let recorder = new Recorder(record);
  let run = snapshots.has(0) ? undefined : engine.start(setup, content);
  for (const n of [...new Set([0, ...steps.keys(), ...snapshots.keys()])].sort((a, b) => a - b)) {
    const step = steps.get(n);
    if (n > 0 && !(run && step && record.lastFrame === n - 1 && playsAsRecorded(run, step)))
      run = undefined;
    // A snapshot is trusted over the replayed actions: after a gap, and where the two differ.
    const snapshot = snapshots.has(n) && engine.restore(setup, content, snapshots.get(n));
    if (snapshot && !run?.sameAs(snapshot)) [run, recorder] = [snapshot, new Recorder(record)];
    if (run) recorder.add(n, run, step?.action, engine.logOf(run));
    else if (step) record.bareActions.set(n, step.action);
  }
  return record;
}
