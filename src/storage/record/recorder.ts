import type { Action } from '../../engine/actions';
import type { Content } from '../../engine/defs/content';
import type { KnownRun, ReachedEntities, RunState } from '../../run/run';
import { rulesId } from '../../run/setup/games';
import { type Frame, frameOf, type Recordable } from '../../run/state/frame';
import { diff, patched } from './patch';
import type { About, Change, Keyframe, LoggedLine, RulesUsed, StepLine } from './record-types';
import { RunRecord } from './run-record';

/** Puts the latest action's events into words. It is passed in, as storage has no words. */
export type Narrator = (run: KnownRun) => LoggedLine[];

/** A record needs the content to be drawn and to be resumed, but not its prose or its floors. */
export function rulesUsed(
  from: number,
  id: number,
  { setup, content }: Pick<KnownRun, 'setup' | 'content'>,
): RulesUsed {
  const { packs, campaign } = content;
  const { twists, rewards } = campaign ?? {};
  const tables = { ...content, campaign: campaign && { twists, rewards }, successors: undefined };
  const text = JSON.stringify(tables, (key, value: unknown) =>
    key === 'description' && typeof value === 'string' ? undefined : value,
  );
  return { from, id, setup, content: { ...(JSON.parse(text) as Content), packs } };
}

export const todaysRules = (from: number, run: KnownRun): RulesUsed =>
  rulesUsed(from, rulesId(run.setup.game), run);

/** For a run that has just started. It has no step yet. */
export function newRecord(run: KnownRun, notes: Pick<About, 'bot'>, now = new Date()): RunRecord {
  const pack = run.content.packs ? true : undefined;
  const record = new RunRecord({ started: now.toISOString(), setup: run.setup, pack, ...notes });
  record.addRules(todaysRules(0, run));
  return record;
}

/** The frame after a change. It alters the old one's objects, or only those in `own` if given. */
export function applyChange(frame: Frame, [state, seen, sight]: Change, own?: Set<unknown>): Frame {
  const apply = <T>(part: T, patch: string): T =>
    patch ? (patched(part, JSON.parse(patch), own) as T) : part;
  return {
    state: apply(frame.state, state),
    seen: apply(frame.seen, seen),
    sight: apply(frame.sight, sight),
  };
}

/** For `diff`: a frame whose two large tables are Maps of only what may have changed. */
function narrowFrame(
  run: Recordable,
  state: RunState,
  entities: ReachedEntities,
  remembered: Map<number, unknown>,
): Frame {
  const { store, level } = state;
  const frame = frameOf(run, {
    ...state,
    store: { ...store, entities: [] },
    level: { ...level, remembered: [] },
  });
  Object.assign(frame.state.store, { entities });
  Object.assign(frame.state.level, { remembered });
  return frame;
}

/** Adds each position of a run to its record. */
export class Recorder {
  /** As last recorded. A square's list is replaced when it changes, and never altered. */
  private remembered?: Map<number, unknown>;

  /** `last` is the record's last frame, which it takes over. Without one, it starts a new block. */
  constructor(
    private readonly record: RunRecord,
    private last?: Frame,
  ) {}

  /** Records the run as it stands after action `n`, and returns what was added. */
  add(
    n: number,
    run: Recordable,
    action?: Action,
    log: LoggedLine[] = [],
    reached?: ReachedEntities,
  ): StepLine {
    const { record, last } = this;
    const { turn, events } = run.view;
    const step = {
      action,
      turn,
      ...(events.length > 0 && { events }),
      ...(log.length > 0 && { log }),
    };
    const line: StepLine = { n, step: JSON.parse(JSON.stringify(step)) as StepLine['step'] };
    const state = run.state();
    const remembered = this.rememberedChanges(state);
    const block = record.blocks.at(-1);
    if (last && block?.to === n - 1 && !block.isFull) {
      const frame =
        reached && remembered ? narrowFrame(run, state, reached, remembered) : frameOf(run, state);
      line.change = [
        diff(last.state, frame.state, true),
        diff(last.seen, frame.seen, false),
        diff(last.sight, frame.sight, false),
      ].map((patch) => JSON.stringify(patch) ?? '') as Change;
      this.last = applyChange(last, line.change);
    } else {
      block?.pack();
      const keyframe: Keyframe = {
        frame: frameOf(run, state),
        chronicle: { ...run.chronicle, entries: [] },
      };
      line.keyframe = JSON.stringify(keyframe);
      this.last = (JSON.parse(line.keyframe) as Keyframe).frame;
    }
    record.addStep(line);
    return line;
  }

  /** Undefined the first time, when the run may differ in any way from the record's last frame. */
  private rememberedChanges({ level }: RunState): Map<number, unknown> | undefined {
    const before = this.remembered;
    const now = (this.remembered = new Map(level.remembered));
    if (!before) return undefined;
    const changes = new Map<number, unknown>();
    now.forEach((things, cell) => before.get(cell) === things || changes.set(cell, things));
    for (const cell of before.keys()) if (!now.has(cell)) changes.set(cell, undefined);
    return changes;
  }
}
