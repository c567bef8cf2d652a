/** What each creature, item, boon and status is worth in points of Health, as sparring shows. */
import { type Content, entry } from '../../engine/defs/content';
import { type Bout, type BoutResult, type Loadout, Sparring, type Tactic } from './sparring';

/** Bouts fought to judge a creature, and the kinds against which a loadout is tried. */
const [FOE_BOUTS, PARTNERS] = [8, 6];
/** No creature is taken to be a threat from further off. */
export const FURTHEST_THREAT = 5;
/** Each turn that a foe takes to fell is worth this many times the harm that it does in one. */
const EAGERNESS = 1.1;
const TURN_OF_FIGHTING = { least: 3, most: 10 };
/** Without a limit, it would trade more Health for a boss than it has. */
const MOST_FOR_A_FOE = 150;
/** The bouts for which lasting gear is expected to serve. */
const BOUTS_AHEAD = 10;
/** Price stands in for what sparring cannot show, and for what a supply will do when it is needed. */
const PER_COIN = { gear: 0.1, supply: 0.25 };
const SUPPLY = { least: 2, most: 14 };
const TORCH_IN_HAND = 3;
/** For each thing that an item forbids. Sparring does none of them, so it cannot show the loss. */
const FORBIDDEN = 10;
const TACTICS: readonly Tactic[] = ['stand', 'skirmish', 'stand', 'lure'];
const TURNS = 3;

const clamp = (value: number, { least, most }: { least: number; most: number }): number =>
  Math.max(least, Math.min(most, value));

function cached<T>(compute: (id: string) => T): (id: string) => T {
  const known = new Map<string, T>();
  return (id) => known.get(id) ?? (known.set(id, compute(id)).get(id) as T);
}

const sumOf = (results: readonly BoutResult[], key: 'harm' | 'felled' | 'turns'): number =>
  results.reduce((sum, result) => sum + result[key], 0);

/** Each figure is worked out when it is first wanted, and depends on the content alone. */
export class Worths {
  private static readonly known = new WeakMap<Content, Worths>();
  private readonly sparring: Sparring;
  private readonly bouts: Bout[];
  private readonly torch: string[];
  private bareScore?: number;

  private constructor(private readonly content: Content) {
    this.sparring = new Sparring(content);
    this.torch = content.rules.fuel ? [content.rules.fuel.torch] : [];
    const kinds = Object.entries(content.creatures)
      .filter(([, def]) => def.behaviour && !def.boss && !def.ally && !def.rooted && !def.swims)
      .map(([kind]) => kind);
    const partners = Array.from(
      { length: kinds.length && PARTNERS },
      (_, index) => kinds[Math.floor((index * kinds.length) / PARTNERS)] as string,
    );
    this.bouts = partners.flatMap((kind, partner) =>
      TACTICS.map((tactic, index) => ({
        kind,
        count: (partner + index) % 3 === 0 ? 2 : 1,
        gap: 2,
        turns: TURNS,
        tactic,
        doused: (partner + (index >> 1)) % 2 === 1,
      })),
    );
  }

  static of(content: Content): Worths {
    const worths = Worths.known.get(content) ?? new Worths(content);
    Worths.known.set(content, worths);
    return worths;
  }

  /** The harm that an alert foe does in one turn, by the distance from which it starts. */
  private readonly threat = cached((kind) =>
    Array.from({ length: FURTHEST_THREAT + 1 }, (_, gap) => {
      const results = gap > 0 ? this.duels({ kind, gap, turns: 1, tactic: 'idle' }) : [];
      const harmIn = (half: number): number =>
        sumOf(
          results.filter((_, seed) => seed % 2 === half),
          'harm',
        ) /
        (FOE_BOUTS / 2);
      return { lit: harmIn(0), doused: harmIn(1) };
    }),
  );

  threatFrom(kind: string, gap: number, isLit: boolean): number {
    return this.threat(kind)[gap]?.[isLit ? 'lit' : 'doused'] ?? 0;
  }

  /** Of felling one. */
  readonly foe = cached((kind) => {
    const results = this.duels({ kind, gap: 1, turns: 4, tactic: 'stand' });
    const turns = sumOf(results, 'turns');
    const turnsToFell = turns / sumOf(results, 'felled') || 0;
    const perTurn = clamp((EAGERNESS * sumOf(results, 'harm')) / turns || 0, TURN_OF_FIGHTING);
    return Math.min(MOST_FOR_A_FOE, turnsToFell * perTurn);
  });

  /** Of carrying one. A supply is used when that gains more than this. */
  readonly item = cached((kind) => {
    const { price = 0, power, thrown, perks } = entry(this.content.items, kind) ?? {};
    if (this.torch.includes(kind)) return TORCH_IN_HAND;
    if (power ?? thrown) return clamp(PER_COIN.supply * price, SUPPLY);
    const { gain } = this.spar({ items: [...this.torch, kind] });
    return BOUTS_AHEAD * gain + PER_COIN.gear * price - FORBIDDEN * (perks?.forbids?.length ?? 0);
  });

  readonly perk = cached((perk) => {
    const { gain, startsFire } = this.spar({ perk });
    return { worth: BOUTS_AHEAD * gain, startsFire };
  });

  /** For each turn that it lasts: negative if it does harm. */
  readonly status = cached((status) =>
    entry(this.content.statuses, status) ? this.spar({ status }).gain / TURNS : 0,
  );

  private duels(bout: Omit<Bout, 'count' | 'doused'>): BoutResult[] {
    return Array.from({ length: FOE_BOUTS }, (_, seed) =>
      this.sparring.fight({ ...bout, count: 1, doused: seed % 2 === 1 }, seed),
    );
  }

  /** How much better a bout goes with the loadout than with a torch alone. */
  private spar(loadout: Loadout): { gain: number; startsFire: boolean } {
    let startsFire = false;
    const scoreWith = (extra: Loadout): number =>
      this.bouts.reduce((sum, bout, seed) => {
        const result = this.sparring.fight(bout, seed, { items: this.torch, ...extra });
        startsFire ||= result.startedFire;
        return sum + result.felled * this.foe(bout.kind) - result.harm;
      }, 0) / (this.bouts.length || 1);
    this.bareScore ??= scoreWith({});
    startsFire = false;
    return { gain: scoreWith(loadout) - this.bareScore, startsFire };
  }
}
