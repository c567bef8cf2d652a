import { samePoint, taxiDistance } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { ItemDef } from '../../engine/defs/kinds';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { best } from '../bot';
import { ratingsWith, costOfFight, exchangesIn, HOPELESS, totalOf } from './estimate';
import { QuestMap } from './quest-map';

/** Gold a command that is as good as walking on into the unknown. */
const LEAST_RATE = 0.25;
/** A fight is left when the chance of losing it passes this. */
const MOST_RISK = 0.1;
const HEALTH_WEIGHT = 0.5;
/** What a foe typically costs in steps to reach. */
const STEPS_BETWEEN_FOES = 4;

/** Against the clock: goes for whatever pays most gold a command, with health spread over the time left. */
export class TimedQuester {
  private readonly questMap: QuestMap;
  private readonly avoided = new Set<number>();
  private readonly kitRates = new Map<string, number>();

  constructor(private readonly run: KnownRun) {
    this.questMap = new QuestMap(run);
  }

  choose(): Action {
    const { questMap, run } = this;
    const here = questMap.look();
    const goal = best(questMap.things.values(), (thing) => this.rateOf(thing));
    if (!goal || this.rateOf(goal) < LEAST_RATE)
      return questMap.seek(() => false) ?? { type: 'exit' };
    let action: Action | undefined;
    if (!samePoint(goal, run.view.player)) {
      const dir = questMap.stepTowards([goal]);
      action = dir && { type: 'move', dir };
    } else if (!here?.foe) action = { type: 'pickup' };
    else if ((run.odds(here.id)?.lose ?? 1) <= MOST_RISK)
      action = { type: 'attack', target: here.id };
    if (action && !run.refusal(action)) return action;
    this.avoided.add(goal.id);
    return this.choose();
  }

  /** Gold a command from going there now. An item's gold comes from the fights still to be had. */
  private rateOf(thing: EntityView): number {
    if (this.avoided.has(thing.id)) return 0;
    const { map, player, turnsLeft = 0 } = this.run.view;
    const steps = taxiDistance(map, player, thing);
    const kit = player.inventory.map(({ kind }) => kind);
    if (thing.foe) return this.fightRate(thing, kit, steps, steps);
    const { items, rules } = this.run.content;
    const category = items[thing.kind]?.category ?? '';
    const hasRival = kit.some((kind) => items[kind]?.category === category);
    if (hasRival && !rules.stackingCategories?.includes(category)) return 0;
    const gain = this.kitRate([...kit, thing.kind]) - this.kitRate(kit);
    return (gain * (turnsLeft - steps)) / (steps + 1) / 4;
  }

  /** The rate to be expected of a kit, against the better half of the races. */
  private kitRate(kit: string[]): number {
    const key = `${this.run.view.turn} ${kit.join()}`;
    let rate = this.kitRates.get(key);
    if (rate === undefined) {
      const rates = Object.entries(this.run.content.creatures)
        .map(([kind, { health }]) => this.fightRate({ kind, health }, kit, STEPS_BETWEEN_FOES))
        .sort((a, b) => b - a);
      const better = rates.slice(0, Math.ceil(rates.length / 2));
      rate = better.reduce((sum, one) => sum + one, 0) / better.length;
      this.kitRates.set(key, rate);
    }
    return rate;
  }

  /** A point of health counts as its share of the commands left. With no `arrival`, it is by day. */
  private fightRate(
    { kind, health = 1, carrying = [] }: Pick<EntityView, 'kind' | 'health' | 'carrying'>,
    kit: string[],
    steps: number,
    arrival?: number,
  ): number {
    const { content, view } = this.run;
    const { player, turnsLeft = 0, phaseEndsIn = Infinity } = view;
    const [race, def] = [content.creatures[player.kind], content.creatures[kind]];
    if (!race || !def) return 0;
    const defs = (kinds: string[]): ItemDef[] => kinds.flatMap((it) => content.items[it] ?? []);
    const swaps =
      Math.floor(((arrival ?? 0) - phaseEndsIn) / (content.rules.clock?.turns ?? 1)) + 1;
    const phase =
      arrival === undefined || (view.phase === 'day') === (swaps % 2 === 0) ? 'day' : 'night';
    const [us, foe] = [
      ratingsWith(race, defs(kit), phase),
      ratingsWith(def, defs(carrying), phase),
    ];
    const [cost, exchanges] = [costOfFight(us, foe, health), exchangesIn(us, foe, health)];
    const spare =
      (player.health ?? 1) + totalOf(defs(kit.slice(player.inventory.length)), 'health');
    if (cost >= Math.min(HOPELESS, spare) || steps + exchanges > turnsLeft + 1) return 0;
    return (foe?.defence ?? 0) / (steps + exchanges + (HEALTH_WEIGHT * cost * turnsLeft) / spare);
  }
}
