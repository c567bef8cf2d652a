/** Squares that hurt. A new sort of harmful ground is one more entry in `SOURCES`. */
import type { Point } from '../../core/grid';
import type { AttackDef, EffectDef } from '../../engine/defs/combat';
import { entry, kindDef, statusDef, tileId } from '../../engine/defs/content';
import type { TriggerDef } from '../../engine/defs/perks';
import type { View } from '../../engine/view';
import { playerHas, playerPerk, scorchOnPlayer } from './perks';
import { hurtsToTouch, type Known, materialAt, onSquare, thingsAt } from './things';
import { carriesFlame } from './torch';

export interface Hazard {
  /** It hurts whoever steps on the square, or whoever ends the turn there. */
  on: 'entering' | 'staying';
  source: 'thing' | 'mark' | 'ground';
  /** The id of the thing, the attack, or the material or tile. */
  cause: string;
  effects: readonly EffectDef[];
  /** The attack that brings the effects, which may miss. Without one they are sure. */
  attack?: AttackDef;
}

type Source = (run: Known, square: Point, add: (hazard: Hazard) => void) => void;

const KINDLY: readonly EffectDef['do'][] = ['cure', 'heal', 'hearten', 'gold'];

const touches: Source = (run, square, add) => {
  for (const { kind, foe } of thingsAt(run, square)) {
    if (hurtsToTouch(run.content, kind) && (foe || !playerHas(run, 'trapproof')))
      add({
        on: 'entering',
        source: 'thing',
        cause: kind,
        effects: kindDef(run.content, kind)?.contact ?? [],
      });
  }
};

/** Whether these would do the player any harm, with what they are proof against. */
function wouldHarm(run: Known, effects: readonly EffectDef[] = []): boolean {
  return effects.some((effect) => {
    if (effect.do === 'scorch') return scorchOnPlayer(run, effect.amount) > 0;
    if (effect.do !== 'afflict') return !KINDLY.includes(effect.do);
    return (
      !playerPerk(run, 'immune')?.includes(effect.status) &&
      !statusDef(run.content, effect.status)?.helpful
    );
  });
}

/** Flames, or a material that harms at a touch, as a web does. */
export function isHarmfulGround(run: Known, square: Point): boolean {
  const { flame, contact } = materialAt(run, square) ?? {};
  return flame ?? wouldHarm(run, contact);
}

const marks: Source = (run, square, add) => {
  const { content, view } = run;
  for (const { attack: cause } of onSquare(view, view.marks, square)) {
    const attack = entry(content.attacks, cause);
    const blast = cause === content.rules.fire ? materialAt(run, square)?.burns?.effects : [];
    const effects = [...(blast ?? []), ...(attack?.effects ?? [])];
    if (cause !== content.rules.fire || wouldHarm(run, effects))
      add({ on: 'staying', source: 'mark', cause, effects, attack });
  }
};

const ground: Source = (run, square, add) => {
  const { content, map, view } = run;
  const source = 'ground';
  const offer = (on: Hazard['on'], cause: string, effects?: EffectDef[]): void => {
    if (effects && wouldHarm(run, effects)) add({ on, source, cause, effects });
  };
  const tile = map.tile(square.x, square.y);
  if (tile?.eachTurn) offer('staying', tileId(tile), tile.eachTurn);
  const cause = map.material(square.x, square.y);
  const material = cause === undefined ? undefined : entry(content.materials, cause);
  if (cause === undefined || !material) return;
  // A flame sets it off, though not before there is a turn to run in.
  if (material.volatile && carriesFlame(run)) add({ on: 'entering', source, cause, effects: [] });
  if (material.spares && material.spares === content.creatures[view.player.kind]?.faction) return;
  offer('entering', cause, material.contact);
  offer('staying', cause, material.eachTurn);
  // A relic can make harmless ground harmful.
  for (const { on, if: conditions, effects } of playerPerk(run, 'triggers') ?? [])
    if (on === 'step' && conditions?.some((it) => it.on === cause && !it.not))
      offer('staying', cause, effects);
};

const SOURCES: readonly Source[] = [touches, marks, ground];

/** All that is known to hurt on a square by itself. What foes could do there is their `Reach`. */
export function hazardsAt(run: Known, square: Point, on?: Hazard['on']): Hazard[] {
  const hazards: Hazard[] = [];
  const add = (hazard: Hazard): unknown => (!on || hazard.on === on) && hazards.push(hazard);
  for (const source of SOURCES) source(run, square, add);
  return hazards;
}

const HURTING: readonly EffectDef['do'][] = ['damage', 'scorch', 'scare', 'wound', 'kill', 'stun'];

function hurtsBearer({ cost, to, around, effects }: TriggerDef): boolean {
  const isOnSelf = to !== 'other' && around === undefined;
  return (
    Boolean(cost?.health ?? cost?.resolve) ||
    (isOnSelf && effects.some((it) => HURTING.includes(it.do)))
  );
}

/** Whether the player stands on a hazard, or bears one, as when they are on fire. */
export function isInHarm(run: Known): boolean {
  const triggers = playerPerk(run, 'triggers') ?? [];
  return hazardsAt(run, run.view.player).length > 0 || triggers.some(hurtsBearer);
}

/** Whether an announced attack will land on the square. */
export function isMarked(view: View, square: Point): boolean {
  return onSquare(view, view.marks, square).length > 0;
}

export function isCatching({ content, view }: Known, square: Point): boolean {
  return onSquare(view, view.marks, square).some(({ attack }) => attack === content.rules.fire);
}

/** Ground that does no more than hold for a while, as a web does. */
export const onlyHolds = ({ content }: Known, { source, effects }: Hazard): boolean =>
  source === 'ground' &&
  effects.length > 0 &&
  effects.every((it) => it.do === 'afflict' && statusDef(content, it.status)?.held);
