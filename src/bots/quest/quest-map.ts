import { type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { WalkMap } from '../walk-map';

/** Quest's board, with all that has been seen on it. Nothing there moves of itself. */
export class QuestMap extends WalkMap {
  readonly things = new Map<number, EntityView>();
  private goal: Point | undefined;
  private explored = false;

  constructor(run: KnownRun) {
    super(run);
    for (const thing of run.map.remembered()) this.things.set(this.cell(thing), thing);
  }

  /** Call before each decision. Returns what the player is standing on. */
  look(): EntityView | undefined {
    const { entities, player } = this.run.view;
    // Only what is underfoot can have gone.
    this.things.delete(this.cell(player));
    for (const thing of entities) this.things.set(this.cell(thing), thing);
    return this.things.get(this.cell(player));
  }

  /** A step towards the nearest thing that is wanted or unknown. It keeps to one goal until it gets there. */
  seek(isWanted: (thing: EntityView) => boolean): Action | undefined {
    const { player } = this.run.view;
    const isGoal = (point: Point): boolean => {
      const thing = this.things.get(this.cell(point));
      if (thing) return isWanted(thing) && !samePoint(point, player);
      return !this.explored && this.isUnknown(point);
    };
    let dir = this.goal && isGoal(this.goal) ? this.stepTowards([this.goal]) : undefined;
    if (!dir) {
      this.goal = this.nearest(isGoal);
      dir = this.goal && this.stepTowards([this.goal]);
    }
    if (!dir) this.explored = true;
    return dir && { type: 'move', dir };
  }
}
