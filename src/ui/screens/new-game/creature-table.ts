import {
  type Content,
  type CreatureDef,
  type CombatRatings,
  inheritedTraits,
  playableKinds,
} from '../../../engine/defs/content';
import { tabulate } from '../../records/columns';
import type { Canvas, Rect } from '../../terminal/canvas';
import type { Theme } from '../../theme/theme';
import { percent } from '../../words/chances';

interface Row {
  kind: string;
  name: string;
  def: CreatureDef;
  fighting?: CombatRatings;
}

/** "30 (67%)": a figure, and the chance that it counts. */
const rolled = (figure: number, chance: string): string => `${figure} (${percent(chance)})`;

const COLUMNS: [string, (row: Row, content: Content) => string | number | undefined][] = [
  ['', (row) => row.name],
  ['Health', (row) => row.def.health],
  ['Resolve', (row) => row.def.resolve],
  ['Attack', ({ fighting }) => fighting && rolled(fighting.attack, fighting.attackChance)],
  ['Defence', ({ fighting }) => fighting && rolled(fighting.defence, fighting.defenceChance)],
  ['Strength', (row) => row.def.strength],
  ['Ability', (row) => row.def.ability?.name],
  ['Traits', (row, content) => inheritedTraits(content, row.kind).join(', ')],
];

function rowsOf(content: Content): Row[] {
  return playableKinds(content).flatMap((kind): Row[] => {
    const def = content.creatures[kind];
    if (!def) return [];
    if (!def.nightFighting) return [{ kind, def, name: def.name, fighting: def.fighting }];
    return [
      { kind, def, name: `${def.name} by day`, fighting: def.fighting },
      { kind, def, name: `${def.name} by night`, fighting: def.nightFighting },
    ];
  });
}

export const creatureTableHeight = (content: Content): number => rowsOf(content).length + 1;

/** The playable creatures side by side, with whichever figures this game gives them. */
export function drawCreatureTable(
  canvas: Canvas,
  rect: Rect,
  theme: Theme,
  content: Content,
  chosen: { kind: string; change(kind: string): void },
): void {
  const rows = rowsOf(content);
  const columns = COLUMNS.map(([title, cell]) => ({
    title,
    cell: (row: Row) => String(cell(row, content) ?? ''),
  }));
  const [headings = '', ...lines] = tabulate(columns, rows);
  canvas.text(rect.x + 2, rect.y, headings, theme.dim, rect.width - 2);
  rows.slice(0, rect.height - 1).forEach(({ kind, def }, index) => {
    const y = rect.y + 1 + index;
    const picked = kind === chosen.kind;
    canvas.put(rect.x, y, picked ? '@' : def.glyph, picked ? theme.player : theme.hue(def.hue));
    canvas.text(
      rect.x + 2,
      y,
      lines[index] ?? '',
      picked ? theme.title : theme.text,
      rect.width - 2,
    );
    canvas.onClick({ ...rect, y, height: 1 }, () => chosen.change(kind));
  });
}
