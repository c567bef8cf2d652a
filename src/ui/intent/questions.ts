/** What is asked before an action is played. The screen and plain mode both go by this list. */
import { neighbour } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { EffectDef } from '../../engine/defs/combat';
import type { PlayerView } from '../../engine/view';
import { hurtsToTouch, isFatalStep, thingsAt } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { aKind, theKind } from '../words';
import { powerOf } from './aim';

export interface Question {
  title: string;
  text: string;
  /** The hint for the key that says yes. */
  yes: string;
  /** The map says as much, so it is asked only of a player who has no map before them. */
  onTheMap?: true;
}

type Check = (run: KnownRun, action: Action) => Question | undefined;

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

const isCertainDeath: Check = (run, action) =>
  isFatalStep(run, action)
    ? { title: 'Certain death', text: 'You would not survive that. Do it anyway?', yes: 'do it' }
    : undefined;

const treadsOnHarm: Check = (run, action) => {
  const { content, view } = run;
  const to = action.type === 'move' && neighbour(view.map, view.player, action.dir);
  const peril =
    to &&
    thingsAt(run, to).find(
      ({ kind, foe }) => hurtsToTouch(content, kind) && !(foe && run.knows('attack')),
    );
  if (!peril) return undefined;
  return {
    title: 'That will hurt',
    text: `Really step on ${aKind(content, peril.kind)}?`,
    yes: 'step',
    onTheMap: true,
  };
};

/** Why an effect on the player would change nothing, if that is so. */
function whyIdle(
  { health, maxHealth, resolve, maxResolve, inventory }: PlayerView,
  effect: EffectDef,
): string | false {
  if (effect.do === 'heal') return health === maxHealth && 'Your Health is full';
  if (effect.do === 'hearten') return resolve === maxResolve && 'Your Resolve is full';
  const hasCan = inventory.some(({ charges }) => charges !== undefined);
  return effect.do === 'recharge' && !hasCan && 'You have nothing to refill';
}

const isWasted: Check = (run, action) => {
  const power = powerOf(run, action);
  if (!power?.effects || power.attack !== undefined) return undefined;
  const reasons = power.effects
    .filter((effect) => effect.do !== 'heal' || run.content.rules.healingCap)
    .map((effect) => whyIdle(run.view.player, effect))
    .filter(Boolean);
  if (reasons.length === 0 || reasons.length < power.effects.length) return undefined;
  const item = run.view.player.inventory.find(({ id }) => 'item' in action && id === action.item);
  const name = item ? theKind(run.content, item.kind) : power.name;
  return { title: 'A waste', text: `${reasons.join('. ')}. Use ${name} anyway?`, yes: 'use it' };
};

/** The gravest first: only one is asked. */
const CHECKS: readonly Check[] = [endsTheRun, isCertainDeath, treadsOnHarm, isWasted];

/** Nothing is asked about an action that the rules refuse. */
export function questionBefore(run: KnownRun, action: Action): Question | undefined {
  for (const check of CHECKS) {
    const question = check(run, action);
    if (question) return run.refusal(action) === undefined ? question : undefined;
  }
  return undefined;
}
