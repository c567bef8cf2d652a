import type { EntityView, Odds, View } from '../../engine/view';
import type { RunWindow } from '../../run/run';
import type { App } from '../app';

export type Forecast = Pick<Odds, 'win' | 'tie' | 'lose' | 'endless'>;

const MAX_KEPT = 2000;

const matchOf = ({ kind, health, carrying }: EntityView): string => `${kind} ${health} ${carrying}`;

const circumstancesOf = ({ player, phase, phaseEndsIn }: View): string =>
  `${player.health} ${player.inventory.map((item) => item.kind)} ${phase} ${phaseEndsIn}`;

/**
 * Whole-fight odds for a list of foes. A frame never waits for them: it shows the last figure for
 * that kind of foe, and the right one follows between key presses.
 */
export class FightForecasts {
  private readonly exact = new Map<string, Forecast>();
  private readonly latest = new Map<string, Forecast>();
  private wanted: { run: RunWindow; view: View; foes: EntityView[] } | undefined;
  private isWorking = false;
  /** The game has been found to have no whole-fight odds. */
  private hasNone = false;

  constructor(private readonly app: App) {}

  /** Exact now, however long it takes: for the foe being fought or examined. */
  now(run: RunWindow, foe: EntityView): Forecast {
    const key = `${matchOf(foe)} ${circumstancesOf(run.view)}`;
    let forecast = this.exact.get(key);
    if (!forecast) {
      const { win, tie, lose, endless } = run.odds(foe.id) ?? {};
      this.hasNone ||= win === undefined && !run.view.ending;
      if (this.exact.size >= MAX_KEPT) [this.exact, this.latest].forEach((map) => map.clear());
      this.exact.set(key, (forecast = { win, tie, lose, endless }));
    }
    this.latest.set(matchOf(foe), forecast);
    return forecast;
  }

  soon(run: RunWindow, foe: EntityView): Forecast | undefined {
    if (this.hasNone) return undefined;
    if (this.exact.has(`${matchOf(foe)} ${circumstancesOf(run.view)}`)) return this.now(run, foe);
    if (this.wanted?.view !== run.view) this.wanted = { run, view: run.view, foes: [] };
    this.wanted.foes.push(foe);
    if (!this.isWorking) setImmediate(() => this.work(false));
    this.isWorking = true;
    return this.latest.get(matchOf(foe));
  }

  /** One foe at a time, so that a key can get in between. */
  private work(hasNews: boolean): void {
    const { wanted } = this;
    const foe = wanted && wanted.run.view === wanted.view ? wanted.foes.pop() : undefined;
    if (wanted && foe) {
      const before = this.latest.get(matchOf(foe));
      const differs = this.now(wanted.run, foe).win !== before?.win;
      setImmediate(() => this.work(hasNews || differs));
      return;
    }
    this.isWorking = false;
    if (hasNews) this.app.redraw();
  }
}
