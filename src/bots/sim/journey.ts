/** Where the runs of a campaign went, what they met and which boons and relics they took. */
import type { Action } from '../../engine/actions';
import { relicsAmong } from '../../engine/relics';
import type { KnownRun } from '../../run/run';
import { Counts } from './statistics';

/** The wins, of those with the lowest numbers, whose creatures are compared pair by pair. */
export const MAX_COMPARED = 200;

export interface Journey {
  /** The names of its floors, in order. */
  places: string[];
  /** The kinds of foe that were seen, as they appeared. */
  met: string[];
  boons: Offers;
  relics: Offers;
}

interface Offers {
  offered: string[];
  taken: string[];
}

/** By id. `wins` counts the runs that took it and were won. */
export type OfferReport = Record<string, { offered: number; taken: number; wins: number }>;

export interface JourneyReport {
  boons?: OfferReport;
  /** A relic counts as offered once in a run: in a chest, at a camp or lying in sight. */
  relics?: OfferReport;
  places?: Record<string, { depth: number; reached: number; losses: number }>;
  /** The kinds that two winning runs both met, over those that either did: the mean of all pairs. */
  overlap?: number;
}

/** Records a view, and the action that is played on it. */
export function addToJourney(journey: Journey, { content, view }: KnownRun, action?: Action): void {
  const { floor, entities, choices, player } = view;
  if (floor && !floor.camp) journey.places[floor.number - 1] = floor.name;
  for (const { foe, kind } of entities)
    if (foe && !journey.met.includes(kind)) journey.met.push(kind);
  const { relics, boons } = journey;
  const held = player.relics ?? [];
  const shown = [...entities, ...choices].flatMap((it) => ('kind' in it ? it.kind : []));
  for (const kind of [...relicsAmong(content, shown), ...held])
    if (!relics.offered.includes(kind)) relics.offered.push(kind);
  relics.taken.push(...held.filter((kind) => !relics.taken.includes(kind)));
  if (action?.type !== 'choose') return;
  for (const [index, choice] of choices.entries()) {
    if (choice.type !== 'boon') continue;
    boons.offered.push(choice.kind);
    if (index === action.index) boons.taken.push(choice.kind);
  }
}

function overlapOf(runs: readonly string[][]): number {
  let [sum, pairs] = [0, 0];
  for (const [index, one] of runs.entries()) {
    for (const other of runs.slice(0, index)) {
      const common = one.filter((kind) => other.includes(kind)).length;
      sum += common / Math.max(1, one.length + other.length - common);
      pairs++;
    }
  }
  return sum / pairs;
}

class OfferTally {
  private readonly offered = new Counts<string>();
  private readonly taken = new Counts<string>();
  private readonly wonWith = new Counts<string>();

  add({ offered, taken }: Offers, isWon: boolean): void {
    for (const id of offered) this.offered.add(id);
    for (const id of taken) this.taken.add(id);
    for (const id of isWon ? taken : []) this.wonWith.add(id);
  }

  report(): OfferReport {
    return Object.fromEntries(
      this.offered
        .entries()
        .map(([id, offered]) => [
          id,
          { offered, taken: this.taken.of(id), wins: this.wonWith.of(id) },
        ]),
    );
  }
}

/** The report is the same in whatever order the runs are added. */
export class JourneyTally {
  private readonly boons = new OfferTally();
  private readonly relics = new OfferTally();
  private readonly reached = new Counts<string>();
  private readonly lostAt = new Counts<string>();
  private readonly depths = new Map<string, number>();
  private readonly wins: { number: number; met: string[] }[] = [];

  add(number: number, outcome: string, { places, met, boons, relics }: Journey): void {
    this.boons.add(boons, outcome === 'won');
    this.relics.add(relics, outcome === 'won');
    for (const [index, place] of places.entries()) {
      this.reached.add(place);
      this.depths.set(place, Math.min(index + 1, this.depths.get(place) ?? Infinity));
    }
    if (outcome === 'lost') this.lostAt.add(places.at(-1));
    if (outcome !== 'won') return;
    this.wins.splice(this.wins.findLastIndex((it) => it.number < number) + 1, 0, { number, met });
    if (this.wins.length > MAX_COMPARED) this.wins.pop();
  }

  report(): JourneyReport {
    const places = this.reached
      .entries()
      .map(
        ([name, reached]) =>
          [
            name,
            { depth: this.depths.get(name) ?? 0, reached, losses: this.lostAt.of(name) },
          ] as const,
      )
      .sort(([, a], [, b]) => a.depth - b.depth);
    if (places.length === 0) return {};
    return {
      boons: this.boons.report(),
      relics: this.relics.report(),
      places: Object.fromEntries(places),
      ...(this.wins.length > 1 && { overlap: overlapOf(this.wins.map(({ met }) => met)) }),
    };
  }
}
