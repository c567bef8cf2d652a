import type { Distribution } from '../../engine/view';
import type { App } from '../kit/app';
import type { Style } from '../kit/terminal/style';
import { barChart } from '../kit/widgets/charts';
import type { Element, Place } from '../kit/widgets/elements';
import { chanceValue, percent, rangeText } from '../../presenter/words';

export interface DamageBar {
  /** A bar covers a range where there are more outcomes than room. */
  least: number;
  most: number;
  chance: number;
}

/** The outcomes in order of damage, in at most `room` bars. Only those that can happen get one. */
export function damageBars(distribution: Distribution, room: number): DamageBar[] {
  const outcomes = Object.entries(distribution)
    .map(([change, chance]) => ({ damage: 0 - Number(change), chance: chanceValue(chance) }))
    .sort((a, b) => a.damage - b.damage);
  for (let step = 1; ; step++) {
    const bars = new Map<number, DamageBar>();
    for (const { damage, chance } of outcomes) {
      const bin = Math.ceil(damage / step);
      const bar = bars.get(bin) ?? { least: damage, most: damage, chance: 0 };
      bars.set(bin, { ...bar, most: damage, chance: bar.chance + chance });
    }
    // No harm and harm never share a bar.
    if (bars.size <= Math.max(2, room)) return [...bars.values()];
  }
}

/** A bar for each amount of damage, as high as its chance. */
export function damageChart(
  app: App,
  parent: Element,
  place: Place,
  blow: () => { damage: Distribution; style: Style } | undefined,
): void {
  barChart(app, parent, place, ({ width }) => {
    const { damage, style = app.theme.text } = blow() ?? {};
    if (!damage) return undefined;
    const found = damageBars(damage, width >> 1);
    const pitch = width / found.length;
    const bars = found.map((bar) => ({
      value: bar.chance,
      label: rangeText([bar.least, pitch >= 8 ? bar.most : bar.least], '-'),
      caption: pitch >= 4 ? percent(bar.chance) : undefined,
      style: bar.most > 0 ? style : app.theme.border,
    }));
    return { bars, labels: app.theme.dim };
  });
}
