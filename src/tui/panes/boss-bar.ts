import { isStageDue } from '../../engine/defs/behaviour';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import type { App } from '../kit/app';
import { bold } from '../kit/terminal/style';
import { spansWidth } from '../../presenter/text';
import { gauge } from '../kit/widgets/charts';
import { type Element, text } from '../kit/widgets/elements';
import { capitalised, kindName } from '../../presenter/words';
import { glyphOf, type Row, type Scene, span } from '../kit/rows';

/** The boss of this floor as last seen, from when it is met until it falls. */
export class BossWatch {
  boss?: EntityView;
  private seen?: { run: KnownRun; floor?: number; actions: number };

  follow(run: KnownRun): void {
    const { view, content, chronicle } = run;
    const floor = view.floor?.camp ? undefined : view.floor?.number;
    const since = this.seen?.actions ?? 0;
    if (this.seen?.run !== run || this.seen.floor !== floor || chronicle.actions < since)
      this.boss = undefined;
    this.seen = { run, floor, actions: chronicle.actions };
    const { id } = this.boss ?? {};
    const hasFallen =
      id !== undefined &&
      chronicle.entries
        .slice(chronicle.entries.findLastIndex(({ action }) => action <= since) + 1)
        .some(({ events }) => events.some((it) => it.type === 'fell' && it.who.id === id));
    const inSight = view.entities.find(({ kind }) => content.creatures[kind]?.boss);
    this.boss = inSight ?? (hasFallen ? undefined : this.boss);
  }
}

function bossRow(
  { run: { content }, theme }: Scene,
  boss: EntityView,
): Required<Pick<Row, 'left' | 'right'>> {
  const { kind, health = 0, maxHealth = 0 } = boss;
  const stages = content.creatures[kind]?.stages ?? [];
  const begun = stages.filter((it) => isStageDue(it, health, maxHealth)).length;
  const figure = `${health}/${maxHealth}`.padStart(2 * String(maxHealth).length + 1);
  return {
    left: [
      glyphOf(content, theme, kind),
      span(` ${capitalised(kindName(content, kind))}`, theme.bright),
    ],
    right: [
      span(figure, bold(theme.bad)),
      span(stages.length > 0 ? ` phase ${begun + 1}/${stages.length + 1}` : '', theme.warning),
    ],
  };
}

/** The top row of `parent`, while there is a boss: its name, its health and its phase. */
export function bossBar(app: App, parent: Element, watch: BossWatch, scene: () => Scene): void {
  let margins = { left: 0, right: 0 };
  const row = text(
    parent,
    () => watch.boss && { left: 1, right: 1, height: 1 },
    () => {
      const shown = bossRow(scene(), watch.boss as EntityView);
      margins = { left: spansWidth(shown.left) + 1, right: spansWidth(shown.right) + 1 };
      return [shown];
    },
  );
  gauge(
    row,
    () => margins,
    () => ({
      fraction: (watch.boss?.health ?? 0) / (watch.boss?.maxHealth ?? 1),
      filled: app.theme.bad,
      empty: app.theme.border,
    }),
  );
}
