import { SettingsStore } from '../../storage';
import { App } from '../kit/app';
import { BlessedTerminal } from '../kit/terminal/terminal';
import { notify } from '../kit/widgets/dialog';
import { router } from './router';
import { TitleScreen } from './title/title';

const MAX_PROBLEMS_SHOWN = 5;

/**
 * Takes over the terminal, with the title screen at the bottom of the stack. `open` may push a
 * screen on top of it. Check the player's input first: a mistake is better told before this.
 */
export function openApp(open?: (app: App) => void, store = new SettingsStore()): App {
  const app = new App(new BlessedTerminal(), store, router);
  app.push(new TitleScreen(app));
  open?.(app);
  const problems = [...store.problems, ...app.keys.problems];
  if (problems.length === 0) return app;
  const unshown = problems.splice(MAX_PROBLEMS_SHOWN).length;
  const lines = [...problems, ...(unshown > 0 ? [`And ${unshown} more.`] : []), '', store.path];
  notify(app, 'settings.json', lines.join('\n'));
  return app;
}
