/** The ways in which something can be aimed. The screen and plain mode only present them. */
import type { ActionOf } from '../../engine/actions';
import type { PowerDef } from '../../engine/defs/combat';
import type { EntityView } from '../../engine/view';
import { bestTarget } from '../../run/auto/targets';
import { coverageOf } from '../../run/forecast/preview';
import type { KnownRun } from '../../run/run';
import {
  abilityTerms,
  attackName,
  counted,
  foesInSight,
  heldAbilities,
  type HeldAbility,
  percent,
  sentences,
  sprayName,
} from '../words';
import {
  type ActionAtFoe,
  type Aim,
  aimAt,
  type Aiming,
  bestFirst,
  powerOf,
  previewAim,
  type UnaimedAction,
} from './aim';
import { throwing } from './throwing';

/** Each foe that the action can be aimed at: `preferred` first, and then the nearest. */
function aimsAtFoes(
  run: KnownRun,
  means: ActionAtFoe,
  about: string,
  preferred?: EntityView,
): Aim[] {
  return foesInSight(run)
    .filter(({ id }) => run.refusal({ ...means, target: id }) === undefined)
    .sort((a, b) => Number(b === preferred) - Number(a === preferred))
    .map((foe) => aimAt(run, { ...means, target: foe.id }, foe, about));
}

/** With no foe in reach the spray goes into the air at once. */
function spraying(run: KnownRun, means: ActionAtFoe): Aiming {
  const { content } = run;
  const spray = Object.values(content.attacks).find(({ mist }) => mist);
  const [first, ...rest] = aimsAtFoes(run, means, '', bestTarget(run, 'spray'));
  if (!first) return { now: means };
  const name = coverageOf(run, first.action)?.attack ?? '';
  const price = spray?.pastFlame?.attack === name ? spray.pastFlame : undefined;
  const terms =
    price &&
    `Your lit torch makes it a ${attackName(content, name)}, for ${counted(price.charges, 'charge')} and ${price.fuel} fuel.`;

  if (run.refusal(means) === undefined) {
    rest.push({
      ...previewAim(run, means),
      at: run.view.player,
      label: 'into the air',
      about: `A mist, for one charge. It stays with you, and has a ${percent(spray?.chance ?? 0)} chance to stop and stun the next thing that flies at you.`,
    });
  }
  const [best = first, ...others] = bestFirst(run, [first, ...rest]);
  return {
    title: `Spray ${sprayName(content)}`,
    terms,
    aims: [best, ...others],
  };
}

const abilityOf = (run: KnownRun, { id }: ActionOf<'ability'>): HeldAbility | undefined =>
  heldAbilities(run).find((it) => id === undefined || it.id === id);

/** The rules' own reason against the nearest foe. */
function whyNoAim(run: KnownRun, power: PowerDef, means: ActionAtFoe): string {
  const [nearest] = foesInSight(run);
  const ability = means.type === 'ability' ? abilityOf(run, means) : undefined;
  const reason = (nearest || ability?.readyIn) && run.refusal({ ...means, target: nearest?.id });
  return reason || `${power.name} needs a foe in sight.`;
}

/** A power that strikes is shown before it is released. Any other is released at once. */
function releasing(run: KnownRun, means: ActionAtFoe): Aiming {
  const power = powerOf(run, means);
  if (power?.attack === undefined) return { now: means };
  const ability = means.type === 'ability' ? abilityOf(run, means) : undefined;
  const about = sentences(power.description, ability?.def.cost ? abilityTerms(ability.def) : '');
  const [first, ...rest]: Aim[] = run.refusal(means)
    ? bestFirst(run, aimsAtFoes(run, means, about))
    : [{ ...previewAim(run, means), at: run.view.player, label: 'all round you', about }];
  return first
    ? { title: power.name, aims: [first, ...rest] }
    : { refusal: whyNoAim(run, power, means) };
}

export function aimingOf(run: KnownRun, means: UnaimedAction): Aiming {
  if (means.type === 'throw') return throwing(run, means.item);
  return means.type === 'spray' ? spraying(run, means) : releasing(run, means);
}
