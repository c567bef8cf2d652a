/** The rows of the card that describes a creature or a thing. */
import type { AttackOdds, EntityView, Odds } from '../../engine/view';
import type { Style } from '../terminal/style';
import {
  attackName,
  capitalised,
  distributionText,
  fightCostText,
  fightOddsText,
  hitText,
  figureParts,
  kindDescription,
  kindName,
  kindParts,
} from '../words';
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
    ...(odds ? oddsRows(scene, thing, odds, width) : []),
  ];
}
