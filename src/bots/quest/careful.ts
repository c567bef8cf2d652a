import { type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { Phase } from '../../engine/defs/rules';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { ratingsWith, costOfFight, HOPELESS } from './estimate';
import { Kit } from './kit';
import { QuestMap } from './quest-map';

/** A fight that costs no more health than this is taken on the way, before the kit is complete. */
const FREE = 0.5;
/** Fights that cost up to this many times the cheapest are taken in the order that they come. */
const NEARLY = 1.3;
/** Looking round is the way to let a turn pass. */
const PASS: Action = { type: 'look' };

/** Gathers the best kit, then takes the cheapest fights first, each in the phase that suits it. */
export class CarefulQuester {
  private readonly questMap: QuestMap;
  private readonly kit: Kit;
  private readonly costs = new Map<string, Record<Phase, number>>();
  private budget = FREE;
  /** The item that it is making room for, and the ids to drop. */
  private errand: { item: EntityView; drop: number[] } | undefined;
  private readonly refused = new Set<number>();

  constructor(private readonly run: KnownRun) {
    this.questMap = new QuestMap(run);
    this.kit = new Kit(run);
  }

  choose(): Action {
    const here = this.questMap.look();
    if (this.kit.update()) this.costs.clear();
    if (here && !this.errand && this.isWanted(here)) {
      if (here.foe) return this.fight(here);
      this.errand = { item: here, drop: this.kit.tradeFor(here.kind)?.map(({ id }) => id) ?? [] };
    }
    if (this.errand) return this.runErrand(this.errand.item, this.errand.drop, here);
    const step = this.questMap.seek((thing) => this.isWanted(thing));
    if (step) return step;
    return this.raiseBudget() ? this.choose() : { type: 'exit' };
  }

  private isWanted(thing: EntityView): boolean {
    if (thing.foe) return this.leastCost(thing) <= this.budget;
    return !this.refused.has(thing.id) && this.kit.tradeFor(thing.kind) !== undefined;
  }

  private costsOf({ kind, health = 1, carrying = [] }: EntityView): Record<Phase, number> {
    const key = `${kind} ${health} ${carrying.join()}`;
    let costs = this.costs.get(key);
    if (!costs) {
      const { creatures, items } = this.run.content;
      const theirs = carrying.flatMap((item) => items[item] ?? []);
      const def = creatures[kind];
      const costIn = (phase: Phase): number =>
        costOfFight(
          ratingsWith(this.kit.race, this.kit.items, phase),
          def && ratingsWith(def, theirs, phase),
          health,
        );
      this.costs.set(key, (costs = { day: costIn('day'), night: costIn('night') }));
    }
    return costs;
  }

  private leastCost(foe: EntityView): number {
    const { day, night } = this.costsOf(foe);
    return Math.min(day, night);
  }

  private fight(foe: EntityView): Action {
    const isGoodTime = this.costsOf(foe)[this.run.view.phase] <= this.leastCost(foe) + 1e-9;
    return isGoodTime ? { type: 'attack', target: foe.id } : PASS;
  }

  /** Once nothing is left within the budget, the next cheapest fights come within it. */
  private raiseBudget(): boolean {
    let cheapest = HOPELESS;
    for (const thing of this.questMap.things.values()) {
      const cost = thing.foe ? this.leastCost(thing) : HOPELESS;
      if (cost > this.budget) cheapest = Math.min(cheapest, cost);
    }
    this.budget = Math.min(cheapest * NEARLY, HOPELESS - 1e-6);
    return cheapest < HOPELESS;
  }

  /** Things can be dropped only on a bare square, so a trade means a short walk. */
  private runErrand(item: EntityView, drop: number[], here: EntityView | undefined): Action {
    const { questMap, run } = this;
    const [next] = drop;
    const isThere = next === undefined ? samePoint(run.view.player, item) : here === undefined;
    let action: Action | undefined;
    if (isThere) {
      action = next === undefined ? { type: 'pickup' } : { type: 'drop', item: next };
      if (drop.shift() === undefined) this.errand = undefined;
    } else {
      const isBare = (_: Point, cell: number): boolean => !questMap.things.has(cell);
      const goal = next === undefined ? item : questMap.nearest(isBare);
      const dir = goal && questMap.stepTowards([goal]);
      action = dir && { type: 'move', dir };
    }
    if (action && !run.refusal(action)) return action;
    this.refused.add(item.id);
    this.errand = undefined;
    return this.choose();
  }
}
