import { required } from '../../core/required';
import { gameContent } from '../../run/setup/games';
import { rulesId } from '../../run/setup/rules-id';
import { type Chronicle, record as addToChronicle } from '../../run/state/chronicle';
import { type Frame, seenView, stateOf } from '../../run/state/frame';
import { upgradeRun } from '../../run/upgrade';
import type { Run } from '../../run/run';
import type { RecordedPosition } from '../../run/view/recorded-run';
import { blamingTheGame } from '../formats';
import type { Block, Frames } from './block';
import type { Keyframe, RulesUsed } from './record-types';
import { applyChange } from './recorder';
import type { RunRecord } from './run-record';

/** A step back leaves a bookmark this far behind, so that the next ones start from there. */
const BOOKMARK_DISTANCE = 40;

const copyOf = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** Moves through a record's positions. It only restores what was recorded, and plays nothing. */
export class RecordCursor {
  /** How many actions had been played. */
  position = 0;
  /** It changes in place as the cursor moves. */
  frame!: Frame;
  private chronicle!: Chronicle;
  private loaded?: { block: Block; bookmark?: { at: number; keyframe: string } } & Frames;

  /** `name` is for errors. The record must have a position. */
  constructor(
    readonly record: RunRecord,
    private readonly name: string,
    position = 0,
  ) {
    this.seek(position);
  }

  get atEnd(): boolean {
    return this.position >= this.record.lastFrame;
  }

  /** If their line was damaged, today's content stands in for them. */
  get rules(): RulesUsed {
    const { setup } = this.record.about;
    const used = this.record.rulesAt(this.position);
    return used ?? { from: 0, id: 0, setup, content: gameContent(setup.game) };
  }

  get hasTodaysRules(): boolean {
    return this.rules.id === rulesId(this.rules.setup.game);
  }

  forward(): void {
    this.seek(this.position + 1);
  }

  /** Where the record has a gap, it goes on to the far side of it. */
  seek(wanted: number): void {
    const { blocks } = this.record;
    const isBack = wanted < this.position;
    const nearest = isBack
      ? (blocks.findLast(({ from }) => from <= wanted) ?? blocks[0])
      : (blocks.find(({ to }) => to >= wanted) ?? blocks.at(-1));
    const block = required(nearest, 'recorded position');
    const target = Math.max(block.from, Math.min(block.to, wanted));
    blamingTheGame(this.name, () => {
      const isLoaded = this.loaded?.block === block;
      if (!this.loaded || !isLoaded) this.loaded = { block, ...block.readFrames() };
      const { keyframe, bookmark } = this.loaded;
      if (!isLoaded || target < this.position) {
        const start = bookmark && bookmark.at <= target ? bookmark : { at: block.from, keyframe };
        Object.assign(this, JSON.parse(start.keyframe) as Keyframe);
        this.position = start.at;
      }
      while (this.position < target) {
        if (isBack && isLoaded && this.position === target - BOOKMARK_DISTANCE) {
          const { frame, chronicle, position: at } = this;
          this.loaded.bookmark = { at, keyframe: JSON.stringify({ frame, chronicle }) };
        }
        const index = ++this.position - block.from;
        applyChange(this.frame, required(this.loaded.changes[index - 1], 'change'));
        // The chronicle may keep a foe as it was seen, and the frame will change.
        const view = seenView(this.frame, block.steps[index]?.events ?? []);
        view.entities = view.entities.map((it) => (it.foe ? copyOf(it) : it));
        addToChronicle(this.chronicle, view);
      }
    });
  }

  /** A copy of the position, for `recordedRun`. */
  recorded(): RecordedPosition {
    const { setup, content } = this.rules;
    return { setup, content, frame: copyOf(this.frame), chronicle: this.wholeChronicle() };
  }

  /** A fresh run that goes on from here under today's rules, and what that has changed in it. */
  resumed(): { run: Run; notes: string[] } {
    const { setup, content } = this.rules;
    return blamingTheGame(this.name, () => {
      const upgraded = upgradeRun({
        setup,
        content,
        state: stateOf(this.frame, this.wholeChronicle()),
      });
      if (this.hasTodaysRules)
        upgraded.run.view.events = this.record.step(this.position)?.events ?? [];
      return upgraded;
    });
  }

  private wholeChronicle(): Chronicle {
    const chronicle = copyOf({ ...this.chronicle, entries: [] });
    return { ...chronicle, entries: this.record.entriesUpTo(this.position) };
  }
}
