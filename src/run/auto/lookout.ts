import type { EntityView, View } from '../../engine/view';
import type { RunWindow } from '../run';
import type { Stop } from './autopilot';
import { alarmBetween, takesTurns } from './danger';

const SOUNDS: readonly string[] = ['laugh', 'sound'];

/** Watches a run from step to step for anything that the player would want to stop for. */
export class Lookout {
  private last: View;
  /** The things that cannot move and are no news, even when they come back into sight. */
  private readonly familiar: Set<number>;

  constructor(private readonly run: RunWindow) {
    this.last = run.view;
    const known = [...run.view.entities, ...run.map.remembered()];
    this.familiar = new Set(known.flatMap((thing) => (takesTurns(thing) ? [] : thing.id)));
  }

  news(): Stop | undefined {
    const [before, { view, content }] = [this.last, this.run];
    this.last = view;
    if (view.status !== 'playing') return { stop: 'over' };
    if (view === before) return undefined;
    if (view.map !== before.map || view.choices.length > 0) return { stop: 'interrupted' };

    const movers = (of: View): View => ({ ...of, entities: of.entities.filter(takesTurns) });
    const alarm = alarmBetween(content, movers(before), movers(view));
    if (alarm) return alarm;
    const isNews = (thing: EntityView): boolean =>
      !takesTurns(thing) && !this.familiar.has(thing.id);
    const thing = view.entities.find(isNews);
    if (thing) return { stop: thing.foe ? 'foe' : 'found', kind: thing.kind };
    return view.events.some(({ type }) => SOUNDS.includes(type)) ? { stop: 'sound' } : undefined;
  }
}
