import { distance } from '../../core/grid';

import type { EntityView, View } from '../../engine/view';
import type { KnownRun } from '../run';
import type { Stop } from './autopilot';
import { alarmBetween, isDangerous, isScenery, roams } from '../forecast';

const SOUNDS: readonly string[] = ['laugh', 'sound'];

/** Watches a run from step to step for anything that the player would want to stop for. */
export class Lookout {
  private last: View;
  /** The things that cannot move and are no news, even when they come back into sight. */
  private readonly familiar: Set<number>;

  /** A harmless thing that comes into sight further off than `noticeWithin` is let pass. */
  constructor(
    private readonly run: KnownRun,
    private readonly noticeWithin = Infinity,
  ) {
    this.last = run.view;
    const known = [...run.view.entities, ...run.map.remembered()];
    this.familiar = new Set(known.flatMap((thing) => (roams(run.content, thing) ? [] : thing.id)));
  }

  news(): Stop | undefined {
    const [before, { view, content }] = [this.last, this.run];
    this.last = view;
    if (view.status !== 'playing') return { stop: 'over' };
    if (view === before) return undefined;
    if (view.map !== before.map || view.choices.length > 0) return { stop: 'interrupted' };

    const movers = (of: View): View => ({
      ...of,
      entities: of.entities.filter((thing) => roams(content, thing)),
    });
    const alarm = alarmBetween({ content, view: movers(view) }, movers(before));
    if (alarm) return alarm;
    const fresh = view.entities.filter((it) => !roams(content, it) && !this.familiar.has(it.id));
    for (const { id } of fresh) this.familiar.add(id);
    const thing = fresh.find((it) => this.matters(it));
    if (thing) return { stop: thing.foe ? 'foe' : 'found', kind: thing.kind };
    return view.events.some(({ type }) => SOUNDS.includes(type)) ? { stop: 'sound' } : undefined;
  }

  private matters(thing: EntityView): boolean {
    const { content, view } = this.run;
    if (isDangerous(content, thing)) return true;
    return (
      !isScenery(content, thing.kind) && distance(view.map, view.player, thing) <= this.noticeWithin
    );
  }
}
