/** One way to use something: whom and what it would strike, and what it would set alight. */
import { type Point, samePoint } from '../../core/grid';
import type { Action, ActionOf } from '../../engine/actions';
import type { PowerDef } from '../../engine/defs/combat';
import { abilityDef, OWN_ABILITY } from '../../engine/defs/content';
import type { EntityView } from '../../engine/view';
import { covers, openSquaresNear } from '../../run/forecast';
import { blazeFrom, type Catch } from '../../run/forecast/blaze';
import {
  alliesHarmed,
  coverageOf,
  type Preview,
  previewOf,
  type Victim,
} from '../../run/forecast/preview';
import type { KnownRun } from '../../run/run';
import {
  attackWords,
  counted,
  fireSpreadText,
  furtherHarmText,
  hitChance,
  listOf,
  sentences,
  theKind,
  whereBriefly,
  whereIs,
} from '../words';
import { sourceName } from '../words/events/ground';

/** An action that has yet to be aimed. */
export type UnaimedAction = ActionAtFoe | { type: 'throw'; item: number };
export type ActionAtFoe = ActionOf<'spray' | 'ability' | 'use'>;

/** One way to use something. */
export interface Aim {
  action: Action;
  /** Where the cursor goes, and the squares that it would cover. */
  at: Point;
  covered: Point[];
  /** The foe that it is meant for. */
  foe?: EntityView;
  preview: Preview;
  /** What it would set alight, and where that would spread. */
  blaze: Catch[];
  /** The allies that it would harm and the fire that it would start, in words. */
  warning: string;
  label: string;
  chance?: string;
  about: string;
}

export interface Aims {
  title: string;
  /** Its price, where that is not the usual one. */
  terms?: string;
  /** The best first. */
  aims: readonly [Aim, ...Aim[]];
  /** The same, with the next thing that could be thrown. */
  other?: { means: UnaimedAction; name: string };
  /** Present if any square in range will do, and not only those listed. */
  atSquare?(square: Point): Aim | undefined;
}

/** An action that needs no aim, the reason why there is none, or the aims to choose from. */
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
  const { attack: name = '', squares = [], landing } = coverageOf(run, action) ?? {};
  const attack = run.content.attacks[name];
  if (!attack || attack.area) return squares;
  if (landing) return [landing];
  const { player } = run.view;
  return openSquaresNear(run, player, attack.range[1]).filter(
    (square) => run.map.inSight(square.x, square.y) && covers(run, attack, player, square),
  );
}

const LOST_ON_A_BOSS = ['stun', 'shove', 'pull', 'frighten'];

/** What a hit does to a foe beside harm, and what it will shrug off. */
function sideEffects(run: KnownRun, attack: string, victim: Victim): (string | false)[] {
  const { content, view } = run;
  const { before, after, isSwallowed } = victim;
  if (!after) return [isSwallowed && 'A hit sends it over the edge.'];
  const effects = content.attacks[attack]?.effects ?? [];
  const does = (...names: string[]): boolean => effects.some((it) => names.includes(it.do));
  const { boss, attacks = [] } = content.creatures[before.kind] ?? {};
  const flies = attacks.some((name) => content.attacks[name]?.airborne);
  const whyNoStun = before.stunned
    ? 'It is stunned already.'
    : before.steadied
      ? 'It has just lost a turn, and cannot be stunned yet.'
      : 'It cannot be stunned.';
  const affliction = (status: string, turns?: number): string =>
    after.statuses?.includes(status)
      ? `A hit leaves the foe ${sourceName(content, status)}${turns ? ` for ${counted(turns, 'turn')}` : ''}.`
      : `It will not be ${sourceName(content, status)}.`;
  return [
    does('shove', 'pull') &&
      !boss &&
      (samePoint(before, after)
        ? 'It will not be moved.'
        : `A hit leaves it ${whereIs(view.map, view.player, after)}.`),
    does('swap') && samePoint(before, after) && 'You cannot trade places with it.',
    after.stunned && !before.stunned
      ? 'A hit stuns it.'
      : boss
        ? does(...LOST_ON_A_BOSS) && 'It cannot be stunned, moved or frightened.'
        : does('stun') && whyNoStun,
    ...effects.map((it) => it.do === 'afflict' && affliction(it.status, it.turns)),
    does('ground') && flies && 'Once hit, its next flight fails.',
  ];
}

/** The part of an aim that follows from its action alone. */
export function previewAim(
  run: KnownRun,
  action: Action,
): Pick<Aim, 'action' | 'covered' | 'preview' | 'blaze' | 'warning'> {
  const preview = previewOf(run, action);
  const blaze = blazeFrom(run, preview.alight);
  const allies = new Set(alliesHarmed(run, preview).map(({ kind }) => theKind(run.content, kind)));
  const further = furtherHarmText(run, action);
  const warning = sentences(
    further && `it also does ${further}`,
    allies.size > 0 ? `it would catch ${listOf([...allies])}!` : '',
    fireSpreadText(run, blaze),
  );
  return { action, covered: squaresCovered(run, action), preview, blaze, warning };
}

export const attackOn = ({ victims }: Preview, foe: EntityView): Victim | undefined =>
  victims.find(({ before, isAttacked }) => isAttacked && before.id === foe.id);

export function aimAt(run: KnownRun, action: Action, foe: EntityView, about: string): Aim {
  const aim = previewAim(run, action);
  const attack = coverageOf(run, action)?.attack ?? '';
  const victim = attackOn(aim.preview, foe);
  const odds = victim && run.odds(foe.id, false)?.attacks.find((it) => it.attack === attack);
  const harm = odds && sentences(attackWords(run.content, odds).damage);
  const effects = victim ? sideEffects(run, attack, victim) : [];
  const isFutile =
    run.content.creatures[foe.kind]?.boss &&
    run.content.attacks[attack]?.effects.every((it) => LOST_ON_A_BOSS.includes(it.do));
  return {
    ...aim,
    at: foe,
    foe,
    label: `at ${theKind(run.content, foe.kind, foe.elite)} ${whereBriefly(run, foe)}`,
    chance: isFutile ? undefined : odds && hitChance(odds),
    about: [about, harm, ...effects].filter(Boolean).join(' '),
  };
}

/** Lower is better, figure by figure. */
function rank(run: KnownRun, preview: Preview): number[] {
  const foes = preview.victims.filter(({ before }) => before.foe);
  return [
    Number(preview.burnsPlayer),
    alliesHarmed(run, preview).length,
    -foes.length,
    -foes.filter(({ isSwallowed }) => isSwallowed).length,
  ];
}

/** Those that spare the player and allies, and then those that catch most foes. Ties keep their order. */
export function bestFirst<T extends { preview: Preview }>(run: KnownRun, aims: readonly T[]): T[] {
  return aims
    .map((aim) => ({ aim, figures: rank(run, aim.preview) }))
    .sort((a, b) => a.figures.reduce((by, it, at) => by || it - (b.figures[at] ?? 0), 0))
    .map(({ aim }) => aim);
}
