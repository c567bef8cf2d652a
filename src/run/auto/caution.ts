/** Where a careful walker may set foot and end a turn, given all the foes that they know of. */
import { directionsFor, neighbour, offsetBetween, OFFSETS, type Point } from '../../core/grid';
import { entry } from '../../engine/defs/content';
import type { Sound } from '../../engine/events';
import { type Hazard, hazardsAt, Reach, takesTurns, thingsAt, winsAt } from '../forecast';
import { onlyHolds } from '../forecast/hazards';
import { type Known, roams } from '../forecast/things';
import type { KnownRun } from '../run';
import { lostFoes } from '../state/memory';
import type { Stop } from './autopilot';
import { blocksSquare } from './route';
import { isDim, roamersBehind } from './sounds';

export function stopFor({ content }: Known, { source, cause }: Hazard): Stop {
  if (source === 'thing') return { stop: 'danger', kind: cause };
  if (source === 'mark')
    return cause === content.rules.fire ? { stop: 'catching' } : { stop: 'marked', kind: cause };
  return { stop: entry(content.materials, cause)?.volatile ? 'volatile' : 'ground', kind: cause };
}

/** Good for one view. */
export class Caution {
  /** Of the foes in sight, and those that left it since they last moved. */
  readonly placed: Reach[];
  /** Of those that have had a turn out of sight. */
  private readonly lurking: Reach[];

  constructor(private readonly run: KnownRun) {
    const { entities, turn } = run.view;
    const lost = lostFoes(run.chronicle.memory, run.view);
    const lostAt = (ago: number): Reach[] =>
      lost.filter((it) => turn - it.turn === ago).map(({ foe }) => new Reach(run, foe, ago));
    this.placed = [...entities.filter(takesTurns).map((foe) => new Reach(run, foe)), ...lostAt(0)];
    this.lurking = lostAt(1);
  }

  /**
   * Why not to set foot on the square at all. A web is safe with no foe about, and one that is only
   * heard is for the player to weigh: they have, if they `insist`.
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
    const reach = this.placed.find((it) => it.threatens(square));
    return reach && { stop: 'barred', kind: reach.foe.kind };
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

  private isHunted(): boolean {
    return [...this.placed, ...this.lurking].some(({ foe }) => roams(this.run.content, foe));
  }

  private roamersHeard(): Sound[] {
    const { sounds = [] } = this.run.view;
    return sounds.filter(({ sound }) => roamersBehind(this.run, sound).length > 0);
  }

  /** Whether a step could bring the player within reach of a foe that was just seen, or is heard. */
  isBlind(to: Point): boolean {
    const { map, player } = this.run.view;
    const step = offsetBetween(map, player, to);
    const isTowards = (way: Point): boolean => way.x * step.x + way.y * step.y > 0;
    return (
      (isDim(this.run) && this.roamersHeard().some(({ dir }) => isTowards(OFFSETS[dir]))) ||
      this.lurking.some((it) => it.threatens(to) && !it.threatens(player))
    );
  }
}
