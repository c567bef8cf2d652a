/** A fighter's picture, two dots to a cell. Its traits choose the figure, and its hue the colour. */
import { inheritedTraits, kindDef } from '../../../engine/defs/content';
import { foregroundOf, makeStyle, type Style } from '../../kit/terminal/style';
import { type Row, type Scene, span } from '../../kit/rows';

export const PORTRAIT = { width: 11, height: 5 };

// All face right. `#` takes the fighter's hue.
const INKS: Partial<Record<string, string>> = { s: 'grey', w: 'white', y: 'yellow', b: 'brown' };
// prettier-ignore
const FIGURES: Record<string, string[]> = {
  demonic: [
    '  w     w  ',
    '  ww###ww  ',
    '#  #y#y#  #',
    '## ##### ##',
    '### #w# ###',
    '###########',
    '#  #####  #',
    '   #####   ',
    '   ## ##   ',
    '  w## ##w  ',
  ],
  magic: [
    '   #     y ',
    '   ##   ywy',
    '  ####   y ',
    ' ######  b ',
    '   ww    b ',
    '  #######w ',
    '  ####   b ',
    '  yyyy   b ',
    ' ######  b ',
    ' ######  b ',
  ],
  regeneration: [
    '         bb',
    '    ###  bb',
    '  ###y#y bb',
    ' ####w#w b ',
    '##########b',
    '## #####   ',
    '## #####   ',
    '   bbbbb   ',
    '   ## ##   ',
    '  ### ###  ',
  ],
  plain: [
    '   ##    w ',
    '   sss   w ',
    '   sww   w ',
    '   sww   w ',
    'ss ####  w ',
    'sys#####yyy',
    'sys###   b ',
    'ss bbb     ',
    '   # #     ',
    '  bb bb    ',
  ],
};

/** Each dot is `scale` columns wide. */
export function portraitRows(
  { run: { content }, theme }: Scene,
  kind: string,
  facesLeft: boolean,
  scale: number,
): Row[] {
  const trait = inheritedTraits(content, kind).find((name) => Object.hasOwn(FIGURES, name));
  const figure = FIGURES[trait ?? 'plain'] ?? [];
  const hasOwnColours = theme.name !== 'mono';
  const inkAt = (x: number, y: number): Style | undefined => {
    const column = Math.floor(x / scale);
    const dot = figure[Math.floor(y / scale)]?.[facesLeft ? PORTRAIT.width - 1 - column : column];
    return dot === ' '
      ? undefined
      : theme.hue(INKS[dot ?? ''] ?? kindDef(content, kind)?.hue ?? '');
  };
  return Array.from({ length: PORTRAIT.height * scale }, (_, y) => ({
    left: Array.from({ length: PORTRAIT.width * scale }, (_, x) => {
      const [top, bottom] = [inkAt(x, 2 * y), inkAt(x, 2 * y + 1)];
      if (top === undefined) return span(bottom === undefined ? ' ' : '▄', bottom ?? theme.text);
      if (bottom === undefined) return span('▀', top);
      if (top === bottom || !hasOwnColours) return span('█', top);
      return span('▀', makeStyle(foregroundOf(top), foregroundOf(bottom)));
    }),
  }));
}
