import { distance } from '../../core/grid';
import { isStairs } from '../../engine/defs/content';
import type { EntityView, View } from '../../engine/view';
import { alarmBetween, isDangerous, isScenery, knownThings, roams } from '../forecast';
import { isTorchRevived } from '../forecast/torch';
import type { KnownRun } from '../run';
import { lostFoes } from '../state/memory';
import type { Stop } from './autopilot';
import { Ears } from './sounds';

const SOUNDS: readonly string[] = ['laugh', 'sound'];

/** Where floors are large and full, a walk stops only for what there is something to decide about. */
export const isBrisk = ({ content }: KnownRun): boolean => content.materials !== undefined;

export interface Attention {
  /** A harmless thing that comes into sight further off than this is let pass. */
  noticeWithin?: number;
  /** Foes met earlier, which are no news while they stay unaware. */
  recalled?: readonly EntityView[];
}

/** Watches a run from step to step for anything that the player would want to stop for. */
export class Lookout {
  private last: View;
  /** The things that are no news, even when they come back into sight. */
  private readonly familiar: Set<number>;
  private readonly familiarKinds: Set<string>;
  private readonly ears?: Ears;

  constructor(
    private readonly run: KnownRun,
    private readonly attention: Attention = {},
  ) {
    this.last = run.view;
    const lost = lostFoes(run.chronicle.memory, run.view).map(({ foe }) => foe);
    const known = [...knownThings(run), ...lost];
    this.familiar = new Set(known.map(({ id }) => id));
    this.familiarKinds = new Set(known.map(({ kind }) => kind));
    if (isBrisk(run)) this.ears = new Ears(run);
  }

  news(): Stop | undefined {
    const { run, last: before, familiar, ears } = this;
    const view = (this.last = run.view);
    if (view.status !== 'playing') return { stop: 'over' };
    if (view === before) return undefined;
    if (view.map !== before.map || view.choices.length > 0) return { stop: 'interrupted' };

    const isNew = (it: EntityView): boolean => !familiar.has(it.id) && !this.isRoutine(it);
    const alarm = alarmBetween(run, before, isNew);
    if (alarm) return alarm;
    const lastLight = run.content.rules.fuel?.radii.at(-1)?.radius ?? 0;
    if (view.events.some((it) => it.type === 'guttered' && it.radius <= lastLight))
      return { stop: 'guttered' };
    if (isTorchRevived(run)) return { stop: 'interrupted' };
    const fresh = view.entities.filter(isNew);
    for (const { id } of fresh) familiar.add(id);
    const thing = fresh.find((it) => this.matters(it));
    if (thing) return { stop: thing.foe ? 'foe' : 'found', kind: thing.kind };
    if (ears) return ears.news();
    return view.events.some(({ type }) => SOUNDS.includes(type)) ? { stop: 'sound' } : undefined;
  }

  /** A trap is walked round, one egg is like another, and a sleeper has been weighed already. */
  private isRoutine(thing: EntityView): boolean {
    const { run } = this;
    if (!isBrisk(run)) return false;
    if (!thing.foe) return !isStairs(run.content, thing.kind) || this.familiarKinds.has(thing.kind);
    if (!roams(run.content, thing)) return this.familiarKinds.has(thing.kind);
    return !!thing.unaware && !!this.attention.recalled?.some(({ id }) => id === thing.id);
  }

  private matters(thing: EntityView): boolean {
    const { content, view } = this.run;
    if (isBrisk(this.run) || isDangerous(content, thing)) return true;
    const { noticeWithin = Infinity } = this.attention;
    return (
      !isScenery(content, thing.kind) && distance(view.map, view.player, thing) <= noticeWithin
    );
  }
}
