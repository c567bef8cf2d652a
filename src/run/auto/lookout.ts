import { isStairs } from '../../engine/defs/content';
import type { EntityView, View } from '../../engine/view';
import { alarmBetween, knownThings, roams, winsAt } from '../forecast';
import { isTorchRevived } from '../forecast/torch';
import type { KnownRun } from '../run';
import { lostFoes } from '../state/memory';
import { INTERRUPTED, type Stop } from './autopilot';
import { SoundTracker } from './sounds';

/** Watches a run from step to step for anything that the player has to decide about. */
export class Lookout {
  private last: View;
  /** The things that are no news, even when they come back into sight. */
  private readonly familiar: Set<number>;
  private readonly familiarKinds: Set<string>;
  private readonly sounds: SoundTracker;

  /** The `recalled` foes were met earlier, and are no news while they stay unaware. */
  constructor(
    private readonly run: KnownRun,
    private readonly recalled: readonly EntityView[] = [],
  ) {
    this.last = run.view;
    const lost = lostFoes(run.chronicle.memory, run.view).map(({ foe }) => foe);
    const known = [...knownThings(run), ...lost];
    this.familiar = new Set(known.map(({ id }) => id));
    this.familiarKinds = new Set(known.map(({ kind }) => kind));
    this.sounds = new SoundTracker(run);
  }

  news(): Stop | undefined {
    const { run, last: before } = this;
    const view = (this.last = run.view);
    if (view.status !== 'playing') return INTERRUPTED;
    if (view === before) return undefined;
    if (view.map !== before.map || view.choices.length > 0) return INTERRUPTED;

    const alarm = alarmBetween(run, before, (it) => this.isNews(it));
    if (alarm) return alarm;
    const lastLight = run.content.rules.fuel?.radii.at(-1)?.radius ?? 0;
    const hasGuttered = view.events.some((it) => it.type === 'guttered' && it.radius <= lastLight);
    if (hasGuttered || isTorchRevived(run)) return INTERRUPTED;
    const thing = view.entities.find((it) => this.isNews(it));
    if (thing) return { stop: thing.foe ? 'foe' : 'found', kind: thing.kind };
    return this.sounds.news();
  }

  /** Traps are walked round and items are walked to, so only foes and ways out are news. */
  private isNews(thing: EntityView): boolean {
    const { run } = this;
    if (this.familiar.has(thing.id)) return false;
    if (roams(run.content, thing))
      return !thing.unaware || !this.recalled.some(({ id }) => id === thing.id);
    const matters = thing.foe === true || isStairs(run.content, thing.kind) || winsAt(run, thing);
    return matters && !this.familiarKinds.has(thing.kind);
  }
}
