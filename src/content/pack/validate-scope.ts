import { isRecord, isSameData } from '../../core/plain-data';
import { quoted, unknown } from '../../core/suggest';
import { behaviour } from '../../engine/defs/behaviour';
import { attack, type AttackDef, effect } from '../../engine/defs/combat';
import { type Content, tileId } from '../../engine/defs/content';
import { contentSchema } from '../../engine/defs/content-schema';
import { trigger, type TriggerDef } from '../../engine/defs/perks';
import { type Fault, type Path, walk } from '../schema/walk';
import { changeableFields, type Scope } from './scope';

/** On contact, these effects cause more movement or more things to step on, which could loop. */
const NOT_ON_CONTACT = ['panic', 'shove', 'pull', 'place'];
/** The odds walk every roll, so an attack has at most one of each group. */
const ROLLED = [['wound', 'blow', 'damage'], ['panic']];

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce<unknown>(
    (part, step) => (part && Object.hasOwn(part, step) ? Reflect.get(part, step) : undefined),
    root,
  );

function* readOnlyFieldFaults(
  scope: Scope,
  game: string,
  old: unknown,
  value: unknown,
  path: Path,
): Generator<Fault> {
  if (old === value || typeof value !== 'object' || value === null) return;
  const open = isRecord(value) ? changeableFields(scope, path) : undefined;
  const isTable = path.length === 1 && open === undefined && path[0] !== 'ladder';
  for (const key of new Set([...Object.keys(value), ...Object.keys(old ?? {})])) {
    const step = Array.isArray(value) ? Number(key) : key;
    const [before, after] = [valueAt(old, [step]), valueAt(value, [step])];
    if (isSameData(before, after)) continue;
    const at = { path: [...path, step], inName: true };
    if (open && !open.includes(key)) {
      const instead = open.length > 0 ? `it may set ${open.join(', ')}` : 'leave it out';
      const typo = before === undefined && unknown('field', key, open);
      const inner = open.find((it) => changeableFields(scope, [...path, it])?.includes(key));
      const advice = inner ? `put it inside ${quoted(inner)}` : instead;
      const problem = `a pack cannot set ${quoted(key)} here in ${game}; ${advice}`;
      yield { ...at, problem: typo && typo.endsWith('?') ? typo : problem };
    } else if (after === undefined && (isTable || path.length === 0)) {
      yield { ...at, problem: `a pack can change ${quoted(key)}, but not remove it` };
    } else {
      yield* readOnlyFieldFaults(scope, game, before, after, at.path);
    }
  }
}

/** Changes to fields that the game ignores or that it depends on. `value` is not yet validated. */
export function fieldFaults(scope: Scope, old: Content, value: unknown): Fault[] {
  return [...readOnlyFieldFaults(scope, old.name, old, value, [])];
}

function* attackFaults({ reach }: Scope, def: AttackDef, path: Path): Generator<Fault> {
  if (reach !== undefined && def.range[1] > reach) {
    const problem = `must be at most ${reach}, which is as far as the torch shows`;
    yield { path: [...path, 'range', 1], problem };
  }
  for (const field of ['effects', 'mist'] as const) {
    for (const group of ROLLED) {
      if ((def[field] ?? []).filter((it) => group.includes(it.do)).length <= 1) continue;
      yield {
        path: [...path, field],
        problem: `may have only one ${group.join(' or ')}; remove the rest`,
      };
    }
  }
}

/** What is added to a hit is rolled with it, and the odds walk every roll. */
function* triggerFaults({ on, to, around, effects }: TriggerDef, path: Path): Generator<Fault> {
  if (on !== 'hit' || to !== 'other' || around !== undefined) return;
  for (const [index, added] of effects.entries()) {
    if (added.do !== 'wound' && !('min' in added && added.min !== added.max)) continue;
    const problem =
      'what a trigger adds to a hit must be a fixed amount; use damage with min and max alike';
    yield { path: [...path, 'effects', index], problem };
  }
}

/** The floor generators assume that a walkable tile stays walkable, and boards go by a tile's name. */
export function* tileFaults(old: Content, { tiles }: Content): Generator<Fault> {
  const ids = Object.values(tiles).map(tileId);
  for (const [symbol, tile] of Object.entries(tiles)) {
    const before = old.tiles[symbol];
    if (!before && ids.indexOf(tileId(tile)) !== ids.lastIndexOf(tileId(tile))) {
      const problem = `another tile is called ${quoted(tile.name)}; choose another name`;
      yield { path: ['tiles', symbol, 'name'], problem };
    }
    for (const field of ['name', 'blocksWalking', 'water'] as const) {
      if (!before || before[field] === tile[field]) continue;
      yield {
        path: ['tiles', symbol, field],
        problem: 'the floors depend on this; add a new tile instead',
      };
    }
    for (const field of ['opensTo', 'burnsTo'] as const) {
      if (!tiles[tile[field] ?? '']?.blocksWalking) continue;
      yield { path: ['tiles', symbol, field], problem: 'must be a tile that can be walked on' };
    }
  }
}

/** Effects, behaviours and attacks that the pack brings and the game cannot play. */
export function* unsupportedPartFaults(
  scope: Scope,
  old: Content,
  content: Content,
): Generator<Fault> {
  for (const { schema, value, path } of walk(contentSchema, content)) {
    const is = (part: unknown): boolean =>
      schema === part && !isSameData(value, valueAt(old, path));
    if (is(attack)) yield* attackFaults(scope, value as AttackDef, path);
    if (is(trigger)) yield* triggerFaults(value as TriggerDef, path);
    const what = is(effect) ? 'effect' : is(behaviour) ? 'behaviour' : undefined;
    if (!what) continue;
    const name = (value as { do: string }).do;
    const allowed: readonly string[] | undefined = scope[`${what}s`];
    const at = [...path, 'do'];
    if (allowed && !allowed.includes(name)) {
      yield {
        path: at,
        problem: `${old.name} has no ${what} ${quoted(name)}; choose from ${allowed.join(', ')}`,
      };
    } else if (path.at(-2) === 'contact' && NOT_ON_CONTACT.includes(name)) {
      yield {
        path: at,
        problem: `${quoted(name)} on contact could go on for ever; use it in an attack`,
      };
    } else if (name === 'blow') {
      yield { path: at, problem: "'blow' is for the Arena's battles; use 'wound' or 'damage'" };
    }
  }
}
