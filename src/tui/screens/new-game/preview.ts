import { InputError } from '../../../core/input-error';
import { type KnownRun, Run, type RunRequest } from '../../../run/run';
import type { App } from '../../kit/app';
import { mapElement } from '../../panes/map-element';
import { paragraph } from '../../kit/rows';
import type { Element, Place } from '../../kit/widgets/elements';
import { panel } from '../../kit/widgets/panel';
import { capitalised } from '../../../presenter/words';

/** The preview never uses the player's seed, so that it reveals nothing of their map. */
const SEED = 'preview';

function tryToStart(request: RunRequest): { run?: KnownRun; refusal?: string } {
  try {
    return { run: Run.start(request) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: `${capitalised(error.message)}.` };
  }
}

/** The first position of a throwaway run with the options as they stand, or why there is none. */
export function previewPane(
  app: App,
  parent: Element,
  place: Place,
  request: (seed: string) => RunRequest,
): void {
  let key = '';
  let shown: ReturnType<typeof tryToStart> = {};
  const box = panel(app, parent, place, {
    margin: 0,
    title: () => (shown.run?.setup.board ? 'The board' : 'For example'),
    rows({ width }) {
      const wanted = request(SEED);
      if (key !== (key = JSON.stringify([wanted.options, wanted.board])))
        shown = tryToStart(wanted);
      return paragraph(shown.refusal ?? '', app.theme.warning, width - 1, 1);
    },
  });
  mapElement(
    app,
    box,
    () => shown.run && {},
    () => ({ scene: { run: shown.run as KnownRun, theme: app.theme } }),
  );
}
