import type { Action } from '../../engine/actions';
import { isFatalStep } from '../../run/forecast';
import { Dialog } from '../widgets/dialog';
import type { Play } from './play';

export interface Question {
  title: string;
  text: string;
  /** The hint for Enter. */
  yes: string;
}

/** Something final is asked first, and only Enter says yes. Saying no costs nothing. */
export function confirm(play: Play, { title, text, yes }: Question, action: Action): void {
  const options = { title, text, confirm: { label: yes, action: () => play.act(action) } };
  play.app.push(new Dialog(play.app, options));
}

/** The question that must come before an action that would end the run, if it would. */
export function questionBefore({ run }: Play, action: Action): Question | undefined {
  const { player, choices } = run.view;
  const gold = `${player.gold ?? 0} gold`;
  const choice = action.type === 'choose' ? choices[action.index] : undefined;
  if (action.type === 'exit')
    return { title: 'Exit', text: `End this run, and go home with ${gold}?`, yes: 'exit' };
  if (action.type === 'yield')
    return { title: 'Yield', text: `End this run, and keep your ${gold}?`, yes: 'yield' };
  if (action.type === 'resign')
    return {
      title: 'Give up',
      text: `End this run for good? It cannot be resumed${run.content.rules.salvage === undefined ? '' : ', and it costs gold as a defeat does'}.`,
      yes: 'give up',
    };
  if (choice?.type === 'retire')
    return { title: 'Retire', text: `End this run, and keep ${choice.gold} gold?`, yes: 'retire' };
  if (isFatalStep(run, action))
    return {
      title: 'Certain death',
      text: 'You would not survive that. Do it anyway?',
      yes: 'do it',
    };
  return undefined;
}
