/** Whatever the view offers: opponents, rewards, a camp's wares and wagers. */
import { inheritedTraits } from '../../engine/defs/content';
import type { Choice, View } from '../../engine/view';
import type { Canvas, Rect } from '../terminal/canvas';
import {
  changesOnTaking,
  changeText,
  choiceWords,
  kindDescription,
  kindName,
  itemInSameSlot,
  traitText,
} from '../words';
import { winSpan } from './foe-odds';
import { drawRows, glyphOf, paragraph, type Row, type Scene, span } from './rows';

/** The row that the player is on, and what a click on one does. */
export interface Choosing {
  selected: number;
  choose(index: number): void;
}

const INDENT = 2;
/** With fewer rows than this for each choice, only the selected one shows its details. */
const LEAST_ROWS_EACH = 3;
const LEAST_DETAIL_ROWS = 7;

export function choicesTitle({ choices, floor }: View): string {
  if (floor?.camp) return `Camp, below the ${floor.name}`;
  return choices[0]?.type === 'opponent' ? 'Choose an opponent' : 'Choose a reward';
}

function headingOf({ run, theme }: Scene, choice: Choice, isRefused: boolean): Row {
  const { content } = run;
  const { label, terms = '' } = choiceWords(content, choice);
  const glyph = 'kind' in choice ? glyphOf(content, theme, choice.kind) : span(' ', theme.text);
  const name = 'kind' in choice ? kindName(content, choice.kind) : label;
  const price = choice.type === 'opponent' ? `purse ${terms}` : terms;
  return {
    left: [glyph, span(` ${name}`, isRefused ? theme.dim : theme.bright)],
    right: [span(price, isRefused ? theme.dim : theme.title)],
  };
}

/** A heading, and then the details, the most important first. */
function choiceRows(scene: Scene, choice: Choice, index: number, width: number): Row[] {
  const { run, theme } = scene;
  const { content, view } = run;
  const detail = (text: string, style = theme.text): Row[] => paragraph(text, style, width, INDENT);
  const traits = (names: readonly string[]): Row[] =>
    names.flatMap((trait) => detail(traitText(content, trait), theme.info));
  const refusal = view.ending ? undefined : run.refusal({ type: 'choose', index });
  const top = [
    headingOf(scene, choice, refusal !== undefined),
    ...detail(refusal ?? '', theme.warning),
  ];

  if (!('kind' in choice)) return [...top, ...detail(choiceWords(content, choice).detail)];
  const { kind } = choice;
  if (choice.type === 'opponent') {
    return [
      ...top,
      ...detail(choiceWords(content, choice).detail, winSpan(theme, choice.odds)[0]?.style),
      ...detail(`health ${choice.health}, strength ${choice.strength}`),
      ...traits(inheritedTraits(content, kind)),
    ];
  }
  const changes = changesOnTaking(content, view.player, kind).map((it) => changeText(it, '→'));
  const rival = itemInSameSlot(content, view.player, kind);
  if (rival) changes.unshift(`replaces your ${kindName(content, rival)}`);
  return [
    ...top,
    ...detail(changes.join(', '), theme.good),
    ...traits(content.items[kind]?.traits ?? []),
    ...detail(kindDescription(content, kind)),
  ];
}

/** Each choice in full where they all fit, or else a list over the details of the selected one. */
export function drawChoices(canvas: Canvas, rect: Rect, scene: Scene, choosing?: Choosing): void {
  const { theme } = scene;
  const { choices } = scene.run.view;
  const selected = choosing?.selected ?? 0;
  const text = { ...rect, x: rect.x + INDENT, width: rect.width - INDENT };
  const blocks = choices.map((choice, index) => choiceRows(scene, choice, index, text.width));
  const total = blocks.reduce((sum, rows) => sum + rows.length, 0);
  const share = Math.floor(rect.height / choices.length);
  const gap = total + choices.length - 1 <= rect.height ? 1 : 0;
  const isList = total > rect.height && (share < LEAST_ROWS_EACH || choices.length > 3);
  const shown = isList
    ? Math.min(choices.length, Math.max(1, rect.height - LEAST_DETAIL_ROWS))
    : choices.length;
  const first = Math.max(0, selected - shown + 1);

  let { y } = rect;
  blocks.slice(first, first + shown).forEach((rows, place) => {
    const index = first + place;
    const height = isList ? 1 : total > rect.height ? share : rows.length;
    drawRows(canvas, { ...text, y, height }, rows);
    canvas.onClick({ ...rect, y, height }, () => choosing?.choose(index));
    if (index === choosing?.selected) {
      canvas.put(rect.x, y, '>', theme.selection);
      canvas.restyle({ ...rect, y, height: 1 }, () => theme.selection);
    }
    y += height + gap;
  });
  if (!isList) return;
  drawRows(
    canvas,
    { ...text, y: y + 1, height: rect.height - shown - 1 },
    blocks[selected]?.slice(1) ?? [],
  );
  if (first > 0) canvas.put(rect.x + rect.width, rect.y, '↑', theme.accent);
  if (first + shown < choices.length) canvas.put(rect.x + rect.width, y - 1, '↓', theme.accent);
}
