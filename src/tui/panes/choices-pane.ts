/** Whatever the view offers: opponents, rewards, a camp's wares. */
import type { View } from '../../engine/view';
import { offerArticle, type OfferRow, offerRows } from '../../presenter/words';
import { BLANK_ROW, paragraph, type Row, type Scene, span } from '../kit/rows';
import { bold, type Style } from '../kit/terminal/style';
import { type Element, text } from '../kit/widgets/elements';
import { list } from '../kit/widgets/list';
import { SIDE_COLUMNS } from './layout';
import { bodyRows } from './sidebar/card-rows';

/** The row that the player is on, and what a click on one does. */
export interface Choosing {
  selected: number;
  choose(index: number): void;
}

const POINTER = '> ';
const INDENT = 2;

export function choicesTitle({ choices, floor, streak }: View): string {
  if (streak) return `Treasure! ${streak} in a row`;
  if (choices[0]?.type === 'boon') return 'Choose a boon';
  if (floor?.camp) return `Camp, below the ${floor.name}`;
  return choices[0]?.type === 'opponent' ? 'Choose an opponent' : 'Choose a reward';
}

/** A heading, and then the details, the most important first. */
function choiceRows(scene: Scene, { choice, index }: OfferRow, width: number): Row[] {
  const { run, theme } = scene;
  const article = offerArticle(run, choice);
  const { name, tag, hue } = article;
  if (index === undefined) {
    const why = choice.type === 'ware' ? 'sold' : 'gone';
    return [{ left: [span(name, theme.dim)], right: [span(why, theme.dim)] }];
  }
  const refusal = run.view.ending ? undefined : run.refusal({ type: 'choose', index });
  const ink = (usual: Style): Style => (refusal ? theme.dim : hue ? theme.hue(hue) : usual);
  return [
    { left: [span(name, bold(ink(theme.bright)))], right: [span(tag, ink(theme.title))] },
    ...paragraph(refusal ?? '', theme.warning, width, INDENT),
    ...bodyRows(theme, article, width, INDENT),
  ];
}

function choiceBlocks(scene: Scene, width: number, choosing?: Choosing): Row[][] {
  return offerRows(scene.run).map((offer, index) =>
    choiceRows(scene, offer, width - POINTER.length).map((row, line) => {
      const pointer = line === 0 && index === choosing?.selected ? POINTER : '  ';
      const left = [span(pointer, scene.theme.text), ...row.left];
      return { ...row, left, click: () => choosing?.choose(index) };
    }),
  );
}

/** The height of a panel this wide that would show every choice in full, or 0 with none on offer. */
export function offerHeight(scene: Scene, width: number): number {
  const blocks = choiceBlocks(scene, width - SIDE_COLUMNS - 1);
  return blocks.length > 0 ? blocks.flat().length + blocks.length + 1 : 0;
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
      const blocks = choiceBlocks(scene, room.width - 1, choosing);
      const total = blocks.flat().length;
      const isInFull = total <= room.height;
      const gap = total + blocks.length - 1 <= room.height ? [BLANK_ROW] : [];
      listed = blocks.map((rows, index) =>
        isInFull ? [...rows, ...(index < blocks.length - 1 ? gap : [])] : rows.slice(0, 1),
      );
      details = isInFull ? [] : (blocks[choosing?.selected ?? 0]?.slice(1) ?? []);
      const most = isInFull ? room.height : Math.max(1, room.height - details.length - 1);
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
