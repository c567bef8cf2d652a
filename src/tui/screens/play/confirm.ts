import type { Action } from '../../../engine/actions';
import type { Confirmation } from '../../../presenter/actions/confirmations';
import { Dialog } from '../../kit/widgets/dialog';
import type { Play } from './play';

/** Something final is asked first, and only Enter says yes. Saying no costs nothing. */
export function confirm(play: Play, { title, text, yes }: Confirmation, action: Action): void {
  const options = { title, text, confirm: { label: yes, action: () => play.act(action) } };
  play.app.push(new Dialog(play.app, options));
}
