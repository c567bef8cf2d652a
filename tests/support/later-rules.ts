import type { Content } from '../../src/engine/defs/content';
import { gameContent } from '../../src/run/setup/games';

/** By table, each id's new name, or null to cut it. */
type Changes = Record<string, Record<string, string | null>>;

const NAMES_ONE = ['kind', 'status', 'perk', 'ability', 'attack', 'material', 'has'];
const NO_IDS = ['name', 'do', 'hue', 'category', 'faction', 'shape', 'successors'];

/** The Descent as a later release might have it, with a row of successors for each change. */
export function laterRules(changes: Changes, moreRows: Changes = {}): Content {
  const now = Object.assign({}, ...Object.values(changes));
  const isCut = (value) =>
    typeof value === 'string'
      ? now[value] === null
      : NAMES_ONE.some((field) => now[value?.[field]] === null);
  const change = (value, key) => {
    if (NO_IDS.includes(key)) return value;
    if (typeof value === 'string') return now[value] ?? value;
    if (Array.isArray(value)) return value.filter((it) => !isCut(it)).map((it) => change(it, ''));
    if (typeof value !== 'object') return value;
    if (isCut(value.leader)) return change({ ...value, leader: { kind: 'smart-bug' } }, key);
    const renamed = changes[key] ?? {};
    const kept = Object.entries(value).filter(
      ([id, part]) =>
        renamed[id] !== null &&
        (NO_IDS.includes(id) || typeof part !== 'string' || !isCut(part)) &&
        !Object.values(part?.legend ?? {}).some((it) =>
          it.split(/[ -]on[ -]/).some((kind) => kind in now),
        ),
    );
    return Object.fromEntries(
      kept.map(([id, part]) =>
        renamed[id]
          ? [renamed[id], { ...change(part, ''), name: renamed[id] }]
          : [id, change(part, id)],
      ),
    );
  };
  const content = change(gameContent('descent'), '');
  content.successors = { ...content.successors };
  for (const [table, rows] of [...Object.entries(changes), ...Object.entries(moreRows)])
    content.successors[table] = { ...content.successors[table], ...rows };
  return content;
}
