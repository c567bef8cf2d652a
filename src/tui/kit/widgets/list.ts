import List from 'blessed/lib/widgets/list';
import { markUp, type Row } from '../terminal/markup';
import { add, clickRows, type Element, type Place, type Size } from './elements';

export interface Listing {
  rows: readonly Row[];
  /** The row that is lit, and kept in view. */
  selected?: number;
}

export const scrollbar = (): Partial<Element.Options> => ({
  scrollbar: { ch: '█', track: { ch: '░' } },
});

/** blessed does not pass a list's `wrap` option on, and would break an item that fills its row. */
class UnwrappedList extends List {
  override createItem(content: string): Element {
    return Object.assign(super.createItem(content), { wrap: false });
  }
}

/** blessed's list. Its last column is the scroll bar. */
export function list(parent: Element, place: Place, listing: (size: Size) => Listing): Element {
  let shape = '';
  const fill = (size: Size, element: List): void => {
    const width = Math.max(0, size.width - 1);
    const { rows, selected } = listing({ ...size, width });
    const items = rows.map((row, index) => markUp(row, width, index === selected));
    const isSame = items.length === element.ritems.length;
    const top = element.childBase ?? 0;
    if (!isSame || items.some((item, index) => item !== element.ritems[index]))
      element.setItems(items);
    element.interactive = selected !== undefined;
    element.select(selected ?? 0);
    // New items send blessed back to the top, but a list should move no further than it must.
    element.resetScroll();
    if (shape === (shape = `${items.length} ${size.height}`)) element.childBase = top;
    element.scrollTo(Math.max(0, (selected ?? 0) - 1));
    element.scrollTo(selected ?? 0);
    clickRows(element, rows, width);
  };
  return add(UnwrappedList, parent, place, fill, scrollbar());
}
