import type { Command, KeyLayout } from '../../../presenter/keys/commands';
import { keyLabel } from '../../../presenter/keys/key-names';
import { type Span, textWidth } from '../../../presenter/text';
import type { App, Hint } from '../app';
import { clickableUnderPopUps, type Element, text } from './elements';

export type { Hint };

/** A hint for a key that is not rebindable: `keyHint('escape', 'back')`. */
export const keyHint = (key: string, text: string): Hint => ({ label: keyLabel(key), text, key });

/** A hint that shows whichever key the command has now. */
export function commandHint(app: App, command: Command, text: string, layout?: KeyLayout): Hint {
  return { label: app.keys.label(command, layout), text, key: app.keys.keysOf(command, layout)[0] };
}

const GAP = '  ';
/** The last two hints, for help and for leaving, stay when the row is too narrow. */
const ALWAYS_SHOWN = 2;

const widthOf = ({ label, text }: Hint): number =>
  textWidth(`[${label}]`) + (text === '' ? 0 : 1 + textWidth(text));

/**
 * Clickable hints. A key stands in brackets, so that it is never taken for a sign on the map. If
 * they do not all fit, those just before the last two go.
 */
export function hintSpans(app: App, hints: readonly Hint[], width = Infinity): Span[] {
  const { accent, dim } = app.theme;
  const shown = hints.filter((hint) => hint.label !== '');
  let needed = shown.reduce((sum, hint) => sum + widthOf(hint) + GAP.length, -GAP.length);
  while (needed > width && shown.length > 0) {
    const [dropped] = shown.splice(Math.max(0, shown.length - ALWAYS_SHOWN - 1), 1);
    if (dropped) needed -= widthOf(dropped) + GAP.length;
  }
  const spans: Span[] = [];
  for (const { label, text, key } of shown) {
    const click =
      key === undefined
        ? undefined
        : (): void => app.top?.key({ type: 'key', key, queued: false, held: false });
    if (spans.length > 0) spans.push({ text: GAP, style: dim });
    spans.push({ text: `[${label}]`, style: accent, click });
    if (text !== '') spans.push({ text: ` ${text}`, style: dim, click });
  }
  return spans;
}

/** The keys of the screen or pop-up that has the keyboard, on the last row of `parent`. */
export function hintRow(app: App, parent: Element): void {
  const row = text(parent, { left: 1, bottom: 0, height: 1 }, ({ width }) => [
    { left: hintSpans(app, app.top?.hints() ?? [], width) },
  ]);
  clickableUnderPopUps.add(row);
}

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
