/** Whatever the view offers: opponents, rewards, a camp's wares. */
import { inheritedTraits } from '../../engine/defs/content';
import type { Choice, View } from '../../engine/view';
import { itemInSameSlot } from '../../run/forecast/things';
import { type Slot, slotsOf } from '../../presenter/actions/slots';
import { spansWidth, truncate, wrapSpans } from '../../presenter/text';
import { type Element, type Size, text } from '../kit/widgets/elements';
import { list } from '../kit/widgets/list';
import {
  changesOnTaking,
  changeText,
  choiceWords,
  kindDescription,
  kindName,
  traitText,
} from '../../presenter/words';
import { itemEffects } from '../../presenter/words/describe';
import { sentences } from '../../presenter/words/phrases';
import { boonOfferRows, capstoneRows } from './sidebar/boon-rows';
import { winSpan } from './sidebar/foe-odds';
import { BLANK_ROW, glyphOf, paragraph, type Row, type Scene, span } from '../kit/rows';

/** The row that the player is on, and what a click on one does. */
export interface Choosing {
  selected: number;
  choose(index: number): void;
}

const INDENT = 2;
/** What a long list leaves for the details under it. */
const MOST_DETAIL_ROWS = 7;
/** In a list this wide, each ware is told beside its name, from this column. */
const GIST = { leastWidth: 70, column: 22 };
const OWNED = 'You have one already.';

export function choicesTitle({ choices, floor, streak }: View): string {
  if (streak) return `Treasure! ${streak} in a row`;
  if (choices[0]?.type === 'boon') return 'Choose a boon';
  if (floor?.camp) return `Camp, below the ${floor.name}`;
  return choices[0]?.type === 'opponent' ? 'Choose an opponent' : 'Choose a reward';
}

function headingOf({ run, theme }: Scene, choice: Choice, isRefused: boolean): Row {
  const { content } = run;
  const { label, terms = '' } = choiceWords(content, choice);
  const glyph = 'kind' in choice ? glyphOf(content, theme, choice.kind) : span(' ', theme.text);
  const name = 'kind' in choice ? kindName(content, choice.kind) : label;
  const price = choice.type === 'opponent' ? `purse ${terms}` : terms.replace(' or ', '/');
  return {
    left: [glyph, span(` ${name}`, isRefused ? theme.dim : theme.bright)],
    right: [span(price, isRefused ? theme.dim : theme.title)],
  };
}

/** A heading, and then the details, the most important first. */
function choiceRows(scene: Scene, { choice, index }: Slot, width: number): Row[] {
  const { run, theme } = scene;
  const { content, view } = run;
  if (index === undefined) {
    const [, name] = headingOf(scene, choice, true).left;
    return [
      {
        left: [span(` ${name?.text}`, theme.dim)],
        right: [span(choice.type === 'ware' ? 'sold' : 'gone', theme.dim)],
      },
    ];
  }
  if (choice.type === 'boon') return boonOfferRows(scene, choice.kind, width);
  if (view.choices[0]?.type === 'boon') return [{ left: [span('Go on without one', theme.dim)] }];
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
  // No-break spaces keep each change on one row.
  const changes = changesOnTaking(content, view.player, kind).map((it) =>
    span(
      changeText(it, '→').replaceAll(' ', '\xa0'),
      it.figure === 'weight' ? theme.text : it.to > it.from ? theme.good : theme.bad,
    ),
  );
  const rival = itemInSameSlot(content, view.player, kind);
  if (rival && rival !== kind)
    changes.unshift(span(`replaces your ${kindName(content, rival)}`, theme.text));
  const listed = changes.map(({ text, style }, at) =>
    span(
      `${at === 0 ? ' '.repeat(INDENT) : ' '}${text}${at < changes.length - 1 ? ',' : ''}`,
      style,
    ),
  );
  return [
    ...top,
    ...detail(rival === kind ? OWNED : '', theme.warning),
    ...(listed.length > 0 ? wrapSpans(listed, width, INDENT) : []).map((left) => ({ left })),
    ...traits(content.items[kind]?.traits ?? []),
    ...detail(kindDescription(content, kind)),
  ];
}

/** Each choice as its heading and its details, and a boon's capstone if there is room for all. */
export function choiceBlocks(scene: Scene, { width, height }: Size, choosing?: Choosing): Row[][] {
  const choices = slotsOf(scene.run);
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

/** A ware's heading, with what it does in the room between its name and its price. */
function withGist(
  { run, theme }: Scene,
  heading: Row,
  { choice, index }: Slot,
  width: number,
): Row {
  if (choice.type !== 'ware' || index === undefined || width < GIST.leastWidth) return heading;
  const { content, view } = run;
  const { kind } = choice;
  const gist =
    itemInSameSlot(content, view.player, kind) === kind
      ? OWNED
      : sentences(itemEffects(content, kind).join(', '), kindDescription(content, kind));
  const gap = ' '.repeat(Math.max(2, GIST.column - spansWidth(heading.left)));
  const room = width - spansWidth([...heading.left, ...(heading.right ?? [])]) - 2;
  return { ...heading, left: [...heading.left, span(truncate(gap + gist, room), theme.dim)] };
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
      listed = slotsOf(scene.run).map((slot, index) => {
        const rows = blocks[index] ?? [];
        return isInFull
          ? [...rows, ...(index < blocks.length - 1 ? gap : [])]
          : rows.slice(0, 1).map((heading) => withGist(scene, heading, slot, room.width - 1));
      });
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
