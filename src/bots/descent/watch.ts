import { BoundedCache } from '../../core/bounded-cache';
import type { Point } from '../../core/grid';
import type { EntityView, Odds } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { Foe } from './foe';

/** Turns for which a foe that has left sight is taken to be where it was. */
const MEMORY = 1;

/** Keeps track of the foes on one floor, and of how long it is since a fight got anywhere. */
export class Watch {
  foes: Foe[] = [];
  /** The square that each foe's announced attack was aimed at. */
  readonly aims = new Map<number, Point>();
  private lastProgress: number;
  private readonly seen = new Map<number, { view: EntityView; odds: Odds; turn: number }>();
  private readonly odds = new BoundedCache<Odds>(256);

  constructor(private readonly run: KnownRun) {
    this.lastProgress = run.view.turn;
  }

  /** Turns spent near foes with no harm done to any. */
  get impatience(): number {
    return this.run.view.turn - this.lastProgress;
  }

  /** Call once for each view. */
  observe(): void {
    const { run, seen } = this;
    const { entities, events, player, turn } = run.view;
    for (const event of events) {
      if (event.type === 'fell') seen.delete(event.who.id);
      if (event.type === 'announced') this.aims.set(event.who.id, player);
      if (event.type === 'health' && event.who.id !== player.id && event.change < 0)
        this.lastProgress = turn;
    }
    const inSight = entities.filter(({ foe }) => foe);
    for (const view of inSight) seen.set(view.id, { view, odds: this.oddsOf(view), turn });
    for (const [id, { view, turn: when }] of seen) {
      const isGone =
        !inSight.includes(view) && (turn - when > MEMORY || run.map.inSight(view.x, view.y));
      if (isGone) seen.delete(id);
    }
    this.foes = [...seen.values()].map(
      ({ view, odds }) => new Foe(run, view, odds, inSight.includes(view)),
    );
    // It fades, so that stepping in and out of sight cannot go on for ever.
    if (this.foes.length === 0) this.lastProgress = Math.min(turn, this.lastProgress + 0.75);
  }

  private oddsOf({ id, kind, stunned, unaware, grounded, announced }: EntityView): Odds {
    const { phase, player } = this.run.view;
    const gear = player.inventory.map((item) => item.id).join();
    const key = [
      kind,
      stunned,
      unaware,
      grounded,
      announced,
      phase,
      player.mist,
      player.attack,
      gear,
    ].join();
    return this.odds.get(key, () => this.run.odds(id, false) as Odds);
  }
}
