/**
 * The safety rule of every automatic move: never step on what hurts, and never step where the turn
 * would have to end on a mark, on harmful ground or in the reach of a known foe.
 */
import { directionsFor, neighbour, offsetBetween, OFFSETS, type Point } from '../../core/grid';
import { entry } from '../../engine/defs/content';
import type { Sound } from '../../engine/events';
import type { EntityView } from '../../engine/view';
import { type Hazard, hazardsAt, Reach, takesTurns, thingsAt, winsAt } from '../forecast';
import { onlyHolds } from '../forecast/hazards';
import { type Known, rememberedFoes, roams } from '../forecast/things';
import type { KnownRun } from '../run';
import { foesMet } from '../state/memory';
import type { Stop } from './autopilot';
import { blocksSquare } from './route';
import { isDim, roamersBehind } from './sounds';

export function stopFor({ content }: Known, { source, cause }: Hazard): Stop {
  if (source === 'thing') return { stop: 'danger', kind: cause };
  if (source === 'mark') return { stop: 'marked' };
  return { stop: entry(content.materials, cause)?.volatile ? 'volatile' : 'ground', kind: cause };
}

/** The foes met earlier on this floor that may still be where they were. */
export function recallFoes({ view, map, chronicle }: KnownRun): EntityView[] {
  const met = view.floor ? foesMet(chronicle.memory, view) : [];
  return met.map(({ foe }) => foe).filter(({ x, y }) => !map.inSight(x, y));
}

/** Judges squares for one view. */
export class Safety {
  /** The reach of each foe in sight, and of each that left sight and has not moved since. */
  readonly located: Reach[];
  /** The reach of each foe that has had one turn out of sight. */
  private readonly lurking: Reach[];

  constructor(private readonly run: KnownRun) {
    const { entities, sensed = [], turn } = run.view;
    const lost = rememberedFoes(run);
    const lostAt = (ago: number): Reach[] =>
      lost.filter((it) => turn - it.turn === ago).map(({ foe }) => new Reach(run, foe, ago));
    const inSight = [...entities, ...sensed].filter(takesTurns).map((foe) => new Reach(run, foe));
    this.located = [...inSight, ...lostAt(0)];
    this.lurking = lostAt(1);
  }

  /**
   * Why not to set foot on the square at all. A web is safe with no foe about. With one that is
   * only heard, the player is asked, and `insists` is their yes.
   */
  againstEntering(square: Point, insists = false): Stop | undefined {
    const { run } = this;
    for (const hazard of hazardsAt(run, square)) {
      if (!onlyHolds(run, hazard) || this.isHunted()) return stopFor(run, hazard);
      if (!insists && this.roamersHeard().length > 0) return { stop: 'sticky', kind: hazard.cause };
    }
    const blocker = thingsAt(run, square).find((thing) => blocksSquare(run.content, thing));
    return blocker && { stop: 'danger', kind: blocker.kind };
  }

  /** Why not to end the turn on the square. */
  againstStaying(square: Point): Stop | undefined {
    if (winsAt(this.run, square)) return undefined;
    const [hazard] = hazardsAt(this.run, square, 'staying');
    if (hazard) return stopFor(this.run, hazard);
    const reach = this.located.find((it) => it.threatens(square));
    return reach && this.stopForFoe('barred', reach.foe);
  }

  /** A foe that has just left sight still counts, and the player is told that it is the cause. */
  stopForFoe(stop: 'barred' | 'danger', { id, kind }: EntityView): Stop {
    return { stop: this.run.view.entities.some((it) => it.id === id) ? stop : 'lurking', kind };
  }

  /** Whether the player, on this square with these actions left, could still end the turn safely. */
  hasWayOut(square: Point, actions: number): boolean {
    if (!this.againstStaying(square)) return true;
    const { content, map } = this.run;
    return (
      actions > 0 &&
      directionsFor(content.rules.directions).some((direction) => {
        const to = neighbour(map.grid, square, direction);
        const tile = to && map.tile(to.x, to.y);
        if (!to || !tile || tile.blocksWalking) return false;
        return !this.againstEntering(to) && this.hasWayOut(to, actions - 1);
      })
    );
  }

  /** Whether a step could enter the reach of a foe out of sight: one seen earlier, or heard. */
  isBlindStep(to: Point): boolean {
    const { run } = this;
    const { map, player } = run.view;
    const step = offsetBetween(map, player, to);
    const isTowards = (way: Point): boolean => way.x * step.x + way.y * step.y > 0;
    return (
      (isDim(run) && this.roamersHeard().some(({ dir }) => isTowards(OFFSETS[dir]))) ||
      this.lurking.some((it) => it.threatens(to) && !it.threatens(player)) ||
      recallFoes(run).some((foe) => new Reach(run, foe).threatens(to))
    );
  }

  private isHunted(): boolean {
    return [...this.located, ...this.lurking].some(({ foe }) => roams(this.run.content, foe));
  }

  private roamersHeard(): Sound[] {
    const { sounds = [] } = this.run.view;
    return sounds.filter(({ sound }) => roamersBehind(this.run, sound).length > 0);
  }
}
