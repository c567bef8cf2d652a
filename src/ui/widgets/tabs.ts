import type { App } from '../app';
import type { Canvas, Rect } from '../terminal/canvas';

/** A row of clickable names, with the current one lit. */
export function drawTabs<Tab extends string>(
  { theme }: App,
  canvas: Canvas,
  row: Rect,
  tabs: readonly Tab[],
  current: Tab,
  choose: (tab: Tab) => void,
  nameOf: (tab: Tab) => string = (tab) => tab,
): void {
  let { x } = row;
  for (const tab of tabs) {
    const style = tab === current ? theme.selection : theme.dim;
    const end = canvas.text(x, row.y, ` ${nameOf(tab)} `, style, row.x + row.width - x);
    canvas.onClick({ x, y: row.y, width: end - x, height: 1 }, () => choose(tab));
    x = end + 1;
  }
}
