/** The cards that describe a square, a thing or what the player carries. */
import { type Point, samePoint } from '../../../core/grid';
import type { EntityView } from '../../../engine/view';
import { thingsAt } from '../../../run/forecast';
import { materialAt } from '../../../run/forecast/things';
import { thingRows } from '../../panes/sidebar/card-rows';
import { countKinds, times } from '../../panes/sidebar/carried';
import {
  capitalised,
  itemParts,
  kindName,
  oddsOnArrival,
  tileDescription,
  whereIs,
} from '../../../presenter/words';
import type { Card } from '../../panes/picture';
import { BLANK_ROW, glyphOf, paragraph, type Row, type Scene, span } from '../../kit/rows';
import { whereBriefly } from '../../../presenter/words/places';
import { markTexts } from '../../../presenter/words/squares';
import { changeLines } from '../../../presenter/words/ways-down';
import type { Play } from './play';

/** The material and the tile. Under a thing, only what matters of them. */
function groundRows({ run, theme }: Scene, square: Point, width: number, isBare: boolean): Row[] {
  const tile = run.map.tile(square.x, square.y);
  if (!tile) return paragraph('You have not seen this square.', theme.dim, width);
  const material = materialAt(run, square);
  const layers = [
    ...(material ? [material] : []),
    ...((isBare && !material) || tile.description
      ? [{ ...tile, description: tileDescription(tile) }]
      : []),
  ];
  return layers
    .flatMap(({ name, description }) => [
      BLANK_ROW,
      { left: [span(name, theme.bright)] },
      ...paragraph(description, theme.text, width),
    ])
    .slice(isBare ? 1 : 0);
}

export function squareCard({ run, app: { theme } }: Play, square: Point): Card {
  const { player, map } = run.view;
  const scene = { run, theme };
  const found = thingsAt(run, square);
  const things = found.length === 0 && samePoint(square, player) ? [player] : found;
  const isRemembered = run.map.tile(square.x, square.y) && !run.map.inSight(square.x, square.y);
  return {
    title: capitalised(whereIs(map, player, square)),
    rows: (width) => [
      ...markTexts(run, square).flatMap((text) => paragraph(text, theme.bad, width)),
      ...things
        .flatMap((thing) => [
          BLANK_ROW,
          ...thingRows(scene, thing, width, 'foe' in thing ? oddsOnArrival(run, thing) : undefined),
        ])
        .slice(1),
      ...groundRows(scene, square, width, things.length === 0),
      ...paragraph(isRemembered ? 'Out of sight: as you last saw it.' : '', theme.dim, width),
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

export function inventoryCard({ run, app: { theme } }: Play): Card {
  const { content } = run;
  const { inventory, gold = 0 } = run.view.player;
  const item = ([kind, count]: [string, number], width: number): Row[] => [
    {
      left: [
        glyphOf(content, theme, kind),
        span(` ${times(kindName(content, kind), count)}`, theme.bright),
      ],
    },
    ...paragraph(itemParts(content, kind).join(', '), theme.info, width, 2),
  ];
  return {
    title: 'You carry',
    rows: (width) => [
      ...countKinds(inventory).flatMap((counted) => item(counted, width)),
      { left: [span(`$ ${gold} gold`, theme.title)] },
    ],
  };
}
