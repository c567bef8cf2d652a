/** Entries that fit the schema, but could never do what their author meant. */
import { quoted } from '../../core/suggest';
import type { Content } from '../../engine/defs/content';
import { contentSchema } from '../../engine/defs/content-schema';
import { trigger, type TriggerDef, type TriggerEvent } from '../../engine/defs/perks';
import { type Fault, walk } from '../schema/walk';

// prettier-ignore
const EVENTS_WITHOUT_OTHER: readonly TriggerEvent[] = [
  'turn-end', 'step', 'walk', 'wait', 'use', 'throw', 'light', 'arrive',
];

/** The view shows these as statuses, but works them out: no creature has one. */
const ONLY_SHOWN: readonly unknown[] = ['unaware', 'waiting', 'covered'];

function* missingOther({ on, to, if: conditions = [] }: TriggerDef): Generator<Fault> {
  if (!EVENTS_WITHOUT_OTHER.includes(on)) return;
  const problem = `nobody is the other at the moment ${quoted(on)}`;
  if (to === 'other') yield { path: ['to'], problem: `${problem}; try "around" in its place` };
  for (const [index, { who }] of conditions.entries())
    if (who === 'other') yield { path: ['if', index, 'who'], problem };
}

export function* uselessEntryFaults(content: Content): Generator<Fault> {
  for (const { schema, value, path } of walk(contentSchema, content)) {
    if (schema === (trigger as object)) {
      for (const fault of missingOther(value as TriggerDef))
        yield { ...fault, path: [...path, ...fault.path] };
    }
    if (path.at(-1) === 'has' && ONLY_SHOWN.includes(value)) {
      const advice = value === 'unaware' ? 'write "is": "unaware"' : 'leave it out';
      yield { path, problem: `this is only shown as a status, and would never hold; ${advice}` };
    }
  }
  for (const [id, perk] of Object.entries(content.perks ?? {})) {
    if (perk.family === undefined && (perk.capstone || perk.requires || perk.pairedWith))
      yield { path: ['perks', id, 'family'], problem: 'is missing, so it is no boon; add it' };
  }
  for (const [id, { attack, effects }] of Object.entries(content.abilities ?? {})) {
    if (attack === undefined && !effects)
      yield { path: ['abilities', id], problem: 'does nothing; give it an attack or effects' };
  }
}
