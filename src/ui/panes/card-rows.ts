/** The rows of the card that describes a creature or a thing. */
import type { AttackOdds, EntityView, Odds } from '../../engine/view';
import type { Style } from '../terminal/style';
import {
  attackName,
  capitalised,
  distributionText,
  fightCostText,
  fightOddsText,
  figureParts,
  hitText,
  kindDescription,
  kindName,
  kindParts,
} from '../words';
import { conditionText, statusesOf, traitsOf } from '../words/individuals';
import { changeLines } from '../words/ways-down';
import { isWounding, payOf, winSpan } from './foe-odds';
import { takingRows } from './in-sight';
import { BLANK_ROW, glyphOf, paragraph, type Row, type Scene, span } from './rows';

/** Each attack that either side has, whether or not it is in reach now. */
function oddsRows(scene: Scene, foe: EntityView, odds: Odds, width: number): Row[] {
  const { run, theme } = scene;
  const side = (owner: string, attacks: AttackOdds[], style: Style): Row[] =>
    attacks.flatMap((one) => {
      const { attack, health } = one;
      const name = `${owner} ${attackName(run.content, attack)}`;
      const wounds = isWounding(run.content, one);
      return [
        { left: [span(name, style)], right: [span(hitText(one, '→'), style)] },
        ...paragraph(wounds ? distributionText(health) : '', theme.dim, width, 2),
      ];
    });
  const pay = payOf(run, foe);
  const [win] = winSpan(theme, odds);
  const rows = [
    ...(win ? paragraph(capitalised(fightOddsText(odds)), win.style, width) : []),
    ...paragraph(capitalised(fightCostText(odds)), theme.text, width),
    ...paragraph(pay ? `It pays ${pay} gold.` : '', theme.text, width),
    ...side('Your', odds.attacks, theme.good),
    ...side('Its', odds.threats, theme.bad),
  ];
  return rows.length > 0 ? [BLANK_ROW, ...rows] : [];
}

/** Its name, and then all that is known of it. */
export function thingRows(scene: Scene, thing: EntityView, width: number, odds?: Odds): Row[] {
  const { run, theme } = scene;
  const { content, view } = run;
  const isPlayer = thing.id === view.player.id;
  const figures = run.figures(thing.id);
  const parts = figures ? figureParts(content, figures) : kindParts(content, thing.kind);
  const glyph = isPlayer
    ? span('@', theme.player)
    : glyphOf(content, theme, thing.kind, thing.elite);
  const states = [
    thing.announced &&
      `Its ${attackName(content, thing.announced)} lands on the marked squares next turn.`,
    thing.gold && `It carries ${thing.gold} gold.`,
    thing.lit && 'It is burning, and draws foes.',
  ];
  return [
    { left: [glyph, span(` ${kindName(content, thing.kind, thing.elite)}`, theme.bright)] },
    ...paragraph(thing.leadsTo ? `To the ${thing.leadsTo.floor}` : '', theme.title, width),
    ...changeLines(content, thing.leadsTo).flatMap((line) => paragraph(line, theme.info, width)),
    ...paragraph(kindDescription(content, thing.kind), theme.text, width),
    ...[...statusesOf(content, thing), ...traitsOf(content, thing)].flatMap((it) =>
      paragraph(conditionText(it), it.hue ? theme.hue(it.hue) : theme.info, width),
    ),
    ...states.flatMap((state) => paragraph(state || '', theme.warning, width)),
    ...parts.flatMap((part) => paragraph(part, theme.info, width)),
    ...takingRows(scene, thing, width),
    ...(odds ? oddsRows(scene, thing, odds, width) : []),
  ];
}
