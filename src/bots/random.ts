import { pick } from '../core/dice';
import type { Action } from '../engine/actions';
import type { View } from '../engine/view';
import { type BotMaker, RESIGN } from './bot';

function playsOn(action: Action, { choices }: View): boolean {
  if (action.type === 'choose') return choices[action.index]?.type !== 'retire';
  return action.type !== 'exit' && action.type !== 'yield';
}

/** Any legal action, each as likely, except that it gives up only when it can do nothing else. */
export const random: BotMaker = (run, dice) => () => {
  const actions = run.view.legal.filter((action) => playsOn(action, run.view));
  return actions.length > 0 ? pick(dice, actions) : RESIGN;
};
