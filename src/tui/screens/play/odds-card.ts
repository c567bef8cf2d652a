import { cycled } from '../../../core/cycled';
import type { AttackOdds, EntityView, Odds } from '../../../engine/view';
import {
  attackWords,
  capitalised,
  chanceValue,
  fightWords,
  foesInSight,
  hitChance,
  isWounding,
  kindName,
  oddsOnArrival,
  sentences,
  stepsTo,
} from '../../../presenter/words';
import type { Screen } from '../../kit/app';
import { glyphOf, paragraph, type Row, span } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import { bold } from '../../kit/terminal/style';
import { gauge } from '../../kit/widgets/charts';
import { type Element, group, text } from '../../kit/widgets/elements';
import { type Hint, keyHint } from '../../kit/widgets/hint-row';
import { frame } from '../../kit/widgets/panel';
import { damageChart } from '../../panes/damage-chart';
import { heading } from '../../panes/sidebar/foe-rows';
import type { Play } from './play';

const GUTTER = 4;
const GAUGE_ROWS = 5;
const LEAST_CHART_ROWS = 5;

/** Both sides' attacks, with the chance of each amount of damage as a chart. */
class OddsCard implements Screen {
  private odds?: Odds;

  constructor(
    private readonly play: Play,
    private readonly foes: readonly EntityView[],
    private foe: EntityView,
  ) {}

  build(root: Element): void {
    let top = 0;
    const box = frame(this.play.app, root, () => ({ width: 110, height: 32 }), {
      title: () => 'Odds',
      rows: ({ width }) => {
        const rows = this.summary(width);
        top = rows.length + 1;
        return rows;
      },
    });
    const { run } = this.play;
    for (const side of ['attacks', 'threats'] as const) {
      const column = group(box, (room) => {
        const width = (room.width - GUTTER) >> 1;
        return { top, left: side === 'attacks' ? 0 : width + GUTTER, width };
      });
      const none = side === 'attacks' ? 'You have no attack on it.' : 'It has no attack.';
      text(column, { height: 1 }, () =>
        this.odds?.[side].length ? [] : [{ left: [span(none, this.play.app.theme.dim)] }],
      );
      const most = Math.max(...this.foes.map(({ id }) => run.odds(id, false)?.[side].length ?? 0));
      for (let index = 0; index < most; index++) this.buildAttack(column, side, index);
    }
  }

  hints(): Hint[] {
    const next = this.foes.length > 1 ? [keyHint('tab', 'next foe')] : [];
    return [...next, keyHint('escape', 'back')];
  }

  key({ key }: KeyEvent): void {
    if (key === 'tab' || key === 'right' || key === 'down')
      this.foe = cycled(this.foes, this.foe, 1);
    else if (key === 'shift+tab' || key === 'left' || key === 'up')
      this.foe = cycled(this.foes, this.foe, -1);
    else this.play.app.pop();
  }

  private summary(width: number): Row[] {
    const { foe } = this;
    const { run, app } = this.play;
    const { theme } = app;
    const odds = (this.odds = oddsOnArrival(run, foe));
    const name = span(` ${kindName(run.content, foe.kind)}`, theme.text);
    const left = run.facts.hasMap
      ? heading({ run, theme }, foe)
      : [glyphOf(run.content, theme, foe.kind), name];
    const fight = fightWords(odds);
    if (!fight) return [{ left }];
    const clock = run.view.phaseEndsIn === undefined ? '' : ', with the clock running';
    const doing = clock && stepsTo(run, foe) > 0 ? 'Going there and fighting' : 'Fighting';
    return [
      { left },
      ...paragraph(
        `${doing} to the end${clock}: ${fight.outcomes}.`,
        bold(theme[fight.tone]),
        width,
      ),
      ...paragraph(sentences(fight.cost), theme.text, width),
    ];
  }

  /** Its words, over a chart of its damage or else a gauge of its chance. */
  private buildAttack(column: Element, side: 'attacks' | 'threats', index: number): void {
    const { app, run } = this.play;
    const role = side === 'attacks' ? 'good' : 'bad';
    const wounds = (odds: AttackOdds): boolean => isWounding(run.content, odds);
    let odds: AttackOdds;
    let words: Row[] = [];
    let hasChart = false;
    const area = group(column, ({ width, height }) => {
      const all = this.odds?.[side] ?? [];
      const found = all[index];
      if (!found) return undefined;
      odds = found;
      words = this.attackRows(odds, side === 'attacks' ? 'Your' : 'Its', role, width);
      const share = Math.floor(height / all.length);
      hasChart = wounds(odds) && share - words.length >= LEAST_CHART_ROWS;
      const heights = all.map((it) => (wounds(it) ? share : Math.min(share, GAUGE_ROWS)));
      return { top: heights.slice(0, index).reduce((a, b) => a + b, 0), height: heights[index] };
    });
    text(area, {}, () => words);
    gauge(
      area,
      ({ height }) => !hasChart && height > words.length && { top: words.length, height: 1 },
      () => ({
        fraction: chanceValue(hitChance(odds)),
        filled: app.theme[role],
        empty: app.theme.border,
      }),
    );
    const chart = group(area, () => hasChart && { top: words.length + 1 });
    damageChart(app, chart, { bottom: 1 }, () => ({ damage: odds.health, style: app.theme[role] }));
    text(chart, { bottom: 0, height: 1 }, () => [
      { left: [span('damage', app.theme.dim)], centred: true },
    ]);
  }

  private attackRows(odds: AttackOdds, owner: string, role: 'good' | 'bad', width: number): Row[] {
    const { content } = this.play.run;
    const { theme } = this.play.app;
    const { name, chance, damage, range } = attackWords(content, odds);
    const hit = hitChance(odds);
    const fraction = hit.includes('/') ? ` (${hit})` : '';
    const hasRange = !damage && range !== '0' && !content.attacks[odds.attack]?.area;
    return [
      { left: [span(`${owner} ${name}`, bold(theme[role]))] },
      {
        left: [
          span(`Hits ${chance}${fraction}${hasRange ? `, reaches ${range}` : ''}`, theme.text),
        ],
      },
      // No-break spaces keep each amount on one row with its chance.
      ...paragraph(capitalised(damage).replace(/(?<!,) /g, '\xa0'), theme.text, width),
    ];
  }
}

/** Opens on the foe given, or else the nearest. */
export function openOddsCard(play: Play, chosen?: EntityView): void {
  const foes = foesInSight(play.run);
  const foe = chosen ?? foes[0];
  if (foe) play.app.push(new OddsCard(play, foes, foe));
  else play.note('No foe is in sight.');
}
