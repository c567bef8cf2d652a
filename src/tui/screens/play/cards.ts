/** The cards that describe a square, a thing or what the player carries. */
import { type Point, samePoint } from '../../../core/grid';
import type { EntityView } from '../../../engine/view';
import {
  capitalised,
  changeLines,
  groundArticles,
  itemArticle,
  markTexts,
  oddsFacts,
  whereBriefly,
  whereIs,
} from '../../../presenter/words';
import { thingsAt } from '../../../run/forecast';
import { BLANK_ROW, paragraph, type Row, span } from '../../kit/rows';
import type { Card } from '../../panes/picture';
import { bodyRows, factRows, thingRows } from '../../panes/sidebar/card-rows';
import { heading, wrapped } from '../../panes/sidebar/foe-rows';
import { pressingRows, withScenery } from '../../panes/sidebar/in-sight';
import type { Play } from './play';

/** The status row, the hint row and a card's two borders. */
const FRAME_ROWS = 4;

export function squareCard({ run, app: { theme } }: Play, square: Point): Card {
  const { player, map } = run.view;
  const scene = { run, theme };
  const found = thingsAt(run, square);
  const things = found.length === 0 && samePoint(square, player) ? [player] : found;
  const isSeen = run.map.tile(square.x, square.y) !== undefined;
  const note = isSeen ? 'Out of sight: as you last saw it.' : 'You have not seen this square.';
  const sections = (width: number): Row[][] => [
    ...things.map((thing) => thingRows(scene, thing, width)),
    ...groundArticles(run, square, things.length === 0).map((article) => [
      { left: [span(article.name, theme.bright)] },
      ...bodyRows(theme, article, width),
    ]),
  ];
  return {
    title: capitalised(whereIs(map, player, square)),
    rows: (width) => [
      ...markTexts(run, square).flatMap((text) => paragraph(text, theme.bad, width)),
      ...sections(width)
        .flatMap((rows) => [BLANK_ROW, ...rows])
        .slice(1),
      ...paragraph(run.map.inSight(square.x, square.y) ? '' : note, theme.dim, width),
    ],
  };
}

export function oddsCard({ panes: { scene } }: Play, foe: EntityView): Card {
  return {
    title: 'Odds',
    rows: (width) => [
      ...wrapped(heading(scene, foe), width),
      ...oddsFacts(scene.run, foe).flatMap((fact) => factRows(scene.theme, fact, width)),
    ],
  };
}

/** Both ways of a fork, to be weighed against each other. */
export function forkCard(
  { run, app: { theme } }: Play,
  flights: readonly EntityView[],
  chosen: Point,
): Card {
  const way = (stairs: EntityView, width: number): Row[] => {
    const isChosen = samePoint(stairs, chosen);
    const name = span(
      `${isChosen ? '>' : ' '} ${stairs.leadsTo?.floor ?? 'Down'}`,
      isChosen ? theme.title : theme.text,
    );
    return [
      { left: [name], right: [span(whereBriefly(run, stairs), theme.dim)] },
      ...changeLines(run.content, stairs.leadsTo).flatMap((line) =>
        paragraph(line, isChosen ? theme.info : theme.dim, width, 2),
      ),
    ];
  };
  return {
    title: 'Which way down?',
    rows: (width) => flights.flatMap((stairs) => [BLANK_ROW, ...way(stairs, width)]).slice(1),
  };
}

/** The list of what is in sight, with the whole sidebar to itself. */
export function surveyCard({ app, panes }: Play): Card {
  return {
    title: 'In sight',
    rows(width) {
      const room = { width, height: app.canvas.height - FRAME_ROWS };
      return withScenery(panes.scene, pressingRows(panes, room), room).rows;
    },
  };
}

export function inventoryCard({ run: { content, view }, app: { theme } }: Play): Card {
  const { inventory, gold = 0 } = view.player;
  const facts = inventory.map((item) => {
    const { name, tag, description } = itemArticle(content, item);
    return { label: name, text: tag || description };
  });
  return {
    title: 'You carry',
    rows: (width) =>
      [...facts, { text: `${gold} gold` }].flatMap((it) => factRows(theme, it, width)),
  };
}
