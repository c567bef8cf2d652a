/**
 * Where foes could strike on their next turn: a quick upper bound from the view alone, for the
 * autopilot's searches. `intents.ts` has the exact answer for the square that the player is on.
 */
import { isLineWithin, NEAR } from '../../core/field-of-view';
import {
  cellAt,
  cellOf,
  directionsFor,
  distance,
  neighbour,
  OFF_GRID,
  offsetBetween,
  type Point,
  samePoint,
} from '../../core/grid';
import type { AttackDef } from '../../engine/defs/combat';
import { allBehaviours, entry } from '../../engine/defs/content';
import type { CreatureDef } from '../../engine/defs/kinds';
import type { EntityView } from '../../engine/view';
import { hazardsAt } from './hazards';
import { actionsOf, perksOf } from './perks';
import { hurtsToTouch, type Known, knownThings, takesTurns, thingsAt } from './things';

/** A square that a foe could get to, and how many of its actions it would have left there. */
interface Stance extends Point {
  actions: number;
}

/** Whether an attack made from one square covers another. Unknown squares count as open. */
export function covers(
  { content, map }: Known,
  attack: AttackDef,
  from: Point,
  to: Point,
): boolean {
  const isOpaque = (dx: number, dy: number): boolean =>
    cellAt(map.grid, from.x + dx, from.y + dy) === OFF_GRID ||
    map.tile(from.x + dx, from.y + dy)?.blocksSight === true ||
    entry(content.materials, map.material(from.x + dx, from.y + dy) ?? '')?.veils === true;
  return isLineWithin(offsetBetween(map.grid, from, to), attack.range, isOpaque);
}

/** The squares within `radius` king moves that can be stood on, as far as is known. */
export function openSquaresNear({ map }: Known, centre: Point, radius: number): Point[] {
  const squares: Point[] = [];
  for (let y = centre.y - radius; y <= centre.y + radius; y++) {
    for (let x = centre.x - radius; x <= centre.x + radius; x++) {
      if (cellAt(map.grid, x, y) !== OFF_GRID && !map.tile(x, y)?.blocksWalking)
        squares.push({ x, y });
    }
  }
  return squares;
}

/** Whether foes could see the player on the square from afar. In doubt, they could. */
export function isLit(run: Known, square: Point): boolean {
  const { content, view } = run;
  if (view.player.torch !== false) return true;
  if (view.lights?.some((it) => distance(view.map, it, square) <= it.radius)) return true;
  return knownThings(run).some(
    (it) => distance(view.map, it, square) <= (entry(content.features, it.kind)?.light ?? -1),
  );
}

/** Cover hides a player who keeps still, unless some foe is near enough to flush them out. */
function isHidden(run: Known, square: Point): boolean {
  const { map, player, entities } = run.view;
  if (!player.statuses?.includes('covered') || !samePoint(square, player)) return false;
  return entities.every(
    (it) =>
      !takesTurns(it) || (!it.announced && distance(map, it, player) > actionsOf(run.content, it)),
  );
}

/** Whether it does nothing while lit. A torch in hand then stops it before it can strike. */
function isStilledByLight({ behaviour: [first] = [] }: CreatureDef): boolean {
  const [only, ...others] = first?.do === 'idle' ? (first.if ?? []) : [];
  return only?.is === 'lit' && !only.not && only.who !== 'other' && others.length === 0;
}

/** One foe's next turn. Other creatures may have moved by then, so they never count as cover. */
export class Reach {
  /** No square further off than this is in danger. */
  readonly radius: number = 0;
  private readonly def?: CreatureDef;
  private readonly actions: number = 0;
  private readonly attacks = new Map<string, AttackDef>();
  /** The attacks that it aims at the player by marking squares. */
  private readonly marks: AttackDef[] = [];
  private found?: Stance[];

  /** A foe that has had `turnsUnseen` may be anywhere out of sight that it could have got to. */
  constructor(
    private readonly run: Known,
    readonly foe: EntityView,
    private readonly turnsUnseen = 0,
  ) {
    const { content, view } = run;
    const isBusy = turnsUnseen === 0 && (foe.stunned || foe.announced || foe.afraid);
    if (!takesTurns(foe) || isBusy) return;
    this.def = entry(content.creatures, foe.kind);
    this.actions = actionsOf(content, foe);
    let furthest = 1;
    for (const name of view.player.hiddenFor ? [] : (this.def?.attacks ?? [])) {
      const attack = entry(content.attacks, name);
      // An attack kept for one faction is not for the player.
      if (!attack || attack.only !== undefined) continue;
      if (view.player.torch && attack.range[1] === 1 && this.def && isStilledByLight(this.def))
        continue;
      this.attacks.set(name, attack);
      furthest = Math.max(furthest, attack.range[1]);
    }
    for (const it of view.player.hiddenFor ? [] : allBehaviours(this.def ?? {})) {
      const attack = it.do === 'announce' && !it.at && entry(content.attacks, it.attack);
      if (!attack) continue;
      this.marks.push(attack);
      furthest = Math.max(furthest, attack.range[1]);
    }
    this.radius = this.actions * (1 + turnsUnseen) - 1 + furthest;
  }

  /** How many times at most it could make an attack on the square. */
  blowsOn(square: Point, name: string): number {
    const { run, foe } = this;
    const attack = this.attacks.get(name);
    if (!attack || distance(run.map.grid, foe, square) > this.radius) return 0;
    // A grounded foe wastes its first flight.
    const wasted = attack.airborne && foe.grounded ? 1 : 0;
    const from = this.stances().find(
      (it) => it.actions > wasted && covers(run, attack, it, square) && this.sees(it, square),
    );
    return from ? (attack.endsTurn ? 1 : from.actions - wasted) : 0;
  }

  attacksOn(square: Point): string[] {
    return [...this.attacks.keys()].filter((name) => this.blowsOn(square, name) > 0);
  }

  touches(square: Point): boolean {
    const { content, map } = this.run;
    if (!this.def || !hurtsToTouch(content, this.foe.kind)) return false;
    if (distance(map.grid, this.foe, square) > this.radius) return false;
    return this.stances().some(
      (it) => it.actions < this.actions && cellOf(map.grid, it) === cellOf(map.grid, square),
    );
  }

  couldMark(square: Point): boolean {
    const { run, foe } = this;
    if (distance(run.map.grid, foe, square) > this.radius) return false;
    return this.marks.some((attack) =>
      this.stances().some(
        (it) => it.actions > 0 && covers(run, attack, it, square) && this.sees(it, square),
      ),
    );
  }

  threatens(square: Point): boolean {
    return this.touches(square) || this.attacksOn(square).length > 0 || this.couldMark(square);
  }

  /** Every square that it threatens, as its index in the grid. */
  cells(): number[] {
    const squares = this.radius > 0 ? openSquaresNear(this.run, this.foe, this.radius) : [];
    return squares.filter((it) => this.threatens(it)).map((it) => cellOf(this.run.map.grid, it));
  }

  /** It strikes only at what it can make out. */
  private sees(from: Point, square: Point): boolean {
    const { run, def } = this;
    const { stealth } = run.content.rules;
    const gap = distance(run.map.grid, from, square);
    if (!stealth || def?.boss) return true;
    if (gap > 1 && isHidden(run, square)) return false;
    if (gap <= NEAR) return true;
    return gap <= (def?.darkvision || isLit(run, square) ? stealth.noticeLit : stealth.noticeUnlit);
  }

  /** Those with the most actions left come first. */
  private stances(): Stance[] {
    if (this.found) return this.found;
    const { foe, actions, turnsUnseen } = this;
    const starts = this.walk([{ x: foe.x, y: foe.y, actions: actions * turnsUnseen }])
      .filter(({ x, y }) => turnsUnseen === 0 || !this.run.map.inSight(x, y))
      .map(({ x, y }) => ({ x, y, actions }));
    return (this.found = this.walk(starts));
  }

  /** Adds every square that it could walk to from these. */
  private walk(stances: Stance[]): Stance[] {
    const { map, content } = this.run;
    const isHeld = this.turnsUnseen === 0 && perksOf(content, this.foe).total.held;
    if (this.def?.rooted || isHeld) return stances;
    const seen = new Set(stances.map((it) => cellOf(map.grid, it)));
    for (const from of stances) {
      for (const direction of from.actions > 0 ? directionsFor(content.rules.directions) : []) {
        const to = neighbour(map.grid, from, direction);
        if (!to || seen.has(cellOf(map.grid, to))) continue;
        const tile = map.tile(to.x, to.y);
        if (tile && (this.def?.swims ? !tile.water : tile.blocksWalking)) continue;
        seen.add(cellOf(map.grid, to));
        stances.push({ x: to.x, y: to.y, actions: from.actions - 1 });
      }
    }
    return stances;
  }
}

/** Whether any of these foes could attack, mark or touch whoever ended the turn on a square. */
export function isThreatened(run: Known, square: Point, foes = run.view.entities): boolean {
  return foes.some((foe) => new Reach(run, foe).threatens(square));
}

/** Every square that these foes threaten, marked squares aside, as its index in the grid. */
export function threatenedCells(run: Known, foes = run.view.entities): Set<number> {
  return new Set(foes.flatMap((foe) => new Reach(run, foe).cells()));
}

/** Something known whose touch would, or could, meet the player if they stepped on the square. */
export function perilAt(run: Known, square: Point): Pick<EntityView, 'kind'> | undefined {
  const [hazard] = hazardsAt(run, square, 'entering');
  if (hazard) return { kind: hazard.cause };
  return winsAt(run, square)
    ? undefined
    : run.view.entities.find((foe) => new Reach(run, foe).touches(square));
}

/** Stepping there ends the run before any foe moves (C3). */
export function winsAt(run: Known, square: Point): boolean {
  return thingsAt(run, square).some(({ kind }) =>
    entry(run.content.features, kind)?.contact?.some((effect) => effect.do === 'win'),
  );
}
