/** What each creature, item, boon and status is worth in points of Health, as sparring shows. */
import { SeededDice } from '../../core/seeded-dice';
import { type Content, entry } from '../../engine/defs/content';
import { EvenDice, type Luck, luckOf } from './even-dice';
import { type Bout, type Loadout, Sparring, type Tactic } from './sparring';

/** Bouts fought to judge a creature in one light, and the kinds against which a loadout is tried. */
const [FOE_BOUTS, PARTNERS] = [4, 15];
/** No creature is taken to be a threat from further off. */
export const FURTHEST_THREAT = 5;
/** What a blow on a foe is worth: this share of what it does each turn to one who never dodges. */
const [EAGERNESS, BLOW] = [0.5, { least: 2.5, most: 6 }];
/** Without a limit, it would trade more Health for a boss than it has. */
const MOST_FOR_A_FOE = 200;
/** The bouts for which lasting gear is expected to serve. */
const BOUTS_AHEAD = 10;
/** What a supply will do when it is needed cannot be sparred, so its price stands in. */
const [PER_COIN, SUPPLY] = [0.25, { least: 2, most: 14 }];
/** A thrown torch must be fetched, and until then the fight is in the dark. */
const TORCH_IN_HAND = 10;
/** The cheapest gear of these sorts is worn in every bout, since a player is seldom without it. */
const WORN = ['weapon', 'armour', 'boots', 'spray'];
const TACTICS: readonly Tactic[] = ['stand', 'tricks', 'pin', 'skirmish', 'lure'];
const TURNS = 3;

const clamp = (value: number, { least, most }: { least: number; most: number }): number =>
  Math.max(least, Math.min(most, value));

function cached<T>(compute: (id: string) => T): (id: string) => T {
  const known = new Map<string, T>();
  return (id) => known.get(id) ?? (known.set(id, compute(id)).get(id) as T);
}

const evenLuck = (seed = 0): Luck =>
  luckOf((part) => new EvenDice(new SeededDice(`${part} ${seed}`)));

/** Each figure is worked out when it is first wanted, and depends on the content alone. */
export class Worths {
  private static readonly known = new WeakMap<Content, Worths>();
  private readonly sparring: Sparring;
  private readonly bouts: Bout[];
  private readonly kit: string[];

  private constructor(private readonly content: Content) {
    this.sparring = new Sparring(content);
    const worn = WORN.flatMap((category) => {
      const gear = Object.entries(content.items).filter(([, def]) => def.category === category);
      return gear.sort(([, a], [, b]) => (a.price ?? 0) - (b.price ?? 0))[0]?.[0] ?? [];
    });
    this.kit = content.rules.fuel ? [content.rules.fuel.torch, ...worn] : worn;
    const kinds = Object.entries(content.creatures)
      .filter(([, def]) => def.behaviour && !def.boss && !def.ally && !def.rooted && !def.swims)
      .map(([kind]) => kind);
    this.bouts = Array.from({ length: kinds.length && PARTNERS }, (_, index) => ({
      kind: kinds[Math.floor((index * kinds.length) / PARTNERS)] as string,
      count: index % 4 < 2 ? 2 : 1,
      gap: TACTICS[index % TACTICS.length] === 'pin' ? 1 : 2,
      turns: TURNS,
      tactic: TACTICS[index % TACTICS.length] as Tactic,
      doused: index % 2 === 1,
    }));
  }

  static of(content: Content): Worths {
    const worths = Worths.known.get(content) ?? new Worths(content);
    Worths.known.set(content, worths);
    return worths;
  }

  /** The harm that an alert foe does in one turn, by the distance from which it starts. */
  private readonly threat = cached((kind) => {
    const threats = [{ lit: 0, doused: 0 }];
    for (let gap = 1; gap <= FURTHEST_THREAT; gap++) {
      const harm = (doused: boolean): number =>
        this.harmInATurn({ kind, gap, turns: 1, doused }, FOE_BOUTS);
      const [lit, doused] = [harm(false), harm(true)];
      // An archer may do nothing from near by.
      if (gap > 2 && lit + doused === 0) break;
      threats.push({ lit, doused });
    }
    return threats;
  });

  threatFrom(kind: string, gap: number, isLit: boolean): number {
    return this.threat(kind)[gap]?.[isLit ? 'lit' : 'doused'] ?? 0;
  }

  /** The blows that it takes to fell one, the worth of doing so, and whether it goes for Resolve. */
  readonly foe = cached((kind) => {
    const blows = this.sparring.blowsToFell(kind, evenLuck()[0]);
    const { attacks, behaviour } = this.content.creatures[kind] ?? {};
    // What calls up others does its harm too slowly for a bout to show.
    const harm = behaviour?.some((it) => it.do === 'summon')
      ? Infinity
      : this.harmInATurn({ kind, gap: 2, turns: 6, doused: false }, 1);
    const scares = attacks?.some((it) =>
      this.content.attacks[it]?.effects.some((effect) => effect.do === 'scare'),
    );
    return {
      blows,
      scares,
      worth: Math.min(MOST_FOR_A_FOE, blows * clamp(EAGERNESS * harm, BLOW)),
    };
  });

  /** How much better each turn of a fight with one goes by torchlight. */
  readonly light = cached((kind) => {
    const score = (doused: boolean): number => {
      const luck = evenLuck();
      const bout: Bout = { kind, count: 1, gap: 2, turns: TURNS, tactic: 'stand', doused };
      let total = 0;
      for (let left = FOE_BOUTS; left > 0; left--) {
        const { felled, harm } = this.sparring.fight(bout, luck);
        total += felled * this.foe(kind).worth - harm;
      }
      return total;
    };
    return (score(false) - score(true)) / FOE_BOUTS / TURNS;
  });

  /** Of having one to spend. It is used when that gains more than this. */
  readonly supply = cached((kind) => {
    const { price = 0, charges, perks, power, thrown } = entry(this.content.items, kind) ?? {};
    if (kind === this.content.rules.fuel?.torch) return TORCH_IN_HAND;
    return (power ?? thrown ?? perks?.secondWind) && !charges ? clamp(PER_COIN * price, SUPPLY) : 0;
  });

  /** Of wearing one, against having nothing of its sort. */
  readonly gear = cached((kind) => {
    const { items } = this.content;
    const rest = this.kit.filter((it) => items[it]?.category !== items[kind]?.category);
    return this.spar({ items: [...rest, kind] }, rest);
  });

  readonly perk = cached((perk) => this.spar({ perk }));

  /** For each turn that it lasts: negative if it does harm. */
  readonly status = cached((status) =>
    entry(this.content.statuses, status) ? this.spar({ status }).worth / BOUTS_AHEAD / TURNS : 0,
  );

  private harmInATurn(bout: Omit<Bout, 'count' | 'tactic'>, bouts: number): number {
    const luck = evenLuck();
    let harm = 0;
    for (let left = bouts; left > 0; left--)
      harm += this.sparring.fight({ ...bout, count: 1, tactic: 'idle' }, luck).harm;
    return harm / bouts / bout.turns;
  }

  private readonly scoreOfKit = cached((kit) => this.score({ items: kit.split(' ') }).score);

  /** How much better the bouts ahead would go with the loadout than with the kit alone. */
  private spar(loadout: Loadout, kit = this.kit): { worth: number; startsFire: boolean } {
    const { score, startsFire } = this.score({ items: kit, ...loadout });
    return { worth: BOUTS_AHEAD * (score - this.scoreOfKit(kit.join(' '))), startsFire };
  }

  private score(loadout: Loadout): { score: number; startsFire: boolean } {
    let [score, startsFire] = [0, false];
    for (const [seed, bout] of this.bouts.entries()) {
      const result = this.sparring.fight(bout, evenLuck(seed), loadout);
      startsFire ||= result.startedFire && bout.tactic !== 'tricks';
      score += (result.felled * this.foe(bout.kind).worth - result.harm) / this.bouts.length;
    }
    return { score, startsFire };
  }
}
