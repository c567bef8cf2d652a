import { distance, type Point } from '../../core/grid';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../../run/run';

export interface Bug extends Point {
  readonly id: number;
  readonly stunned: boolean;
  readonly grounded: boolean;
  /** How likely it is to be a smart one. */
  readonly smart: number;
}

/** How much likelier a smart bug is than a stupid one to charge on a turn, and to stay back. */
const CHARGED = 6;
const DID_NOT_CHARGE = 0.28;

/** Keeps track of the bugs: where they were last seen, and which of them behave as smart ones do. */
export class BugTracker {
  /** The bugs whose squares are known for this turn, in sight or not. */
  readonly bugs = new Map<number, Bug>();
  /** Where a bug was when it slipped out of sight. */
  private lastSeenAt: Point | undefined;
  smartLeft: number;
  turnsSinceKill = 0;
  private readonly evidence = new Map<number, number>();
  private turn: number;

  constructor(private readonly run: KnownRun) {
    this.smartLeft = Number(run.setup.options.smart);
    this.turn = run.view.turn;
  }

  /** Call after every action. `stood` is where the player was when the bugs began their turn. */
  update(stood: Point): void {
    const { entities, events, turn } = this.run.view;
    for (const event of events) {
      if (event.type !== 'fell') continue;
      this.bugs.delete(event.who.id);
      this.evidence.delete(event.who.id);
      this.turnsSinceKill = 0;
      if (this.hunts(event.who.kind)) this.smartLeft = Math.max(0, this.smartLeft - 1);
    }
    if (turn !== this.turn) {
      for (const entity of entities) if (turn === this.turn + 1) this.updateEvidence(entity, stood);
      this.lastSeenAt = [...this.bugs.values()][0] ?? this.lastSeenAt;
      this.bugs.clear();
      this.turnsSinceKill += turn - this.turn;
      this.turn = turn;
    }
    for (const entity of entities) {
      if (!entity.foe) continue;
      const { id, x, y, stunned = false, grounded = false } = entity;
      this.bugs.set(id, { id, x, y, stunned, grounded, smart: this.chanceSmart(entity) });
    }
  }

  /** The bugs, or else the spot where the last one was seen, until the hunter has looked there. */
  quarry(): Point[] {
    const { map, player } = this.run.view;
    if (this.bugs.size > 0) return [...this.bugs.values()];
    if (this.lastSeenAt && distance(map, player, this.lastSeenAt) <= 1) this.lastSeenAt = undefined;
    return this.lastSeenAt ? [this.lastSeenAt] : [];
  }

  private hunts(kind: string): boolean {
    return this.run.content.creatures[kind]?.behaviour?.some((it) => it.do === 'hunt') ?? false;
  }

  private updateEvidence(now: EntityView, stood: Point): void {
    const { map } = this.run.view;
    const before = this.bugs.get(now.id);
    if (!before || before.stunned) return;
    const gap = distance(map, before, stood);
    if (gap <= 2) return;
    const charged = distance(map, now, stood) <= Math.max(2, gap - 2);
    const odds = (this.evidence.get(now.id) ?? 1) * (charged ? CHARGED : DID_NOT_CHARGE);
    this.evidence.set(now.id, Math.min(odds, 1e6));
  }

  private chanceSmart({ id, kind }: EntityView): number {
    const { content, view } = this.run;
    if (content.creatures[kind]?.behaviour) return this.hunts(kind) ? 1 : 0;
    const stupidLeft = Math.max(0, (view.foesLeft ?? 0) - this.smartLeft);
    const weight = this.smartLeft * (this.evidence.get(id) ?? 1);
    return stupidLeft === 0 ? 1 : weight / (weight + stupidLeft);
  }
}
