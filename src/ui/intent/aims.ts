/** The ways in which something can be aimed. The screen and plain mode only present them. */
import { type Point, samePoint } from '../../core/grid';
import type { Action, ActionOf } from '../../engine/actions';
import type { PowerDef } from '../../engine/defs/combat';
import { abilityDef } from '../../engine/defs/content';
import { OWN_ABILITY } from '../../engine/defs/perks';
import type { EntityView } from '../../engine/view';
import { bestTarget } from '../../run/auto/targets';
import { covers, openSquaresNear } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { isWounding } from '../panes/foe-odds';
import {
  attackName,
  distributionText,
  hitChance,
  kindDescription,
  kindName,
  nearestFirst,
  theKind,
  whereBriefly,
  whereIs,
} from '../words';

/** An action that has yet to be aimed. */
export type Means = AtFoe | { type: 'throw'; item: number };
type AtFoe = ActionOf<'spray' | 'ability' | 'use'>;

/** One way to use something. */
export interface Aim {
  action: Action;
  /** Where the cursor goes, and the squares that it would cover. */
  at: Point;
  covered: Point[];
  label: string;
  chance?: string;
  about: string;
}

export interface Aims {
  title: string;
  /** The likeliest first. */
  aims: readonly [Aim, ...Aim[]];
  /** Present if any square in range will do, and not only those listed. */
  atSquare?(square: Point): Aim | undefined;
}

/** There is nothing to choose, or nothing to aim at, or a choice. */
export type Aiming = { now: Action } | { refusal: string } | Aims;

/** What an ability or an item that is used up does. */
export function powerOf({ content, view }: KnownRun, action: Action): PowerDef | undefined {
  if (action.type === 'ability')
    return abilityDef(content, view.player.kind, action.id ?? OWN_ABILITY);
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
  return [
    boss
      ? does('stun', 'shove', 'frighten') && 'It cannot be stunned, shoved or frightened.'
      : does('stun') && stun,
    does('ground') && flies && 'Once hit, its next flight fails.',
  ];
}

function aimAt(run: KnownRun, action: Action, foe: EntityView, about: string): Aim {
  const attack = run.coverage(action)?.attack ?? '';
  const odds = run.odds(foe.id, false)?.attacks.find((it) => it.attack === attack);
  const harm = odds && isWounding(run.content, odds) && `${distributionText(odds.health)}.`;
  return {
    action,
    at: foe,
    covered: squaresCovered(run, action),
    label: `at the ${kindName(run.content, foe.kind)} ${whereBriefly(run, foe)}`,
    chance: odds && hitChance(odds),
    about: [about, harm, ...sideEffects(run, attack, foe)].filter(Boolean).join(' '),
  };
}

const foesInSight = (run: KnownRun): EntityView[] =>
  nearestFirst(run, run.view.entities).filter(({ foe }) => foe);

/** Each foe that the action can be aimed at: `best` first, and then the nearest. */
function aimsAtFoes(run: KnownRun, means: AtFoe, about: string, best?: EntityView): Aim[] {
  return foesInSight(run)
    .filter(({ id }) => run.refusal({ ...means, target: id }) === undefined)
    .sort((a, b) => Number(b === best) - Number(a === best))
    .map((foe) => aimAt(run, { ...means, target: foe.id }, foe, about));
}

/** With no foe in reach the spray goes into the air at once. */
function spraying(run: KnownRun, means: AtFoe): Aiming {
  const [first, ...rest] = aimsAtFoes(run, means, '', bestTarget(run, 'spray'));
  if (!first) return { now: means };
  const name = run.coverage(first.action)?.attack ?? '';
  if (run.refusal(means) === undefined) {
    rest.push({
      action: means,
      at: run.view.player,
      covered: [],
      label: 'into the air',
      chance: run.content.attacks[name]?.chance,
      about: 'The mist stays with you. It may stop and stun the next thing that flies at you.',
    });
  }
  return { title: `Spray ${attackName(run.content, name)}`, aims: [first, ...rest] };
}

/** The rules' own reason against the nearest foe. */
function whyNoAim(run: KnownRun, power: PowerDef, means: AtFoe): string {
  const [nearest] = foesInSight(run);
  const isResting =
    means.type === 'ability' &&
    run.view.player.abilities?.some(
      ({ id, readyIn }) => id === (means.id ?? OWN_ABILITY) && readyIn > 0,
    );
  const reason = (nearest || isResting) && run.refusal({ ...means, target: nearest?.id });
  return reason || `${power.name} needs a foe in sight.`;
}

/** A power that strikes is shown before it is released. Any other is released at once. */
function releasing(run: KnownRun, means: AtFoe): Aiming {
  const power = powerOf(run, means);
  if (power?.attack === undefined) return { now: means };
  const around: Aim = {
    action: means,
    at: run.view.player,
    covered: squaresCovered(run, means),
    label: 'all round you',
    about: power.description,
  };
  const [first, ...rest] = run.refusal(means)
    ? aimsAtFoes(run, means, power.description)
    : [around];
  return first
    ? { title: power.name, aims: [first, ...rest] }
    : { refusal: whyNoAim(run, power, means) };
}

/** Any square in range will do. Those with foes are listed, or else the furthest each way. */
function throwing(run: KnownRun, item: number): Aiming {
  const { content, view } = run;
  const kind = view.player.inventory.find(({ id }) => id === item)?.kind ?? '';
  const about = kindDescription(content, kind);
  const foes = foesInSight(run);
  const atSquare = ({ x, y }: Point): Aim | undefined => {
    const action = { type: 'throw', item, x, y } as const;
    if (run.refusal(action) !== undefined) return undefined;
    const foe = foes.find((it) => samePoint(it, action));
    const covered = run.coverage(action)?.squares ?? [];
    if (foe) return { ...aimAt(run, action, foe, about), covered };
    return { action, at: { x, y }, covered, label: whereIs(view.map, view.player, action), about };
  };
  const atFoes = foes.flatMap((foe) => atSquare(foe) ?? []);
  const offered = view.legal.flatMap(
    (it) => (it.type === 'throw' && it.item === item && atSquare(it)) || [],
  );
  const [first, ...rest] = atFoes.length > 0 ? atFoes : offered;
  if (first) return { title: `Throw ${theKind(content, kind)}`, aims: [first, ...rest], atSquare };
  return {
    refusal: run.refusal({ type: 'throw', item, x: view.player.x, y: view.player.y }) ?? '',
  };
}

export function aimingOf(run: KnownRun, means: Means): Aiming {
  if (means.type === 'throw') return throwing(run, means.item);
  return means.type === 'spray' ? spraying(run, means) : releasing(run, means);
}
