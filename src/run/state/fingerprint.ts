/**
 * Numbers that tell whether two runs stand at the same point. Replays store them, so the way that
 * they are worked out must never change.
 */
import type { DiceState } from '../../core/seeded-dice';
import type { Entity } from '../../engine/components';
import type { GroundView, View } from '../../engine/view';
import type { Streams, World } from '../../engine/world';
import { toFirstFormat } from './first-format';

function mix(a: number, b: number): number {
  const mixed = Math.imul(a ^ Math.imul(b, 0x9e3779b1), 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}

function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/**
 * The order of fields does not count, and nor does a field that is empty, zero or false, so a later
 * release may add one without disturbing old replays. Fractions count to four places.
 */
function hash(value: unknown): number {
  if (!value) return 0;
  if (typeof value === 'string') return hashText(value);
  if (typeof value !== 'object') return mix(0, Math.round(Number(value) * 10_000));
  if (Array.isArray(value)) return value.reduce<number>((all, one) => mix(all + 1, hash(one)), 0);
  let sum = 0;
  for (const key in value) {
    const part = hash((value as Record<string, unknown>)[key]);
    if (part !== 0) sum = (sum + mix(hashText(key), part)) | 0;
  }
  return sum;
}

const hashEntity = (entity: Entity | undefined): number => hash(entity && toFirstFormat(entity));

const hashGround = (ground: readonly GroundView[]): number =>
  ground.reduce((sum, { x, y, kind }) => (sum + mix(mix(x, y), hashText(kind))) | 0, 0);

/** All that an action can touch: the dice, the player, whatever takes turns and what is in sight. */
export function fingerprint(world: World, dice: Streams<DiceState>, view: View): number {
  let print = mix(mix(hash(dice), hash(world.progress)), hashEntity(world.player));
  for (const actor of world.entities.having('behaviour')) print = mix(print, hashEntity(actor));
  for (const { id } of view.entities) print = mix(print, hashEntity(world.entities.get(id)));
  if (view.ground) print = mix(mix(print, hashGround(view.ground)), view.marks?.length ?? 0);
  return print >>> 0;
}

/** All of it, and the ground. It takes time in step with the size of the world. */
export function worldFingerprint(world: World, dice: Streams<DiceState>): number {
  const ground = hashText(world.level.terrain.symbols.toString('latin1'));
  let print = mix(mix(hash(dice), hash(world.progress)), ground);
  for (const entity of world.entities.all()) print = mix(print, hashEntity(entity));
  if (world.content.materials) print = mix(print, hash(world.level.ground.state()));
  return print >>> 0;
}
