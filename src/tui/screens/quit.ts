import { saveAll } from '../../storage';
import type { App } from '../kit/app';
import { Dialog } from '../kit/widgets/dialog';

const KEEPS_TRYING = 'Saving catches up by itself if you mend that and keep the game open.';

/** Saves and quits, but asks first if that would lose anything. */
export function quitOrAsk(app: App, farewellIfSaved?: string): void {
  const unsaved = saveAll();
  if (unsaved.length === 0) return app.quit(farewellIfSaved);
  const items = [
    { label: 'Stay', choose: () => undefined },
    { label: 'Quit without saving', choose: () => app.quit() },
  ];
  const text = [...unsaved, KEEPS_TRYING].join('\n\n');
  app.push(new Dialog(app, { title: 'Not saved', text, items, cancelLabel: 'stay' }));
}
