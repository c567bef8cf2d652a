import { type Point, samePoint } from '../../core/grid';
import type { RecentAction } from '../../engine/defs/conditions';
import type { EntityView, Odds } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { Foe } from './foe';
import { Prospects } from './stance';

/** Turns for which a foe that has left sight is taken to be where it was. */
const MEMORY = 1;
/** Turns on one floor after which it grows impatient whatever happens. */
const OVERDUE = 280;

/** Keeps track of the foes on one floor, and of how long it is since a fight got anywhere. */
export class Watch {
  foes: Foe[] = [];
  /** The square that each foe's announced attack was aimed at. */
  readonly aims = new Map<number, Point>();
  prospects!: Prospects;
  private lastProgress: number;
  private readonly arrivedAt: number;
  private did: { turn: number; deeds: RecentAction[] } = { turn: 0, deeds: [] };
  private readonly firedAt = new Map<string, number>();
  private readonly seen = new Map<number, { view: EntityView; odds: Odds; turn: number }>();

  constructor(private readonly run: KnownRun) {
    this.lastProgress = this.arrivedAt = run.view.turn;
  }

  /** Turns spent near foes with no harm done to any. */
  get impatience(): number {
    const { view } = this.run;
    // Foes hurt each other and rise again, so harm done is no sure sign of progress.
    const overdue = (view.turn - this.arrivedAt - OVERDUE) / 10;
    return Math.max(view.turn - this.lastProgress, overdue);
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
    this.recallDeeds();
    const inSight = entities.filter(({ foe }) => foe);
    for (const view of inSight)
      seen.set(view.id, { view, odds: this.run.odds(view.id, false) as Odds, turn });
    for (const [id, { view, turn: when }] of seen) {
      const isGone =
        !inSight.includes(view) && (turn - when > MEMORY || run.map.inSight(view.x, view.y));
      if (isGone) seen.delete(id);
    }
    this.foes = [...seen.values()].map(
      ({ view, odds }) => new Foe(run, view, odds, inSight.includes(view), this.prospects),
    );
    // It fades, so that stepping in and out of sight cannot go on for ever.
    if (this.foes.length === 0) this.lastProgress = Math.min(turn, this.lastProgress + 0.75);
  }

  /** What the player has done so far in this turn, since perks ask. */
  private recallDeeds(): void {
    const { events, player, turn, actionsLeft } = this.run.view;
    const deeds = this.did.turn === turn ? [...this.did.deeds] : [];
    for (const event of events) {
      if (event.type === 'triggered' && event.who.id === player.id)
        this.firedAt.set(event.source, this.did.turn);
      if (this.did.turn !== turn) continue;
      if (event.type === 'waited') deeds.push('wait');
      if (event.type === 'attack' && event.by === player.id && event.hit) deeds.push('hit');
    }
    const before = this.prospects as Prospects | undefined;
    if (this.did.turn === turn && before && !samePoint(before.now.at, player)) deeds.push('walk');
    this.did = { turn, deeds };
    const now = { at: player, flame: player.torch === true, did: deeds, actions: actionsLeft };
    this.prospects = new Prospects(this.run, now, this.firedAt);
  }
}
