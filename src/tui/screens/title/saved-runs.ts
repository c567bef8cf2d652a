// The title screen's rows for unfinished runs, and the list behind them.
import { gameName, timeText } from '../../../presenter/reports/result-words';
import { playerSaves } from '../../../presenter/runs/saves';
import type { UnfinishedRun } from '../../../storage';
import type { App, Screen } from '../../kit/app';
import { BLANK_ROW } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import { attempt, Dialog, notify } from '../../kit/widgets/dialog';
import type { Element, Size } from '../../kit/widgets/elements';
import { type Hint, keyHint } from '../../kit/widgets/hint-row';
import { Menu, type MenuItem } from '../../kit/widgets/menu';
import { frame } from '../../kit/widgets/panel';

const nameOf = ({ about }: UnfinishedRun): string =>
  about ? gameName(about.setup.game) : 'A saved run';

function statusText({ about, turn, busy, problem }: UnfinishedRun): string {
  const notes = [about?.bot && `${about.bot} bot`, busy && 'open in another window'];
  return problem ?? [`turn ${turn + 1}`, ...notes].filter(Boolean).join(', ');
}

function resume(app: App, { id }: UnfinishedRun): void {
  attempt(app, 'Saved run', () => app.go.savedRun(playerSaves().resume(id)));
}

function giveUp(app: App, run: UnfinishedRun): void {
  const action = (): void =>
    attempt(app, 'Saved run', () => {
      const session = playerSaves().resume(run.id);
      session.act({ type: 'resign' });
      session.close();
      if (session.warning) notify(app, 'Saved run', session.warning);
      else app.top?.shown?.();
    });
  const text = `End this run of ${nameOf(run)} for good? It leaves a score and a replay.`;
  app.push(new Dialog(app, { title: 'Give up', text, confirm: { label: 'give up', action } }));
}

class SavedRunsScreen implements Screen {
  private readonly menu: Menu<MenuItem & { run: UnfinishedRun }>;
  private rows: (MenuItem & { run: UnfinishedRun })[] = [];

  constructor(private readonly app: App) {
    this.menu = new Menu(app, () => this.rows);
  }

  shown(): void {
    this.rows = playerSaves()
      .list()
      .map((run) => ({
        run,
        label: nameOf(run),
        detail: [
          timeText(run.played),
          statusText(run).padEnd(10),
          run.about && `seed ${run.about.setup.seed}`,
        ]
          .filter(Boolean)
          .join('   '),
        detailStyle: run.problem ? this.app.theme.warning : undefined,
        choose: () => resume(this.app, run),
      }));
  }

  build(root: Element): void {
    const { app } = this;
    const none = {
      left: [{ text: 'Every run is finished.', style: app.theme.dim }],
      centred: true,
    };
    const size = (): Size => ({ width: 100, height: Math.max(24, this.rows.length + 3) });
    const box = frame(app, root, size, {
      title: () => 'Unfinished runs',
      rows: () => (this.rows.length === 0 ? [BLANK_ROW, none] : []),
    });
    this.menu.mount(box, () => this.rows.length > 0 && {});
  }

  hints(): Hint[] {
    return [keyHint('enter', 'continue'), keyHint('x', 'give up'), keyHint('escape', 'back')];
  }

  key(event: KeyEvent): void {
    const run = this.menu.selected?.run;
    if (this.app.isBack(event.key)) this.app.pop();
    else if (run && ['x', 'X', 'delete'].includes(event.key)) giveUp(this.app, run);
    else this.menu.key(event);
  }
}

/** "Continue" for the latest run that can be opened, and a way to the others if there are any. */
export function savedRunEntries(app: App): MenuItem[] {
  const runs = playerSaves().list();
  const latest = runs.find(({ busy, problem }) => !busy && !problem);
  const [first] = runs;
  if (first?.id === '') {
    const detail = 'They cannot be read.';
    const choose = (): void => resume(app, first);
    return [{ label: 'Saved runs', detail, style: app.theme.warning, choose }];
  }
  const entries: MenuItem[] = [];
  if (latest) {
    entries.push({
      label: 'Continue',
      detail: `${nameOf(latest)}, ${statusText(latest)}.`,
      style: app.theme.accent,
      choose: () => resume(app, latest),
    });
  }
  if (runs.length > entries.length) {
    entries.push({
      label: 'Saved runs',
      detail: `${runs.length} unfinished.`,
      choose: () => app.push(new SavedRunsScreen(app)),
    });
  }
  return entries;
}
