import { sameJson } from '../../../core/same-json';
import { scheduler } from '../../../platform';
import type { EntityView, Odds, View } from '../../../engine/view';
import type { KnownRun } from '../../../run/run';
import type { App } from '../../kit/app';
import { stepsTo } from '../../../presenter/words';

export type Forecast = Partial<Odds>;

const MAX_KEPT = 2000;

const matchOf = ({ kind, health, carrying }: EntityView): string => `${kind} ${health} ${carrying}`;

const turnsInADay = ({ content }: KnownRun): number => 2 * (content.rules.clock?.turns ?? 0) || 1;

/** All that a fight depends on, other than the foe. */
function circumstancesOf(run: KnownRun, turnsAhead: number): string {
  const { player, phase, phaseEndsIn = 0, turnsLeft = Infinity } = run.view;
  const day = turnsInADay(run);
  const hour = ((phase === 'day' ? day >> 1 : day) - phaseEndsIn + turnsAhead) % day;
  return `${player.health} ${player.inventory.map((item) => item.kind).join()} ${hour} ${turnsLeft - turnsAhead}`;
}

/**
 * Whole-fight odds for the foes in sight, as of the player's arrival. A frame never waits for them.
 * They are worked out between key presses, for every hour of the clock, so that a step mostly finds
 * them ready. Where it does not, it shows the last figure for that kind of foe, and the right one
 * follows.
 */
export class FightForecasts {
  private readonly exact = new Map<string, Forecast>();
  private readonly latest = new Map<string, Forecast>();
  private asked?: { view: View; guessed: EntityView[] };
  /** The game has been found to have no whole-fight odds. */
  private hasNone = false;

  constructor(private readonly app: App) {}

  /** Exact now, however long it takes: for the foe being fought or examined. */
  now(run: KnownRun, foe: EntityView): Forecast | undefined {
    if (this.hasNone) return undefined;
    const forecast = this.workOut(run, foe, stepsTo(run, foe));
    this.latest.set(matchOf(foe), forecast);
    return forecast;
  }

  soon(run: KnownRun, foe: EntityView): Forecast | undefined {
    if (this.hasNone) return undefined;
    if (this.asked?.view !== run.view) {
      this.asked = { view: run.view, guessed: [] };
      this.proceed(run, run.view, this.homework(run, this.asked.guessed));
    }
    const match = matchOf(foe);
    const forecast = this.exact.get(`${match} ${circumstancesOf(run, stepsTo(run, foe))}`);
    if (forecast) this.latest.set(match, forecast);
    else this.asked.guessed.push(foe);
    return forecast ?? this.latest.get(match);
  }

  private workOut(run: KnownRun, foe: EntityView, turnsAhead: number): Forecast {
    const key = `${matchOf(foe)} ${circumstancesOf(run, turnsAhead)}`;
    let forecast = this.exact.get(key);
    if (!forecast) {
      forecast = run.fightOdds(foe.id, turnsAhead) ?? {};
      this.hasNone ||= forecast.win === undefined && !run.view.ending;
      if (this.exact.size >= MAX_KEPT) [this.exact, this.latest].forEach((map) => map.clear());
      this.exact.set(key, forecast);
    }
    return forecast;
  }

  /** It pauses after each fight that it had to work out, so that a key can get in between. */
  private *homework(run: KnownRun, guessed: EntityView[]): Generator<void> {
    let hasNews = false;
    for (const foe of guessed) {
      const shown = this.latest.get(matchOf(foe));
      hasNews = !sameJson(this.now(run, foe), shown) || hasNews;
      yield;
    }
    if (hasNews) this.app.redraw();
    const fighters = run.view.entities.filter(({ foe, health }) => foe && health !== undefined);
    const distinct = new Map(fighters.map((foe) => [matchOf(foe), foe]));
    for (let ahead = 0; ahead < turnsInADay(run) && !this.hasNone; ahead++) {
      for (const foe of distinct.values()) {
        const known = this.exact.size;
        this.workOut(run, foe, ahead);
        if (this.exact.size !== known) yield;
      }
    }
  }

  private proceed(run: KnownRun, view: View, steps: Iterator<void>): void {
    scheduler.soon(() => run.view === view && !steps.next().done && this.proceed(run, view, steps));
  }
}
