/** A foe in the sidebar: its name and Health, its intent, and what the attack key would do to it. */
import type { EntityView } from '../../../engine/view';
import { type Span, spansWidth, textWidth, wrapSpans } from '../../../presenter/text';
import {
  directionTo,
  fightWords,
  type FoeReport,
  foeStates,
  keyEffects,
  kindName,
  payOf,
  stepsTo,
} from '../../../presenter/words';
import { glyphOf, type Row, type Scene, span } from '../../kit/rows';
import { bold } from '../../kit/terminal/style';
import { markSign } from '../map/danger-signs';
import type { Picture } from '../picture';

export const INDENT = 2;

/** "G gator 14/30, stunned" */
export function heading({ run, theme }: Scene, foe: EntityView, count = 1): Span[] {
  const { kind, elite, health, maxHealth } = foe;
  const { text, style } = glyphOf(run.content, theme, kind, elite);
  const isTarget = keyEffects(run).some((it) => it.foe === foe && it.means === 'attack');
  return [
    span(text, isTarget ? theme.tint(style, 'target') : style),
    span(` ${kindName(run.content, kind, elite)}`, theme.bright),
    span(health === undefined ? '' : ` ${health}/${maxHealth}`, theme.text),
    span(count > 1 ? ` ×${count}` : '', theme.bright),
    ...foeStates(run, foe).map((state) => span(`, ${state}`, theme.info)),
  ];
}

export const wrapped = (spans: Span[], width: number): Row[] =>
  wrapSpans(spans, width, INDENT).map((left) => ({ left }));

/** `right` ends the last row, if there is room for it. */
function endingIn(rows: Row[], right: Span[], width: number): Row[] | undefined {
  const last = rows.at(-1) as Row;
  if (last.right || spansWidth([...last.left, ...right]) >= width) return undefined;
  return [...rows.slice(0, -1), { left: last.left, right }];
}

/** The rows of a thing, with its direction where that fits. */
export const placedRows = (scene: Scene, left: Span[], at: EntityView, width: number): Row[] =>
  endingIn(wrapped(left, width), [span(directionTo(scene.run, at), scene.theme.dim)], width) ??
  wrapped(left, width);

export const deathWarning = ({ theme }: Scene, text: string): Span[] => [
  span(text, bold(theme.tint(theme.text, 'flash'))),
];

/** A sentence that is too long for one row breaks at a comma, so that a figure stays with its words. */
function clauses({ text, style }: Span, width: number): Span[][] {
  const comma = textWidth(text) > width ? text.indexOf(', ') + 1 : 0;
  const parts = comma > 0 ? [text.slice(0, comma), text.slice(comma + 1)] : [text];
  return parts.map((part) => [span(part, style)]);
}

/** For each foe that a key would act on, what the key would do. */
export function keyLines({ scene: { run, theme }, key }: Picture): Map<number, Span[][]> {
  const lines = new Map<number, Span[][]>();
  for (const { means, foe, text } of keyEffects(run)) {
    const label = key(means);
    if (label)
      lines.set(foe.id, [...(lines.get(foe.id) ?? []), [label, span(` ${text}`, theme.info)]]);
  }
  return lines;
}

/** In a game where a fight is fought out: its odds, as of the hour when the player could get there. */
function fightLine({ run, theme }: Scene, foe: EntityView): Span[] {
  const odds = run.facts.fightsAreExchanges && run.fightOdds(foe.id, stepsTo(run, foe));
  const fight = odds ? fightWords(odds) : undefined;
  if (!fight) return [];
  const pay = payOf(run, foe);
  return [span(fight.short, theme[fight.tone]), span(pay ? `, pays ${pay} gold` : '', theme.dim)];
}

/** An attacker for which there is only one row: its name, and the worst that it can do. */
export function attackerRow(scene: Scene, { foe, worst, kills }: FoeReport): Row {
  const harm = [span(worst || 'may hit you', scene.theme.warning)];
  const right = kills ? deathWarning(scene, 'CAN KILL YOU') : harm;
  return { left: heading(scene, foe).slice(0, 2), right };
}

/** With `isCrowded`, the intent is brief, and shares the name's row if it is harmless and fits. */
export function foeRows(
  scene: Scene,
  { foe, intent, briefIntent, hit, kills, count }: FoeReport,
  keys: readonly Span[][],
  width: number,
  isCrowded: boolean,
): Row[] {
  const { theme } = scene;
  const indented = (line: Span[]): Row[] =>
    spansWidth(line) > 0 ? wrapped([span(' '.repeat(INDENT), theme.text), ...line], width) : [];
  const style = kills ? theme.bad : hit > 0 ? theme.warning : theme.text;
  const deed = span(isCrowded ? briefIntent : intent, style);
  const deedRows = clauses(deed, width - INDENT).flatMap(indented);
  // Its mark stands before what it will do, and so shows which of those on the map are its own.
  const [first] = deedRows;
  if (first && foe.announced)
    first.left = [
      markSign(scene, foe),
      span(' ', theme.text),
      span(
        first.left
          .map((it) => it.text)
          .join('')
          .trim(),
        style,
      ),
    ];
  const name = heading(scene, foe, count);
  const rest = [...indented(fightLine(scene, foe)), ...keys.flatMap(indented)];
  const inOneRow =
    isCrowded &&
    hit === 0 &&
    !foe.announced &&
    deed.text &&
    endingIn(wrapped(name, width), [deed], width);
  if (inOneRow) return [...inOneRow, ...rest];
  const told = [...placedRows(scene, name, foe, width), ...deedRows];
  if (!kills) return [...told, ...rest];
  const right = deathWarning(scene, 'CAN KILL YOU');
  return [...(endingIn(told, right, width) ?? [...told, { left: [], right }]), ...rest];
}
