import { pick } from '../core/dice';
import type { Action } from '../engine/actions';
import type { BotMaker } from './bot';

const playsOn = ({ type }: Action): boolean => type !== 'exit' && type !== 'yield';

/** Any legal action, each as likely, except that it gives up only when it can do nothing else. */
export const random: BotMaker = (run, dice) => () => {
  const actions = run.view.legal.filter(playsOn);
  return actions.length > 0 ? pick(dice, actions) : { type: 'resign' };
};
