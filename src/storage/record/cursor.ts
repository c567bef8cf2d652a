import { copyOf } from '../../core/plain-data';
import { required } from '../../core/required';
import type { Run } from '../../run/run';
import { gameContent, rulesId } from '../../run/setup/games';
import { record as addToChronicle, type Chronicle } from '../../run/state/chronicle';
import { type Frame, seenView, stateOf } from '../../run/state/frame';
import { upgradeRun } from '../../run/upgrade';
import type { RecordedPosition } from '../../run/view/recorded-run';
import { asGameFault } from '../formats';
import type { Block } from './block';
import type { Change, Keyframe, RulesUsed } from './record-types';
import { applyChange } from './recorder';
import type { RunRecord } from './run-record';

/** A seek leaves a bookmark this far behind, so that steps back start from there. */
const BOOKMARK_DISTANCE = 40;

type Bookmark = Keyframe & { position: number };

/** Moves through a record's positions. It only restores what was recorded, and plays nothing. */
export class RecordCursor {
  /** How many actions had been played. */
  position = 0;
  /** Its parts may change in place as the cursor moves. */
  frame!: Frame;
  private chronicle!: Chronicle;
  private loaded?: { block: Block; changes: Change[]; first: Bookmark; bookmark: Bookmark };
  /** The parts of the frame that it shares with no bookmark, and so may change. */
  private readonly own = new Set<unknown>();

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
    asGameFault(this.name, () => {
      if (this.loaded?.block !== block) {
        const { keyframe, changes } = block.readFrames();
        const first = { position: block.from, ...(JSON.parse(keyframe) as Keyframe) };
        this.loaded = { block, changes, first, bookmark: first };
        this.goTo(first);
      }
      const { changes, first, bookmark } = this.loaded;
      if (target < this.position) this.goTo(bookmark.position <= target ? bookmark : first);
      while (this.position < target) {
        if (this.position === target - BOOKMARK_DISTANCE) {
          const { position, frame, chronicle } = this;
          this.goTo((this.loaded.bookmark = { position, frame, chronicle }));
        }
        const index = ++this.position - block.from;
        this.frame = applyChange(this.frame, required(changes[index - 1], 'change'), this.own);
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
    return asGameFault(this.name, () => {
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

  private goTo({ position, frame, chronicle }: Bookmark): void {
    [this.position, this.frame, this.chronicle] = [position, frame, copyOf(chronicle)];
    this.own.clear();
  }

  private wholeChronicle(): Chronicle {
    const chronicle = copyOf({ ...this.chronicle, entries: [] });
    return { ...chronicle, entries: this.record.entriesUpTo(this.position) };
  }
}
