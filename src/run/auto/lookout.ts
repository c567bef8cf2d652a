import { distance } from '../../core/grid';
import type { EntityView, View } from '../../engine/view';
import { alarmBetween, isDangerous, isScenery, knownThings } from '../forecast';
import type { KnownRun } from '../run';
import { lostFoes } from '../state/memory';
import type { Stop } from './autopilot';

const SOUNDS: readonly string[] = ['laugh', 'sound'];

/** Watches a run from step to step for anything that the player would want to stop for. */
export class Lookout {
  private last: View;
  /** The things that are no news, even when they come back into sight. */
  private readonly familiar: Set<number>;

  /** A harmless thing that comes into sight further off than `noticeWithin` is let pass. */
  constructor(
    private readonly run: KnownRun,
    private readonly noticeWithin = Infinity,
    private readonly heeds?: (thing: EntityView) => boolean,
  ) {
    this.last = run.view;
    const lost = lostFoes(run.chronicle.memory, run.view).map(({ foe }) => foe);
    this.familiar = new Set([...knownThings(run), ...lost].map(({ id }) => id));
  }

  news(): Stop | undefined {
    const { run, last: before, familiar } = this;
    const view = (this.last = run.view);
    if (view.status !== 'playing') return { stop: 'over' };
    if (view === before) return undefined;
    if (view.map !== before.map || view.choices.length > 0) return { stop: 'interrupted' };

    const isNew = ({ id }: EntityView): boolean => !familiar.has(id);
    const alarm = alarmBetween(run, before, isNew);
    if (alarm) return alarm;
    if (view.events.some(({ type }) => type === 'guttered')) return { stop: 'guttered' };
    const fresh = view.entities.filter(isNew);
    for (const { id } of fresh) familiar.add(id);
    const thing = fresh.find((it) => this.matters(it));
    if (thing) return { stop: thing.foe ? 'foe' : 'found', kind: thing.kind };
    return view.events.some(({ type }) => SOUNDS.includes(type)) ? { stop: 'sound' } : undefined;
  }

  private matters(thing: EntityView): boolean {
    const { content, view } = this.run;
    if (isDangerous(content, thing) || this.heeds?.(thing)) return true;
    return (
      !isScenery(content, thing.kind) && distance(view.map, view.player, thing) <= this.noticeWithin
    );
  }
}
