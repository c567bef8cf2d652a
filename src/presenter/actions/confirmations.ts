/** What is asked before an action is played. The screen and plain mode both go by this list. */
import { distance, neighbour, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { EffectDef } from '../../engine/defs/combat';
import { isRelic } from '../../engine/relics';
import type { EntityView, PlayerView } from '../../engine/view';
import { mayCloseIn } from '../../run/auto/close-in';
import { hurtsToTouch, isFatalStep, isMarked, thingsAt } from '../../run/forecast';
import { allyHitBy } from '../../run/forecast/preview';
import { squareAfter } from '../../run/forecast/fatal';
import { type Hazard, hazardsAt, isCatching } from '../../run/forecast/hazards';
import { playerHas } from '../../run/forecast/perks';
import { previewOf } from '../../run/forecast/preview';
import { riskOf } from '../../run/forecast/risk';
import { spikesOf } from '../../run/forecast/blows';
import { itemInSameSlot, materialAt } from '../../run/forecast/things';
import { carriesFlame } from '../../run/forecast/torch';
import type { KnownRun } from '../../run/run';
import {
  aKind,
  changeLines,
  destinationName,
  kindDescription,
  kindName,
  spikesText,
  stairsKnown,
  theKind,
  whereIs,
} from '../words';
import { powerOf } from './aim';

export interface Confirmation {
  title: string;
  text: string;
  /** The hint for the key that says yes. */
  yes: string;
  /** The map already shows this danger, so only plain mode asks. */
  onTheMap?: true;
}

type Check = (run: KnownRun, action: Action) => Confirmation | undefined;

/** The square that the action would step on, unless it is a blow, a kick or a struggle. */
function stepOf(run: KnownRun, action: Action): Point | undefined {
  const square = action.type === 'move' ? squareAfter(run, action) : undefined;
  return square && !samePoint(square, run.view.player) ? square : undefined;
}

const endsTheRun: Check = ({ view, content }, action) => {
  const gold = `${view.player.gold ?? 0} gold`;
  const choice = action.type === 'choose' ? view.choices[action.index] : undefined;
  if (action.type === 'exit')
    return { title: 'Exit', text: `End this run, and go home with ${gold}?`, yes: 'exit' };
  if (action.type === 'yield')
    return { title: 'Yield', text: `End this run, and keep your ${gold}?`, yes: 'yield' };
  if (choice?.type === 'retire')
    return { title: 'Retire', text: `End this run, and keep ${choice.gold} gold?`, yes: 'retire' };
  if (action.type !== 'resign') return undefined;
  const cost = content.rules.salvage === undefined ? '' : ', and it costs gold as a defeat does';
  return {
    title: 'Give up',
    text: `End this run for good? It cannot be resumed${cost}.`,
    yes: 'give up',
  };
};

const isCertainDeath: Check = (run, action) => {
  if (!isFatalStep(run, action)) return undefined;
  // Foes move before the ground does its harm, and a blow can heal an orc or drive the player off.
  const { death, bound } = riskOf(run, [action]);
  if (death === 1 && !bound)
    return {
      title: 'Certain death',
      text: `You would not survive that. ${stepsOnHarm(run, action)?.text ?? 'Do it anyway?'}`,
      yes: 'do it',
    };
  return {
    title: 'Deadly',
    text: 'That kills you, unless something that a foe does happens to save you. Do it anyway?',
    yes: 'do it',
  };
};

const hitsAnAlly: Check = (run, action) => {
  const ally = allyHitBy(run, action);
  return (
    ally && {
      title: 'A friend is in the way',
      text: `That would catch ${theKind(run.content, ally.kind)} too. Do it anyway?`,
      yes: 'do it',
    }
  );
};

/** The square on which the player would have a flame after the action, where they had none. */
function flameBroughtTo(run: KnownRun, action: Action): Point | undefined {
  const { player } = run.view;
  if (action.type === 'torch') return player.torch ? undefined : player;
  return carriesFlame(run) ? stepOf(run, action) : undefined;
}

const setsOffGas: Check = (run, action) => {
  const square = flameBroughtTo(run, action);
  const gas = square && !isCatching(run, square) && materialAt(run, square);
  if (!square || !gas || !gas.volatile) return undefined;
  return {
    title: `A flame in the ${gas.name}`,
    text: `The ${gas.name} will explode once you have had one more action. ${action.type === 'torch' ? 'Light your torch' : 'Carry a flame into it'} anyway?`,
    yes: 'do it',
  };
};

const lightsOwnSquare: Check = (run, action) => {
  if (run.content.rules.fire === undefined || !previewOf(run, action).burnsPlayer) return undefined;
  const explodes = materialAt(run, run.view.player)?.burns?.effects;
  return {
    title: 'Fire underfoot',
    text: `Your own square will ${explodes ? 'explode' : 'catch fire'}. Do it anyway?`,
    yes: 'do it',
  };
};

/** Whoever stands in flames already is not held up on the way out. */
const stepsIntoFire: Check = (run, action) => {
  const to = stepOf(run, action);
  const burnsAt = (square: Point): Hazard | undefined =>
    hazardsAt(run, square).find(
      ({ source, effects }) => source === 'ground' && effects.some((it) => it.do === 'scorch'),
    );
  const fire = to && !burnsAt(run.view.player) && burnsAt(to);
  return fire
    ? {
        title: 'That will burn',
        text: `Really step into ${theKind(run.content, fire.cause)}?`,
        yes: 'step',
      }
    : undefined;
};

const takesAFork: Check = (run, action) => {
  const { content, view } = run;
  const [stairs, other] = action.type === 'interact' ? stairsKnown(run) : [];
  if (!stairs?.leadsTo?.twist || !samePoint(stairs, view.player)) return undefined;
  const rival = other?.leadsTo
    ? `The other way, ${whereIs(view.map, view.player, other)}: ${destinationName(content, other.leadsTo)}.`
    : 'There is another way down, which you have not found.';
  return {
    title: `To the ${stairs.leadsTo.floor}`,
    text: [
      ...changeLines(content, stairs.leadsTo),
      '',
      rival,
      `Go down to the ${stairs.leadsTo.floor}?`,
    ].join('\n'),
    yes: 'go down',
  };
};

/** The foe that the action would strike from the next square. */
function foeStruck(run: KnownRun, action: Action): EntityView | undefined {
  const { map, player, entities } = run.view;
  if (action.type === 'move') {
    const to = neighbour(map, player, action.dir);
    return to && thingsAt(run, to).find(({ foe }) => foe);
  }
  const foe = entities.find(({ id }) => 'target' in action && id === action.target);
  return foe && distance(map, player, foe) === 1 ? foe : undefined;
}

const strikesSpikes: Check = (run, action) => {
  const foe = foeStruck(run, action);
  const { min = 0, max = 0 } = (foe && spikesOf(run, foe)) ?? {};
  const { health = Infinity } = run.view.player;
  if (!foe || max < health) return undefined;
  return {
    title: min < health ? 'That could kill you' : 'A hit will kill you',
    text: `Each hit on ${theKind(run.content, foe.kind)} costs you ${spikesText(run, foe)} Health, and you have ${health}. Strike anyway?`,
    yes: 'strike',
  };
};

/** The attack key is pressed over and over, so it alone asks. Walking into the foe does not. */
const staysOnAMark: Check = (run, action) => {
  const { view } = run;
  const isLast = action.type === 'attack' && view.actionsLeft === 1;
  if (!isLast || !mayCloseIn(run) || !isMarked(view, view.player)) return undefined;
  if (riskOf(run, [action]).harm === 0) return undefined;
  return {
    title: 'You are on a marked square',
    text: 'This is your last action before it is struck. Attack, and stay on it?',
    yes: 'attack',
  };
};

const stepsOnHarm: Check = (run, action) => {
  const { content, view } = run;
  const to = action.type === 'move' && neighbour(view.map, view.player, action.dir);
  const isPeril = ({ kind, foe }: EntityView): boolean =>
    hurtsToTouch(content, kind) && !(foe ? run.knows('attack') : playerHas(run, 'trapproof'));
  const peril = to && thingsAt(run, to).find(isPeril)?.kind;
  const step = stepOf(run, action);
  const kind =
    peril ||
    (step &&
      hazardsAt(run, step, 'entering').find(
        ({ source, effects }) => source === 'ground' && effects.length > 0,
      )?.cause);
  if (!kind) return undefined;
  return {
    title: 'That will hurt',
    text: `Really step on ${aKind(content, kind)}?`,
    yes: 'step',
    // Among fire and litter a trap is easily missed, so the screen asks about it too.
    ...(!(peril && step) && { onTheMap: true }),
  };
};

/** Why an effect on the player would change nothing, if that is so. */
function whyNoEffect(
  { health, maxHealth, resolve, maxResolve, fuel, maxFuel, inventory }: PlayerView,
  effect: EffectDef,
): string | false {
  if (effect.do === 'heal') return health === maxHealth && 'Your Health is full';
  if (effect.do === 'hearten') return resolve === maxResolve && 'Your Resolve is full';
  if (effect.do === 'refuel') return fuel === maxFuel && 'Your torch is full';
  const hasCan = inventory.some(({ charges }) => charges !== undefined);
  return effect.do === 'recharge' && !hasCan && 'You have nothing to refill';
}

const isWasted: Check = (run, action) => {
  const power = powerOf(run, action);
  if (!power?.effects || power.attack !== undefined) return undefined;
  const reasons = power.effects
    .filter((effect) => effect.do !== 'heal' || run.content.rules.healingCap)
    .map((effect) => whyNoEffect(run.view.player, effect))
    .filter(Boolean);
  if (reasons.length === 0 || reasons.length < power.effects.length) return undefined;
  const item = run.view.player.inventory.find(({ id }) => 'item' in action && id === action.item);
  const name = item ? theKind(run.content, item.kind) : power.name;
  return { title: 'A waste', text: `${reasons.join('. ')}. Use ${name} anyway?`, yes: 'use it' };
};

const takesARelic: Check = (run, action) => {
  const { content, view } = run;
  const here = action.type === 'pickup' ? thingsAt(run, view.player) : [];
  const kind = here.find((it) => content.items[it.kind])?.kind;
  if (kind === undefined || !isRelic(content, kind)) return undefined;
  const rival = itemInSameSlot(content, view.player, kind);
  const terms = rival
    ? `It replaces your ${kindName(content, rival)}, unless you drop another first.`
    : 'It comes off only at a camp, or for another relic.';
  return {
    title: `Take ${theKind(content, kind)}?`,
    text: `${kindDescription(content, kind)}\n\n${terms}`,
    yes: 'take it',
  };
};

/** The gravest first: only one is asked. */
const CHECKS: readonly Check[] = [
  endsTheRun,
  isCertainDeath,
  strikesSpikes,
  setsOffGas,
  lightsOwnSquare,
  stepsIntoFire,
  hitsAnAlly,
  stepsOnHarm,
  staysOnAMark,
  takesAFork,
  takesARelic,
  isWasted,
];

/** Nothing is asked about an action that the rules refuse. */
export function confirmationFor(run: KnownRun, action: Action): Confirmation | undefined {
  if (run.refusal(action) !== undefined) return undefined;
  for (const check of CHECKS) {
    const question = check(run, action);
    if (question) return question;
  }
  return undefined;
}
