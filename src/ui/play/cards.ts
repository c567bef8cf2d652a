/** The cards that describe a square, a thing or what the player carries. */
import { type Point, samePoint } from '../../core/grid';
import type { AttackOdds, EntityView } from '../../engine/view';
import { thingsAt } from '../../run/forecast';
import { countKinds, times } from '../panes/carried';
import { isWounding, winSpan } from '../panes/foe-odds';
import { takingRows } from '../panes/in-sight';
import { glyphOf, paragraph, type Row, type Scene, span } from '../panes/rows';
import type { Card } from '../panes/run-panes';
import type { Style } from '../terminal/style';
import {
  attackName,
  capitalised,
  distributionText,
  fightOddsText,
  figureParts,
  itemParts,
  kindDescription,
  kindName,
  kindParts,
  percent,
  tileDescription,
  whereIs,
} from '../words';
import type { Play } from './play';

const GAP: Row = { left: [] };

/** Each attack that either side has, whether or not it is in reach now. */
function oddsRows(scene: Scene, foe: EntityView, width: number): Row[] {
  const { run, theme } = scene;
  const odds = run.odds(foe.id);
  if (!odds) return [];
  const side = (owner: string, attacks: AttackOdds[], style: Style): Row[] =>
    attacks.flatMap((one) => {
      const { attack, hit, health } = one;
      const name = `${owner} ${attackName(run.content, attack)}`;
      const wounds = isWounding(run.content, one);
      return [
        { left: [span(name, style)], right: [span(percent(hit), style)] },
        ...paragraph(wounds ? distributionText(health) : '', theme.dim, width, 2),
      ];
    });
  const [win] = winSpan(theme, odds);
  const rows = [
    ...(win ? paragraph(capitalised(fightOddsText(odds)), win.style, width) : []),
    ...side('Your', odds.attacks, theme.good),
    ...side('Its', odds.threats, theme.bad),
  ];
  return rows.length > 0 ? [GAP, ...rows] : [];
}

function thingRows(scene: Scene, thing: EntityView, width: number): Row[] {
  const { run, theme } = scene;
  const { content, view } = run;
  const isPlayer = thing.id === view.player.id;
  const figures = run.figures(thing.id);
  const parts = figures ? figureParts(content, figures) : kindParts(content, thing.kind);
  const glyph = isPlayer ? span('@', theme.player) : glyphOf(content, theme, thing.kind);
  const states = [
    thing.stunned && 'Stunned: it loses its next turn.',
    thing.unaware && 'Unaware: an ambush always lands, and hits harder.',
    thing.afraid && 'Afraid: it runs from you.',
    thing.announced &&
      `Its ${attackName(content, thing.announced)} lands on the marked squares next turn.`,
    thing.gold && `It carries ${thing.gold} gold.`,
    thing.grounded && 'Wet: its next flight fails.',
  ];
  return [
    { left: [glyph, span(` ${kindName(content, thing.kind)}`, theme.bright)] },
    ...paragraph(kindDescription(content, thing.kind), theme.text, width),
    ...states.flatMap((state) => paragraph(state || '', theme.warning, width)),
    ...parts.flatMap((part) => paragraph(part, theme.info, width)),
    ...takingRows(scene, thing, width),
    ...(thing.foe ? oddsRows(scene, thing, width) : []),
  ];
}

function groundRows({ run, theme }: Scene, { x, y }: Point, width: number): Row[] {
  const tile = run.map.tile(x, y);
  if (!tile) return paragraph('You have not seen this square.', theme.dim, width);
  return [
    { left: [span(tile.name, theme.bright)] },
    ...paragraph(tileDescription(tile), theme.text, width),
  ];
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
      ...(things.length > 0
        ? things.flatMap((thing) => [GAP, ...thingRows(scene, thing, width)]).slice(1)
        : groundRows(scene, square, width)),
      ...paragraph(isRemembered ? 'Out of sight: as you last saw it.' : '', theme.dim, width),
    ],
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
