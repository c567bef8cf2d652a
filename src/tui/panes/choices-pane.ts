/** Whatever the view offers: opponents, rewards, a camp's wares. */
import type { View } from '../../engine/view';
import { offerArticle, type OfferRow, offerRows } from '../../presenter/words';
import { BLANK_ROW, paragraph, type Row, type Scene, span } from '../kit/rows';
import { type Element, type Size, text } from '../kit/widgets/elements';
import { list } from '../kit/widgets/list';
import { boonHeading, capstoneRows } from './sidebar/boon-rows';
import { bodyRows } from './sidebar/card-rows';

/** The row that the player is on, and what a click on one does. */
export interface Choosing {
  selected: number;
  choose(index: number): void;
}

const INDENT = 2;
/** What a long list leaves for the details under it. */
const MOST_DETAIL_ROWS = 7;

export function choicesTitle({ choices, floor, streak }: View): string {
  if (streak) return `Treasure! ${streak} in a row`;
  if (choices[0]?.type === 'boon') return 'Choose a boon';
  if (floor?.camp) return `Camp, below the ${floor.name}`;
  return choices[0]?.type === 'opponent' ? 'Choose an opponent' : 'Choose a reward';
}

/** A heading, and then the details, the most important first. */
function choiceRows(scene: Scene, { choice, index }: OfferRow, width: number): Row[] {
  const { run, theme } = scene;
  const { view } = run;
  const article = offerArticle(run, choice);
  const { name, tag } = article;
  if (index === undefined) {
    const why = choice.type === 'ware' ? 'sold' : 'gone';
    return [{ left: [span(name, theme.dim)], right: [span(why, theme.dim)] }];
  }
  const details = bodyRows(theme, article, width, INDENT);
  if (choice.type === 'boon') return [boonHeading(scene, choice.kind), ...details];
  if (view.choices[0]?.type === 'boon') return [{ left: [span('Go on without one', theme.dim)] }];
  const refusal = view.ending ? undefined : run.refusal({ type: 'choose', index });
  return [
    {
      left: [span(name, refusal ? theme.dim : theme.bright)],
      right: [span(tag, refusal ? theme.dim : theme.title)],
    },
    ...paragraph(refusal ?? '', theme.warning, width, INDENT),
    ...details,
  ];
}

/** Each choice as its heading and its details, and a boon's capstone if there is room for all. */
export function choiceBlocks(scene: Scene, { width, height }: Size, choosing?: Choosing): Row[][] {
  const choices = offerRows(scene.run);
  const blocks = choices.map((slot) => choiceRows(scene, slot, width - INDENT));
  const longer = choices.map(({ choice }, index) => [
    ...(blocks[index] ?? []),
    ...(choice.type === 'boon' ? capstoneRows(scene, choice.kind, width - INDENT) : []),
  ]);
  return (longer.flat().length + choices.length - 1 <= height ? longer : blocks).map(
    (rows, index) =>
      rows.map((row, line) => {
        const pointer = line === 0 && index === choosing?.selected ? '> ' : '  ';
        const left = [span(pointer, scene.theme.text), ...row.left];
        return { ...row, left, click: () => choosing?.choose(index) };
      }),
  );
}

/** Each choice in full where they all fit, or else a list over the details of the selected one. */
export function choiceList(
  parent: Element,
  offer: () => { scene: Scene; choosing?: Choosing },
): void {
  let listed: Row[][] = [];
  let details: Row[] = [];
  let height = 0;
  list(
    parent,
    (room) => {
      const { scene, choosing } = offer();
      const blocks = choiceBlocks(scene, { ...room, width: room.width - 1 }, choosing);
      const total = blocks.flat().length;
      const isInFull = total <= room.height;
      const gap = total + blocks.length - 1 <= room.height ? [BLANK_ROW] : [];
      listed = blocks.map((rows, index) =>
        isInFull ? [...rows, ...(index < blocks.length - 1 ? gap : [])] : rows.slice(0, 1),
      );
      details = isInFull ? [] : (blocks[choosing?.selected ?? 0]?.slice(1) ?? []);
      const kept = Math.min(MOST_DETAIL_ROWS, Math.max(...blocks.map((rows) => rows.length)));
      const most = isInFull ? room.height : Math.max(1, room.height - kept);
      height = Math.min(listed.flat().length, most);
      // The row between the list and the details tells of any choices that are out of view.
      const place = `${(choosing?.selected ?? 0) + 1} of ${blocks.length}: the list scrolls`;
      const gapRow =
        height < blocks.length ? { left: [], right: [span(place, scene.theme.dim)] } : BLANK_ROW;
      if (!isInFull) details.unshift(gapRow);
      return { height };
    },
    () => {
      const { choosing } = offer();
      const selected = choosing && listed.slice(0, choosing.selected).flat().length;
      return { rows: listed.flat(), selected };
    },
  );
  text(
    parent,
    () => details.length > 0 && { top: height },
    () => details,
  );
}
