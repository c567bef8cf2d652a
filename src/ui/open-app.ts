import { SettingsStore } from '../storage/settings';
import { App } from './app';
import { TitleScreen } from './screens/title';
import { ProcessTerminal } from './terminal/terminal';
import { notify } from './widgets/dialog';

const MAX_PROBLEMS_SHOWN = 5;

/**
 * Takes over the terminal, with the title screen at the bottom of the stack. `open` may push a
 * screen on top of it. Check the player's input first: a mistake is better told before this.
 */
export function openApp(open?: (app: App) => void, store = new SettingsStore()): void {
  const app = new App(new ProcessTerminal(), store);
  app.push(new TitleScreen(app));
  open?.(app);
  const problems = [...store.problems, ...app.keys.problems];
  if (problems.length === 0) return;
  const unshown = problems.splice(MAX_PROBLEMS_SHOWN).length;
  const lines = [...problems, ...(unshown > 0 ? [`And ${unshown} more.`] : []), '', store.path];
  notify(app, 'settings.json', lines.join('\n'));
}
