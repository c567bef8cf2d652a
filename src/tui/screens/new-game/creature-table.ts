import { type Content, inheritedTraits, playableKinds } from '../../../engine/defs/content';
import type { CombatRatings, CreatureDef } from '../../../engine/defs/kinds';
import { tabulate } from '../../../presenter/reports/tables';
import type { Row as TextRow } from '../../kit/terminal/markup';
import type { Theme } from '../../kit/theme/theme';
import { percent } from '../../../presenter/words';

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

/** The playable creatures side by side, with whichever figures this game gives them. */
export function creatureTable(
  theme: Theme,
  content: Content,
  chosen: { kind: string; change(kind: string): void },
): TextRow[] {
  const rows = rowsOf(content);
  const columns = COLUMNS.map(([title, cell]) => ({
    title,
    cell: (row: Row) => String(cell(row, content) ?? ''),
  }));
  const [headings = '', ...lines] = tabulate(columns, rows);
  const creatures = rows.map(({ kind, def }, index) => {
    const picked = kind === chosen.kind;
    const left = [
      { text: picked ? '@' : def.glyph, style: picked ? theme.player : theme.hue(def.hue) },
      { text: ` ${lines[index]}`, style: picked ? theme.title : theme.text },
    ];
    return { left, click: () => chosen.change(kind) };
  });
  return [{ left: [{ text: `  ${headings}`, style: theme.dim }] }, ...creatures];
}
