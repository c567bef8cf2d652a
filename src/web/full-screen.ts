import { pageTerminal } from '../platform/web';
import { FONT } from '../platform/web/terminal';
import { attempt, Dialog, notify } from '../tui/kit/widgets/dialog';
import { openApp } from '../tui/screens/router';
import { TitleScreen } from '../tui/screens/title/title';
import { byId, type FrontEnd } from './front-end';

/** The blessed screen, with a pad of keys beside it on a touch screen. */
export async function openFullScreen(): Promise<FrontEnd> {
  await Promise.all(['', 'bold '].map((weight) => document.fonts.load(`${weight}16px ${FONT}`)));
  const terminal = pageTerminal();
  const app = openApp();
  terminal.afterQuit = () => app.push(new TitleScreen(app));
  for (const button of byId('pad').querySelectorAll<HTMLElement>('[data-keys]')) {
    button.onpointerdown = (event) => {
      event.preventDefault();
      terminal.type(button.dataset.keys ?? '');
    };
  }
  let isTyping = false;
  byId('keyboard').onclick = () => terminal.showKeyboard((isTyping = !isTyping));
  byId('menu').onclick = () => document.body.classList.toggle('menu');
  return {
    settings: {
      get values() {
        return app.settings;
      },
      set: (name, value) => app.set(name, value),
    },
    home: () => app.home(),
    tell: (title, text) => notify(app, title, text),
    ask(title, text, choices) {
      const items = choices.map(({ label, choose }) => ({
        label,
        choose: () => attempt(app, title, choose),
      }));
      app.push(new Dialog(app, { title, text, items }));
    },
    play: (run) => app.go.newRun(run),
    watch(replay) {
      app.home();
      app.go.replay(replay);
    },
    focus() {
      document.body.classList.remove('menu');
      terminal.focus();
    },
  };
}
