/** The panes of a game with no map: two fighters face to face, and the stakes. */
import { samePoint } from '../../../core/grid';
import type { Distribution, EntityView, Odds } from '../../../engine/view';
import type { App } from '../../kit/app';
import { bold, type Style } from '../../kit/terminal/style';
import { gauge } from '../../kit/widgets/charts';
import { type Element, group, type Place, type Size, text } from '../../kit/widgets/elements';
import { centred, panel } from '../../kit/widgets/panel';
import {
  fightWords,
  capitalised,
  chanceOfLosing,
  kindDescription,
  kindName,
  percent,
  traitText,
} from '../../../presenter/words';
import { carriedNames } from '../sidebar/carried';
import { choiceList, choicesTitle } from '../choices-pane';
import { damageChart } from '../damage-chart';
import type { Picture } from '../picture';
import { PORTRAIT, portraitRows } from './portrait';
import { BLANK_ROW, glyphOf, paragraph, type Row, type Scene, span } from '../../kit/rows';
import { conditionStyle } from '../status-row';

type Fighter = Pick<EntityView, 'id' | 'kind' | 'health' | 'maxHealth'>;

interface Corner {
  fighter: Fighter;
  /** The damage of its next blow, and the colour to chart it in. */
  blow?: Distribution;
  style: Style;
  /** What has just happened to it. */
  news?: string;
}

const LARGEST = { width: 140, height: 42 };
const LADDER_WIDTH = 28;
const LOWER_ROWS = 8;
const LEAST_CHART_ROWS = 3;
const MOST_CHART_ROWS = 9;
/** Kept above a chart, so that the two fighters' charts are usually of one height. */
const LEAST_TEXT_ROWS = 6;
const LEAST_TEXT_WIDTH = 24;
/** The name, and the gauge under it. */
const GAUGE_ROWS = 2;

function gearRows({ run, theme }: Scene, width: number): Row[] {
  const names = carriedNames(run.content, run.view.player.inventory);
  return paragraph(names.length > 0 ? `Won so far: ${names.join(', ')}` : '', theme.dim, width);
}

/** The row below a portrait. A large one stands a row clear of the gauge. */
const portraitEnd = (scale: number): number => GAUGE_ROWS + scale * PORTRAIT.height + (scale >> 1);

const shareOf = ({ health = 0, maxHealth = 1 }: Fighter): number => Math.max(0, health) / maxHealth;

/** The second row is left for the gauge. */
function fighterRows(scene: Scene, { fighter, blow, news }: Corner, width: number): Row[] {
  const { run, theme } = scene;
  const { id, kind, health = 0, maxHealth } = fighter;
  const { strength, traits = [] } = run.figures(id) ?? {};
  const name = span(` ${capitalised(kindName(run.content, kind))} `, theme.bright);
  const flash = span(news ? ` ${news} ` : '', theme.tint(theme.text, 'flash'));
  const condition = bold(conditionStyle(theme, shareOf(fighter), 1));
  const gear = id === run.view.player.id ? gearRows(scene, width) : [];
  const about = paragraph(kindDescription(run.content, kind), theme.dim, width);
  return [
    {
      left: [glyphOf(run.content, theme, kind), name, flash],
      right: [span('health ', theme.text), span(`${Math.max(0, health)}/${maxHealth}`, condition)],
    },
    BLANK_ROW,
    ...paragraph(strength === undefined ? '' : `strength ${strength}`, theme.text, width),
    ...traits.flatMap((trait) => paragraph(traitText(run.content, trait), theme.info, width)),
    ...(blow ? [] : [BLANK_ROW, ...(gear.length > 0 ? gear : about)]),
  ];
}

/** A fighter's gauge, figures and traits, over a chart of its blow. */
function cornerPane(
  app: App,
  parent: Element,
  place: Place,
  title: string,
  shown: () => { scene: Scene; corner: Corner },
): void {
  let [chartRows, scale] = [0, 0];
  const rows = ({ width, height }: Size): Row[] => {
    const { scene, corner } = shown();
    const left = height - (corner.blow ? LEAST_CHART_ROWS + 2 : 0);
    const beside = (times: number): Row[] =>
      fighterRows(scene, corner, width - times * (PORTRAIT.width + 1));
    // The portrait is as large as the words leave room for.
    const fits = (times: number): boolean =>
      width >= times * PORTRAIT.width + LEAST_TEXT_WIDTH &&
      Math.max(beside(times).length, portraitEnd(times)) <= left;
    scale = scene.theme.glyphs === 'ascii' ? 0 : ([2, 1].find(fits) ?? 0);
    const above = beside(scale);
    const taken = Math.max(LEAST_TEXT_ROWS, above.length, portraitEnd(scale));
    const room = height - taken - 1;
    chartRows = corner.blow && room >= LEAST_CHART_ROWS ? Math.min(MOST_CHART_ROWS, room) : 0;
    return above;
  };
  const box = panel(app, parent, place, { title: () => title, rows });
  gauge(box, { top: 1, height: 1 }, () => {
    const fraction = shareOf(shown().corner.fighter);
    return { fraction, filled: conditionStyle(app.theme, fraction, 1), empty: app.theme.border };
  });
  const portrait: Place = () =>
    scale > 0 && {
      top: portraitEnd(scale) - scale * PORTRAIT.height,
      right: 0,
      width: scale * PORTRAIT.width,
      height: scale * PORTRAIT.height,
    };
  text(box, portrait, () => {
    const {
      scene,
      corner: { fighter },
    } = shown();
    return portraitRows(scene, fighter.kind, fighter.id !== scene.run.view.player.id, scale);
  });
  const chart = group(box, () => chartRows > 0 && { bottom: 0, height: chartRows + 1 });
  text(chart, { height: 1 }, () => [{ left: [span('damage of the next blow', app.theme.dim)] }]);
  damageChart(app, chart, { top: 1 }, () => {
    const { blow, style } = shown().corner;
    return blow && { damage: blow, style };
  });
}

/** How far up the ladder the player is, and what hangs on this bout. */
function stakesRows({ run, theme }: Scene, odds: Odds | undefined): Row[] {
  const { bout = { number: 1, of: 1 }, player, choices, status } = run.view;
  const isWon = status === 'won' || choices[0]?.type === 'reward';
  const won = bout.number - (isWon ? 0 : 1);
  const figure = (label: string, value: string, style = theme.text): Row => ({
    left: [span(label, theme.text)],
    right: [span(value, style)],
  });
  const rungs = [span('● '.repeat(won), theme.good), span('○ '.repeat(bout.of - won), theme.dim)];
  const rows: Row[] = [{ left: rungs }];
  if (bout.purse !== undefined) rows.push(figure('Purse', `+${bout.purse}`, theme.title));
  if (odds?.win === undefined) return rows;
  const fatal = chanceOfLosing(odds.counter ?? {}, player.health ?? 0);
  return [
    ...rows,
    figure('Fight on: win', percent(odds.win), theme[fightWords(odds)?.tone ?? 'text']),
    figure('          tie', percent(odds.tie ?? 0)),
    figure('          lose', percent(odds.lose ?? 0)),
    figure('Fall this round', percent(fatal), fatal > 0 ? bold(theme.bad) : theme.text),
  ];
}

export function ringPanes(app: App, parent: Element, picture: Picture): void {
  let foe: EntityView | undefined;
  let odds: Odds | undefined;
  let [half, height] = [0, 0];
  const room = group(parent, { top: 1, bottom: 1 });
  const body = group(
    room,
    centred(() => LARGEST),
    (size) => {
      const { run } = picture.scene;
      foe = run.view.entities.find((entity) => entity.foe);
      odds = foe && run.odds(foe.id);
      half = size.width >> 1;
      height = Math.min(size.height - LOWER_ROWS + 1, Math.floor(size.height * 0.7));
    },
  );
  const isChoosing = (): boolean => picture.scene.run.view.choices.length > 0;
  const cornerOf = (
    fighter: EntityView,
    blow: Distribution | undefined,
    style: Style,
  ): { scene: Scene; corner: Corner } => {
    const { label } = picture.extras.overlay ?? {};
    const news = label && samePoint(label.at, fighter) ? label.text.trim() : undefined;
    return { scene: picture.scene, corner: { fighter, blow, style, news } };
  };

  cornerPane(
    app,
    body,
    () => ({ width: half + 1, height }),
    'You',
    () => cornerOf(picture.scene.run.view.player, odds?.attack, app.theme.good),
  );
  cornerPane(
    app,
    body,
    () => foe && !isChoosing() && { left: half, height },
    'Opponent',
    () => cornerOf(foe as EntityView, odds?.counter, app.theme.bad),
  );
  const offers = panel(app, body, () => (isChoosing() || !foe) && { left: half, height }, {
    title: () => (isChoosing() ? choicesTitle(picture.scene.run.view) : 'Opponent'),
  });
  choiceList(offers, () => ({ scene: picture.scene, choosing: picture.extras.choosing }));
  picture.logPane(body, () => ({ top: height - 1, right: LADDER_WIDTH - 1 }));
  panel(app, body, () => ({ top: height - 1, right: 0, width: LADDER_WIDTH }), {
    title: () => 'Ladder',
    rows: () => stakesRows(picture.scene, odds),
  });
}

/** For the end screen: the player, and whoever is left standing. */
export function lastBout(app: App, parent: Element, place: Place, scene: Scene): void {
  const { player, entities } = scene.run.view;
  const fighters = [player, ...entities.filter((entity) => entity.foe)];
  const area = group(parent, place);
  fighters.forEach((fighter, index) => {
    const own: Place = ({ height }) => {
      const top = index * (height >> 1);
      return index < fighters.length - 1 ? { top, height: (height >> 1) + 1 } : { top };
    };
    const shown = { scene, corner: { fighter, style: scene.theme.text } };
    cornerPane(app, area, own, index === 0 ? 'You' : 'Opponent', () => shown);
  });
}
