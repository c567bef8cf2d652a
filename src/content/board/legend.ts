/** Reads the lines of a board file that say what a character stands for. */
import { quoted } from '../../core/suggest';
import { type Content, kindDef } from '../../engine/defs/content';
import { GROUND, OBSTACLE } from '../../engine/terrain';
import { KIND_TABLES, successorOf } from '../successors';
import { PLAYER } from '.';

export interface LegendEntry {
  /** The number of its line in the file. */
  number: number;
  symbol: string;
  kind: string;
  kindColumn: number;
  /** `.`, `#` or `@`, if the entry is another way to write one of those. */
  standsFor?: string;
}

const MAX_ENTRIES_IN_A_LINE = 30;
const HEADING = /^ *(?:legend|key) *:/i;
const ENTRY =
  /( *(?:['"‘“`](\S)['"’”`]|(\S)) *(=|:|->|-) *)(\p{L}[\p{L}\d _-]*)(?:(?:\/\/.*)?$|[,;])/uy;

const FIXED_KINDS: readonly [string, RegExp][] = [
  [
    GROUND,
    /^(?:empty|blank|open|free|floor|ground|nothing|space|path)(?:-(?:square|space|cell|tile|floor))?$/,
  ],
  [OBSTACLE, /^(?:obstacle|wall|rock|block)s?$/],
  [PLAYER, /^(?:player|you|me|hero|start)(?:-(?:start|position|square))?$/],
];

function fixedSymbolOf(kind: string, content: Content): string | undefined {
  // A pack's own kind may be called "rock".
  if (kindDef(content, kind)) return undefined;
  const word = kind.replace(/^(?:an?|the)-/, '');
  return FIXED_KINDS.find(([, words]) => words.test(word))?.[0];
}

/** The entries of a line such as `o = orc` or `H: player, 0: empty`. Any other line has none. */
export function legendEntries(text: string, number: number, content: Content): LegendEntry[] {
  const entries: LegendEntry[] = [];
  for (let at = HEADING.exec(text)?.[0].length ?? 0; at < text.length; at = ENTRY.lastIndex) {
    ENTRY.lastIndex = at;
    const [, before = '', inQuotes, bare, mark, name = ''] = ENTRY.exec(text) ?? [];
    const symbol = inQuotes ?? bare;
    if (symbol === undefined || entries.length === MAX_ENTRIES_IN_A_LINE) return [];
    const kind = name.trim().toLowerCase().replace(/[ _]+/g, '-');
    // An entry such as `# = wall` only restates a fixed symbol, even if a kind has that name.
    const isNeedless = FIXED_KINDS.some(([fixed, words]) => fixed === symbol && words.test(kind));
    const standsFor = isNeedless ? symbol : fixedSymbolOf(kind, content);
    // Other marks than = are common in titles, so they count only before a real kind.
    const isKind = kindDef(content, kind) ?? successorOf(content, KIND_TABLES, kind) !== undefined;
    if (mark !== '=' && !standsFor && !isKind) return [];
    const kindColumn = [...(text.slice(0, at) + before)].length + 1;
    entries.push({ number, symbol, kind, kindColumn, ...(standsFor && { standsFor }) });
  }
  return entries;
}

/** Anything shaped like an entry: a sign, a mark, and then a word, an emoji or a colour. */
const LOOSE_ENTRY = /(?:^|[,;]) *(\S{1,40}?) *([=:→]) *([^,;]{1,80})/gu;

/** Why a line that is shaped like a legend line could not be read as one. */
export function legendFault(text: string): string | undefined {
  if (text.includes('\x1b') && /[=:]/.test(text))
    return 'this legend line has a terminal colour code in it; write it as plain text';
  for (const [, symbol = '', mark, name = ''] of text.replace(HEADING, '').matchAll(LOOSE_ENTRY)) {
    const isPlainText = /^[ -~]*$/.test(symbol + name);
    if (!/\p{L}{2}|#\w{3}|[^ -~]/u.test(name) || (mark === ':' && isPlainText)) continue;
    if ([...symbol].length > 1)
      return `${quoted(symbol)} is several characters, as many emoji are; a square takes one`;
    const stray = mark === '→' ? mark : /[^\p{L}\d _-]\S*/u.exec(name)?.[0];
    if (stray)
      return `${quoted(stray)} cannot be in a legend line; write one character, = and a kind's name`;
  }
  return undefined;
}
