/** Squares that hurt. A new sort of harmful ground is one more entry in `SOURCES`. */
import type { Point } from '../../core/grid';
import type { AttackDef, EffectDef } from '../../engine/defs/combat';
import { entry, kindDef, tileId } from '../../engine/defs/content';
import type { View } from '../../engine/view';
import { hurtsToTouch, type Known, onSquare, playerHas, thingsAt } from './things';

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

const marks: Source = ({ content, view }, square, add) => {
  for (const mark of onSquare(view, view.marks, square)) {
    const attack = entry(content.attacks, mark.attack);
    add({
      on: 'staying',
      source: 'mark',
      cause: mark.attack,
      effects: attack?.effects ?? [],
      attack,
    });
  }
};

const ground: Source = ({ content, map, view }, { x, y }, add) => {
  const tile = map.tile(x, y);
  const source = 'ground';
  if (tile?.eachTurn) add({ on: 'staying', source, cause: tileId(tile), effects: tile.eachTurn });
  const cause = map.material(x, y);
  const material = cause === undefined ? undefined : entry(content.materials, cause);
  if (cause === undefined || !material || material.douses) return;
  // A flame sets it off, though not before there is a turn to run in.
  if (material.volatile && view.player.torch) add({ on: 'entering', source, cause, effects: [] });
  if (material.contact) add({ on: 'entering', source, cause, effects: material.contact });
  if (material.eachTurn) add({ on: 'staying', source, cause, effects: material.eachTurn });
};

const SOURCES: readonly Source[] = [touches, marks, ground];

/** All that is known to hurt on a square by itself. What foes could do there is their `Reach`. */
export function hazardsAt(run: Known, square: Point, on?: Hazard['on']): Hazard[] {
  const hazards: Hazard[] = [];
  const add = (hazard: Hazard): unknown => (!on || hazard.on === on) && hazards.push(hazard);
  for (const source of SOURCES) source(run, square, add);
  return hazards;
}

/** Whether an announced attack will land on the square. */
export function isMarked(view: View, square: Point): boolean {
  return onSquare(view, view.marks, square).length > 0;
}
