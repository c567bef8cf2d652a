/** In a large terminal, the card of the foe that an attack would go for. With none, the player's. */
import type { EntityView, Odds } from '../../../engine/view';
import {
  articleBody,
  attackName,
  capitalised,
  kindName,
  nearestFirst,
  thingArticle,
  whereIs,
} from '../../../presenter/words';
import { bestTarget } from '../../../run/auto/targets';
import { takesTurns } from '../../../run/forecast';
import type { KnownRun } from '../../../run/run';
import type { App } from '../../kit/app';
import { type Row, span } from '../../kit/rows';
import { gauge } from '../../kit/widgets/charts';
import { type Element, group, type Size, text } from '../../kit/widgets/elements';
import { panel } from '../../kit/widgets/panel';
import { damageChart } from '../damage-chart';
import type { Picture } from '../picture';
import { conditionStyle } from '../status-row';
import { fittedRows } from './card-rows';

const LEAST_CHART_ROWS = 5;
const MOST_CHART_ROWS = 9;

function subjectOf(run: KnownRun): EntityView {
  const { view } = run;
  const foes = nearestFirst(
    run,
    view.entities.filter((it) => it.foe),
  );
  return bestTarget(run) ?? foes.find(takesTurns) ?? foes[0] ?? view.player;
}

export function foeCard(app: App, parent: Element, picture: Picture): void {
  let subject: EntityView;
  let odds: Odds | undefined;
  let chartRows = 0;
  let titleRoom = 0;
  /** The one attack of each side that is worth a chart. */
  const blows = (side: 'attacks' | 'threats'): Odds['attacks'] => {
    const { attacks } = picture.scene.run.content;
    const varied =
      odds?.[side].filter((it) => Object.keys(it.health).length > 1 && !attacks[it.attack]?.mist) ??
      [];
    return [varied.find((it) => it.inReach) ?? varied[0] ?? []].flat();
  };

  function rows({ width, height }: Size): Row[] {
    const { scene, forecasts } = picture;
    subject = subjectOf(scene.run);
    titleRoom = width - 2;
    // Whole-fight odds can take longer than a step should, so they follow by themselves.
    odds = subject.foe && scene.run.odds(subject.id, false);
    if (odds && subject.health !== undefined)
      odds = { ...odds, ...forecasts.soon(scene.run, subject) };
    const top = subject.health === undefined ? [] : [healthRow()];
    const facts = articleBody(thingArticle(scene.run, subject, odds)).filter(
      ({ text }) => text !== `health ${subject.health}`,
    );
    const shown = [...top, ...fittedRows(scene.theme, facts, width, height - top.length)];
    const charts = blows('attacks').length + blows('threats').length;
    const share = Math.floor((height - shown.length) / Math.max(1, charts));
    chartRows = share >= LEAST_CHART_ROWS ? Math.min(MOST_CHART_ROWS, share) : 0;
    return shown;
  }

  function healthRow(): Row {
    const figure = `${Math.max(0, subject.health ?? 0)}/${subject.maxHealth}`;
    return { left: [], right: [span(figure, app.theme.bright)] };
  }

  const box = panel(
    app,
    parent,
    {},
    {
      rows,
      title() {
        const { content, view } = picture.scene.run;
        const name = kindName(content, subject.kind, subject.elite);
        if (!subject.foe) return 'You';
        const whole = `${name}, ${whereIs(view.map, view.player, subject)}`;
        return capitalised(whole.length <= titleRoom ? whole : name);
      },
    },
  );
  gauge(
    box,
    () => subject.health !== undefined && { height: 1, right: 8 },
    () => {
      const fraction = (subject.health ?? 0) / (subject.maxHealth ?? 1);
      const filled = subject.foe ? app.theme.bad : conditionStyle(app.theme, fraction, 1);
      return { fraction, filled, empty: app.theme.border };
    },
  );
  for (const side of ['attacks', 'threats'] as const) {
    const below = (): number => (side === 'attacks' ? blows('threats').length * chartRows : 0);
    const area = group(
      box,
      () => chartRows > 0 && blows(side).length > 0 && { bottom: below(), height: chartRows - 1 },
    );
    text(area, { height: 1 }, () =>
      blows(side).map(({ attack }) => {
        const name = attackName(picture.scene.run.content, attack);
        return {
          left: [span(`damage of ${side === 'attacks' ? 'your' : 'its'} ${name}`, app.theme.dim)],
        };
      }),
    );
    damageChart(app, area, { top: 1 }, () => {
      const [blow] = blows(side);
      return blow && { damage: blow.health, style: app.theme[side === 'attacks' ? 'good' : 'bad'] };
    });
  }
}
