/** The rows of the card that describes a creature or a thing. */
import type { Content } from '../../../engine/defs/content';
import type { AttackOdds, EntityView, Odds } from '../../../engine/view';
import { wrapSpans } from '../../../presenter/text';
import {
  attackName,
  attackWords,
  boonDef,
  capitalised,
  changeLines,
  conditionText,
  fightWords,
  figureParts,
  kindDescription,
  kindName,
  kindParts,
  payOf,
  spikesText,
  statusesOf,
  traitsOf,
} from '../../../presenter/words';
import { BLANK_ROW, glyphOf, paragraph, type Row, type Scene, span } from '../../kit/rows';
import type { Style } from '../../kit/terminal/style';
import { familyStyle } from './boon-rows';
import { takingRows } from './in-sight';

/** What a short card does without, from first to last. */
const SPARED = ['gaps', 'figures', 'other attacks', 'outcomes', 'odds'] as const;

/** Rows that stand or go together. */
export interface CardPart {
  rows: Row[];
  sort?: (typeof SPARED)[number];
}

const GAP: CardPart = { rows: [BLANK_ROW], sort: 'gaps' };

const isSprayed = ({ attacks }: Content, attack: string): boolean =>
  attacks[attack]?.mist !== undefined ||
  Object.values(attacks).some(({ pastFlame }) => pastFlame?.attack === attack);

/** Each attack that either side has, whether or not it is in reach now. */
function oddsParts(scene: Scene, foe: EntityView, odds: Odds, width: number): CardPart[] {
  const { run, theme } = scene;
  const blow = odds.attacks.find(({ attack }) => !isSprayed(run.content, attack));
  const side = (owner: string, attacks: AttackOdds[], style: Style): CardPart[] =>
    attacks.flatMap((one): CardPart[] => {
      const { name, shortChance, damage } = attackWords(run.content, one);
      const heading = {
        left: [span(`${owner} ${name}`, style)],
        right: [span(shortChance, style)],
      };
      const rows = paragraph(damage, theme.dim, width, 2);
      return attacks === odds.attacks && one !== blow
        ? [{ rows: [heading, ...rows], sort: 'other attacks' }]
        : [
            { rows: [heading], sort: 'odds' },
            { rows, sort: 'outcomes' },
          ];
    });
  const spikes = spikesText(run, foe);
  const pay = payOf(run, foe);
  const fight = fightWords(odds);
  const parts: CardPart[] = [
    { rows: fight ? paragraph(capitalised(fight.outcomes), theme[fight.tone], width) : [] },
    { rows: paragraph(capitalised(fight?.cost ?? ''), theme.text, width), sort: 'outcomes' },
    { rows: paragraph(pay ? `It pays ${pay} gold.` : '', theme.text, width), sort: 'outcomes' },
    { rows: paragraph(spikes && `Each hit from beside it costs you ${spikes}.`, theme.bad, width) },
    ...side('Your', odds.attacks, theme.good),
    ...side('Its', odds.threats, theme.bad),
  ];
  return parts.some(({ rows }) => rows.length > 0) ? [GAP, ...parts] : [];
}

/** The sidebar has room for their names alone. */
function boonParts(scene: Scene, width: number): CardPart[] {
  const { run, theme } = scene;
  const parts = (run.view.player.boons ?? []).toReversed().map((id): CardPart => {
    const { name, description } = boonDef(run.content, id);
    const spans = [span(`${name}: `, familyStyle(scene, id)), span(description, theme.text)];
    return { rows: wrapSpans(spans, width).map((left) => ({ left })), sort: 'outcomes' };
  });
  return parts.length > 0 ? [GAP, ...parts] : [];
}

/** All that is known of a thing, but its name. */
export function thingParts(
  scene: Scene,
  thing: EntityView,
  width: number,
  odds?: Odds,
): CardPart[] {
  const { run, theme } = scene;
  const { content, view } = run;
  const isPlayer = thing.id === view.player.id;
  const figures = run.figures(thing.id);
  // What the player carries has a pane of its own.
  const parts = figures
    ? figureParts(content, isPlayer ? { ...figures, items: [] } : figures)
    : kindParts(content, thing.kind);
  const states = [
    thing.announced &&
      `Its ${attackName(content, thing.announced)} lands on the marked squares next turn.`,
    thing.gold && !isPlayer && `It carries ${thing.gold} gold.`,
    thing.lit && 'It is burning, and draws foes.',
  ];
  const destination = [
    ...paragraph(thing.leadsTo ? `To the ${thing.leadsTo.floor}` : '', theme.title, width),
    ...changeLines(content, thing.leadsTo).flatMap((line) => paragraph(line, theme.info, width)),
  ];
  const conditions = [...statusesOf(content, thing), ...traitsOf(content, thing)].flatMap((it) =>
    paragraph(conditionText(it), it.hue ? theme.hue(it.hue) : theme.info, width),
  );
  const description = paragraph(kindDescription(content, thing.kind), theme.text, width);
  return [
    { rows: destination },
    { rows: description, sort: isPlayer ? 'gaps' : undefined },
    { rows: conditions },
    { rows: states.flatMap((state) => paragraph(state || '', theme.warning, width)) },
    ...parts.map((it): CardPart => ({ rows: paragraph(it, theme.info, width), sort: 'figures' })),
    { rows: takingRows(scene, thing, width) },
    ...(odds ? oddsParts(scene, thing, odds, width) : []),
    ...(isPlayer ? boonParts(scene, width) : []),
  ];
}

/** Leaves out whole parts, the least needed first, until the rest fit. */
export function fittedRows(parts: readonly CardPart[], height: number): Row[] {
  const kept = new Set(parts);
  const rows = (): Row[] => [...kept].flatMap((part) => part.rows);
  for (const sort of SPARED) {
    const alike = parts.filter((part) => part.sort === sort);
    // A foe's attacks come last on the card, and go last.
    for (const part of sort === 'odds' ? alike : alike.reverse())
      if (rows().length > height) kept.delete(part);
  }
  return rows();
}

/** Its name, and then all that is known of it. */
export function thingRows(scene: Scene, thing: EntityView, width: number, odds?: Odds): Row[] {
  const { run, theme } = scene;
  const glyph =
    thing.id === run.view.player.id
      ? span('@', theme.player)
      : glyphOf(run.content, theme, thing.kind, thing.elite);
  return [
    { left: [glyph, span(` ${kindName(run.content, thing.kind, thing.elite)}`, theme.bright)] },
    ...thingParts(scene, thing, width, odds).flatMap((part) => part.rows),
  ];
}
