import type { Span } from '../../../presenter/text';
import type { App } from '../app';

/** Clickable names, with the current one lit. */
export function tabSpans<Tab extends string>(
  { theme }: App,
  tabs: readonly Tab[],
  current: Tab,
  choose: (tab: Tab) => void,
  nameOf: (tab: Tab) => string = (tab) => tab,
): Span[] {
  return tabs.flatMap((tab) => [
    {
      text: ` ${nameOf(tab)} `,
      style: tab === current ? theme.selection : theme.dim,
      click: () => choose(tab),
    },
    { text: ' ', style: theme.text },
  ]);
}
