import { required } from '../../core/required';
import type { CreatureDef, ItemDef } from '../../engine/defs/kinds';
import type { CarriedItem } from '../../engine/events';
import type { KnownRun } from '../../run/run';
import { costOfKit, totalOf } from './estimate';

/** To take an item, drop these first. */
export type Trade = readonly CarriedItem[];

const WORTH_HAVING = 1e-4;

/** Decides which items are worth taking, and in place of what. */
export class Kit {
  readonly race: CreatureDef;
  items: ItemDef[] = [];
  private carried: readonly CarriedItem[] = [];
  private readonly trades = new Map<string, Trade | undefined>();

  constructor(private readonly run: KnownRun) {
    this.race = required(run.content.creatures[run.view.player.kind], 'race');
  }

  /** Call before each decision. Returns whether the kit has changed. */
  update(): boolean {
    const { inventory } = this.run.view.player;
    if (inventory.length === this.carried.length) return false;
    this.carried = inventory;
    this.items = this.defs(inventory);
    this.trades.clear();
    return true;
  }

  /** Undefined if no trade for this kind would improve the kit. */
  tradeFor(kind: string): Trade | undefined {
    if (!this.trades.has(kind)) this.trades.set(kind, this.bestTrade(kind));
    return this.trades.get(kind);
  }

  private defs(items: readonly { kind: string }[]): ItemDef[] {
    return items.flatMap(({ kind }) => this.run.content.items[kind] ?? []);
  }

  private stacks({ category }: ItemDef): boolean {
    return this.run.content.rules.stackingCategories?.includes(category) ?? false;
  }

  private canCarry(items: readonly ItemDef[]): boolean {
    const weight = items.reduce((sum, item) => sum + (item.weight ?? 0), 0);
    const categories = items.filter((item) => !this.stacks(item)).map((item) => item.category);
    return (
      new Set(categories).size === categories.length &&
      weight <= (this.race.strength ?? Infinity) + totalOf(items, 'strength')
    );
  }

  private bestTrade(kind: string): Trade | undefined {
    const { content } = this.run;
    const item = content.items[kind];
    if (!item) return undefined;
    const gear = this.carried.filter((it) => !this.defs([it]).some((def) => this.stacks(def)));
    const pairs = gear.flatMap((first, index) => gear.slice(index + 1).map((it) => [first, it]));
    let least = costOfKit(content, this.race, this.items) - WORTH_HAVING;
    let found: Trade | undefined;
    for (const trade of [[], ...gear.map((it) => [it]), ...pairs]) {
      const items = [...this.defs(this.carried.filter((it) => !trade.includes(it))), item];
      const cost = this.canCarry(items) ? costOfKit(content, this.race, items) : Infinity;
      if (cost < least) [found, least] = [trade, cost - WORTH_HAVING];
    }
    return found;
  }
}
