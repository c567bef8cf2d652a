import type { Command } from '../../presenter/keys/commands';
import type { Span } from '../../presenter/text';
import type { KnownRun } from '../../run/run';
import type { App } from '../kit/app';
import { type Scene, span } from '../kit/rows';
import { type Element, group, type Place, text } from '../kit/widgets/elements';
import { hintRow, hintSpans } from '../kit/widgets/hint-row';
import { panel } from '../kit/widgets/panel';
import { ringPanes } from './arena/ring-panes';
import { boardPanes } from './board-panes';
import { LogPane } from './log-pane';
import type { Extras, PaneName, Picture } from './picture';
import { statusRow } from './status-row';

/** The picture of a run, whether it is played or replayed: a status row, panes and a hint row. */
export class RunPanes implements Picture {
  readonly log = new LogPane();
  extras: Extras = {};

  constructor(
    private readonly app: App,
    private readonly run: () => KnownRun,
  ) {}

  get scene(): Scene {
    return { run: this.run(), theme: this.app.theme };
  }

  /** `extras` is asked once for each frame. */
  build(root: Element, extras: () => Extras): void {
    const { app } = this;
    const all = group(root, {}, () => {
      this.extras = extras();
      this.log.follow(this.run());
    });
    text(all, { left: 1, height: 1 }, ({ width }) => [
      statusRow(this.scene, width, this.extras.warning),
    ]);
    if (this.run().facts.hasMap) boardPanes(app, all, this);
    else ringPanes(app, all, this);
    hintRow(app, all);
  }

  tab(pane: PaneName): Span[] | undefined {
    const hint = this.extras.tabs?.[pane];
    return hint && hintSpans(this.app, [hint]);
  }

  readonly key = (command: Command): Span | undefined => {
    const label = this.app.keys.label(command, this.run().facts.keyLayout);
    return label ? span(`[${label}]`, this.app.theme.accent) : undefined;
  };

  logPane(parent: Element, place: Place): void {
    panel(this.app, parent, place, {
      rows: (size) => this.log.rows(size, this.app.theme),
      title: () => 'Log',
      topRight: () => {
        const key = this.log.more && this.key(this.log.more);
        return key ? [key, span(' more', this.app.theme.warning)] : this.tab('log');
      },
    });
  }
}
