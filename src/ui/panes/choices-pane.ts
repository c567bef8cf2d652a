/** Whatever the view offers: opponents, rewards, wares. */
import { inheritedTraits } from '../../engine/content';
import type { Choice } from '../../engine/view';
import type { Canvas, Rect } from '../terminal/canvas';
import {
  changesOnTaking,
  changeText,
  choiceText,
  fightOddsText,
  kindDescription,
  kindName,
  traitText,
} from '../words';
import { winSpan } from './foe-odds';
import { drawRows, glyphOf, paragraph, type Row, type Scene, span } from './rows';

/** The row that the player is on, and what a click on one does. */
export interface Choosing {
  selected: number;
  choose(index: number): void;
}

const TITLES: Partial<Record<Choice['type'], string>> = {
  opponent: 'Choose an opponent',
  reward: 'Choose a reward',
};
const INDENT = 2;

export function choicesTitle([first]: readonly Choice[]): string {
  return (first && TITLES[first.type]) ?? 'Choose';
}

/** A heading, and then the details, the most important first. */
function choiceRows({ run, theme }: Scene, choice: Choice, index: number, width: number): Row[] {
  const { content, view } = run;
  if (!('kind' in choice)) return paragraph(choiceText(content, choice), theme.text, width);
  const { kind } = choice;
  const left = [glyphOf(content, theme, kind), span(` ${kindName(content, kind)}`, theme.bright)];
  const detail = (text: string, style = theme.text): Row[] => paragraph(text, style, width, INDENT);
  const traits = (names: readonly string[]): Row[] =>
    names.flatMap((trait) => detail(traitText(content, trait), theme.info));
  const refusal = detail(run.refusal({ type: 'choose', index }) ?? '', theme.warning);

  if (choice.type === 'opponent') {
    return [
      { left, right: [span(`purse ${choice.purse} gold`, theme.title)] },
      ...refusal,
      ...detail(fightOddsText(choice.odds), winSpan(theme, choice.odds)[0]?.style),
      ...detail(`health ${choice.health}, strength ${choice.strength}`),
      ...traits(inheritedTraits(content, kind)),
    ];
  }
  const changes = changesOnTaking(content, view.player, kind).map((it) => changeText(it, '→'));
  return [
    { left },
    ...refusal,
    ...detail(changes.join(', '), theme.good),
    ...traits(content.items[kind]?.traits ?? []),
    ...detail(kindDescription(content, kind), theme.dim),
  ];
}

/** Shares the rows out evenly, and scrolls if there are more choices than rows. */
export function drawChoices(canvas: Canvas, rect: Rect, scene: Scene, choosing?: Choosing): void {
  const { theme } = scene;
  const { choices } = scene.run.view;
  const blocks = choices.map((choice, index) => choiceRows(scene, choice, index, rect.width - 2));
  const tallest = Math.max(...blocks.map((rows) => rows.length));
  const height = Math.max(2, Math.min(tallest + 1, Math.floor(rect.height / choices.length)));
  const fitting = Math.floor(rect.height / height);
  const first = Math.max(0, (choosing?.selected ?? 0) - fitting + 1);
  blocks.slice(first, first + fitting).forEach((rows, place) => {
    const index = first + place;
    const block = { ...rect, y: rect.y + place * height, height };
    drawRows(canvas, { ...block, x: rect.x + 2, width: rect.width - 2 }, rows);
    if (!choosing) return;
    canvas.onClick(block, () => choosing.choose(index));
    if (index !== choosing.selected) return;
    canvas.put(rect.x, block.y, '>', theme.selection);
    canvas.restyle({ ...block, height: 1 }, () => theme.selection);
  });
  const right = rect.x + rect.width;
  if (first > 0) canvas.put(right, rect.y, '↑', theme.accent);
  if (first + fitting < choices.length)
    canvas.put(right, rect.y + rect.height - 1, '↓', theme.accent);
}
