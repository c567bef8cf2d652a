/** One way to use something: whom and what it would strike, and what it would set alight. */
import type { Point } from '../../core/grid';
import type { Action, ActionOf } from '../../engine/actions';
import type { PowerDef } from '../../engine/defs/combat';
import { abilityDef } from '../../engine/defs/content';
import { OWN_ABILITY } from '../../engine/defs/perks';
import type { EntityView } from '../../engine/view';
import { covers, openSquaresNear } from '../../run/forecast';
import { blazeFrom, type Catch } from '../../run/forecast/blaze';
import { perksOf } from '../../run/forecast/perks';
import { torchInHand } from '../../run/forecast/torch';
import type { KnownRun } from '../../run/run';
import { isWounding } from '../panes/sidebar/foe-odds';
import { capitalised, distributionText, hitChance, kindName, whereBriefly } from '../words';
import { blazeText } from '../words/blaze';
import { sourceName } from '../words/events/ground';
import { counted } from '../words/names';

/** An action that has yet to be aimed. */
export type Means = AtFoe | { type: 'throw'; item: number };
export type AtFoe = ActionOf<'spray' | 'ability' | 'use'>;

/** One way to use something. */
export interface Aim {
  action: Action;
  /** Where the cursor goes, and the squares that it would cover. */
  at: Point;
  covered: Point[];
  /** What it would set alight, and that in words. */
  blaze: Catch[];
  warning: string;
  label: string;
  chance?: string;
  about: string;
}

export interface Aims {
  title: string;
  /** Its price, where that is not the usual one. */
  terms?: string;
  /** The likeliest first. */
  aims: readonly [Aim, ...Aim[]];
  /** The same, with the next thing that could be thrown. */
  other?: { means: Means; name: string };
  /** Present if any square in range will do, and not only those listed. */
  atSquare?(square: Point): Aim | undefined;
}

/** There is nothing to choose, or nothing to aim at, or a choice. */
export type Aiming = { now: Action } | { refusal: string } | Aims;

/** What an ability or an item that is used up does. */
export function powerOf({ content, view }: KnownRun, action: Action): PowerDef | undefined {
  if (action.type === 'ability')
    return abilityDef(
      content,
      view.player.kind,
      action.id ?? view.player.abilities?.[0]?.id ?? OWN_ABILITY,
    );
  const item = view.player.inventory.find(({ id }) => action.type === 'use' && id === action.item);
  return item && content.items[item.kind]?.power;
}

/** The squares that it would strike, or for a single target all that are within its range. */
function squaresCovered(run: KnownRun, action: Action): Point[] {
  const { attack: name = '', squares = [] } = run.coverage(action) ?? {};
  const attack = run.content.attacks[name];
  if (!attack || attack.area) return squares;
  const { player } = run.view;
  return openSquaresNear(run, player, attack.range[1]).filter(
    (square) => run.map.inSight(square.x, square.y) && covers(run, attack, player, square),
  );
}

/** What a hit does to this foe beside harm, and what it will shrug off. */
function sideEffects({ content }: KnownRun, attack: string, foe: EntityView): (string | false)[] {
  const does = (...names: string[]): boolean =>
    content.attacks[attack]?.effects.some((effect) => names.includes(effect.do)) ?? false;
  const { boss, attacks = [] } = content.creatures[foe.kind] ?? {};
  const flies = attacks.some((name) => content.attacks[name]?.airborne);
  const stun = foe.stunned
    ? 'It is stunned already.'
    : foe.steadied
      ? 'It has just lost a turn, and cannot be stunned yet.'
      : 'A hit stuns it.';
  const affliction = (status: string, turns: number): string =>
    perksOf(content, foe, 'immune').some(({ value }) => value.includes(status))
      ? `It will not be ${sourceName(content, status)}.`
      : `Once hit, it is ${sourceName(content, status)} for ${counted(turns, 'turn')}.`;
  return [
    boss
      ? does('stun', 'shove', 'frighten') && 'It cannot be stunned, shoved or frightened.'
      : does('stun') && stun,
    ...(content.attacks[attack]?.effects ?? []).map(
      (it) => it.do === 'afflict' && affliction(it.status, it.turns),
    ),
    does('ground') && flies && 'Once hit, its next flight fails.',
  ];
}

/** A torch lights the square that it comes to rest on, and some attacks all that they cover. */
export function blazeOf(run: KnownRun, action: Action): Catch[] {
  const { content, view } = run;
  const isFlame =
    view.player.torch &&
    (action.type === 'throw' || action.type === 'drop') &&
    action.item === torchInHand(run)?.id;
  const { attack = '', centre = view.player, squares = [] } = run.coverage(action) ?? {};
  if (isFlame) return blazeFrom(run, [centre]);
  const { ignites, spills = '' } = content.attacks[attack] ?? {};
  const isBare = content.materials?.[spills]?.flame;
  return ignites || isBare ? blazeFrom(run, squares, isBare) : [];
}

/** The action, with the ground that it would cover and burn. */
export function groundOf(
  run: KnownRun,
  action: Action,
): Pick<Aim, 'action' | 'covered' | 'blaze' | 'warning'> {
  const blaze = blazeOf(run, action);
  const covered =
    action.type === 'throw' ? (run.coverage(action)?.squares ?? []) : squaresCovered(run, action);
  return { action, covered, blaze, warning: blazeText(run, blaze) };
}

export function aimAt(run: KnownRun, action: Action, foe: EntityView, about: string): Aim {
  const attack = run.coverage(action)?.attack ?? '';
  const odds = run.odds(foe.id, false)?.attacks.find((it) => it.attack === attack);
  const harm =
    odds && isWounding(run.content, odds) && `${capitalised(distributionText(odds.health))}.`;
  return {
    ...groundOf(run, action),
    at: foe,
    label: `at the ${kindName(run.content, foe.kind, foe.elite)} ${whereBriefly(run, foe)}`,
    chance: odds && hitChance(odds),
    about: [about, harm, ...sideEffects(run, attack, foe)].filter(Boolean).join(' '),
  };
}
