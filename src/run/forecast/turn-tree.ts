/**
 * Every way that the rest of a turn can go, found by running the game's own rules under dice that
 * take each branch in turn. Equal states are merged after each creature's turn.
 */
import { BranchingDice } from '../../core/branches';
import { isSameData } from '../../core/plain-data';
import type { Action } from '../../engine/actions';
import type { Entity } from '../../engine/components';
import type { Rulebook } from '../../engine/rulebook';
import { losesNextTurn, nextTurn, perform, refusalOf, runSystems } from '../../engine/step';
import type { World } from '../../engine/world';
import type { Act } from '../../systems/ai/behaviour';
import { actorsOf, creatureTurn, creatureTurns } from '../../systems/ai/creature-turns';
import { possibleKinds } from '../view/copy-world';
import type { Sandbox, Snapshot } from './sandbox';
import { type Loss, LossLimit, mayMatter, type TurnPoint } from './pruning';

export type Unexplored = TurnPoint & { limit: LossLimit };

/** One way that a part of the turn can go, with the Health and Resolve that it takes. */
export interface Outcome extends Loss {
  chance: number;
  isHarmed: boolean;
  /** The run is lost, or a second wind is spent. */
  isFelled: boolean;
  isLost: boolean;
  act?: Act;
  next?: TurnNode;
  /** In place of `next`, where what follows was not worked out. */
  unexplored?: Unexplored;
}

export interface TurnNode extends TurnPoint {
  snapshot: Snapshot;
  limit: LossLimit;
  /** How likely it is to be reached, at all and with no harm so far. Likelier nodes go first. */
  weight: number;
  unharmedWeight: number;
  /** The creature whose turn comes next. */
  actor: number | undefined;
  /** The outcomes for each kind that a disguised creature may be. A final node has none. */
  alternatives: Outcome[][];
  /** Scratch space for `fold`. */
  value: number;
}

/** Work is counted and never timed, so that a position always gets the same answer. */
export interface Budget {
  left: number;
}

export interface TreeRequest {
  sandbox: Sandbox;
  start: Snapshot;
  plan: readonly Action[];
  budget: Budget;
  /** `harm` follows no branch past its first harm, and `death` none that can no longer kill. */
  goal: 'harm' | 'death' | 'everything';
}

type Rule = (world: World) => Act | undefined | void;

const WAIT: Action = { type: 'wait' };
/** Waiting can earn actions, though never this many. */
const MOST_WAITS = 24;

/**
 * Plays these actions, leaving out any that the dice have made impossible, and waits out the
 * player's part of the turn. Returns all that was played.
 */
export function playPlan(world: World, rulebook: Rulebook, plan: readonly Action[]): Action[] {
  const played: Action[] = [];
  const play = (action: Action): boolean => {
    if (world.progress.actionsLeft <= 0 || refusalOf(world, rulebook, action)) return false;
    perform(world, rulebook, action);
    return played.push(action) < plan.length + MOST_WAITS;
  };
  plan.forEach(play);
  while (play(WAIT));
  return played;
}

/** Plays a plan, and then all of the turn in which the player can be hurt. */
export function playDanger(world: World, rulebook: Rulebook, plan: readonly Action[]): Outcome {
  playPlan(world, rulebook, plan);
  runSystems(world, [...(rulebook.endTurn ?? []), ...rulebook.afterTurn]);
  while (!world.isOver && losesNextTurn(world)) {
    nextTurn(world, rulebook);
    runSystems(world, rulebook.afterTurn);
  }
  return harmIn(world);
}

// prettier-ignore
const harmless = (chance: number, act?: Act): Outcome => ({
  chance, act, health: 0, resolve: 0, isHarmed: false, isFelled: false, isLost: false, next: undefined, unexplored: undefined,
});

/** What the world's events took from the player. */
export function harmIn(world: World, chance = 1, act?: Act): Outcome {
  const harm = harmless(chance, act);
  harm.isFelled = harm.isLost = world.progress.ending?.status === 'lost';
  for (const it of world.events) {
    if (!('who' in it) || it.who.id !== world.progress.playerId) continue;
    if ((it.type === 'health' || it.type === 'resolve') && it.change < 0)
      harm[it.type] -= it.change;
    if (it.type === 'deed' && it.deed === 'revived') harm.isFelled = true;
  }
  harm.isHarmed = harm.isFelled || harm.health + harm.resolve > 0;
  return harm;
}

/** One run of a rule counts 1 on a small, quiet floor. */
function workOf({ entities, events, level }: World, snapshot: Snapshot): number {
  const things = snapshot.entities.length + 8 * entities.having('behaviour').length;
  const ground = level.ground.active.size + level.ground.marked.size;
  return 0.5 + (things + 2 * (events.length + ground)) / 80 + level.known.length / 4000;
}

/** The fields of a kind that make no difference outside its own turn. */
const TURN_OR_LOOKS = /^(behaviour|stages|name|description|glyph|hue|bounty|sound|disguise)$/;

const likenesses = new WeakMap<readonly string[], boolean>();

function areAlikeOutOfTurn({ content }: World, kinds: readonly string[]): boolean {
  const figuresOf = (kind = ''): object =>
    Object.fromEntries(
      Object.entries(content.creatures[kind] ?? {}).filter(([field]) => !TURN_OR_LOOKS.test(field)),
    );
  const areAlike =
    likenesses.get(kinds) ?? kinds.every((it) => isSameData(figuresOf(it), figuresOf(kinds[0])));
  likenesses.set(kinds, areAlike);
  return areAlike;
}

/** A creature's turn as each kind that it may be. Afterwards it is its first kind again. */
export function turnsAsEachKind(id: number, kinds: readonly string[]): Rule[] {
  return kinds.map((kind) => (world) => {
    const creature = world.entities.get(id);
    if (!creature || kinds.length === 1) return creatureTurn(world, creature);
    const usual = creature.kind;
    world.entities.set(creature, 'kind', kind);
    const act = creatureTurn(world, creature);
    world.entities.set(creature, 'kind', usual);
    return act;
  });
}

export class TurnTree {
  readonly root: TurnNode;
  /** Each comes after all that lead to it. */
  readonly nodes: TurnNode[] = [];
  /** The nodes at which nothing more can hurt the player before they act again. */
  readonly ends: TurnNode[] = [];
  isComplete = true;
  /** A creature was left out that could matter in a lost turn, and a turn was lost. */
  isShortSighted = false;
  /** The nodes that are yet to be grown, and those that they lead to, by their states' keys. */
  private open: TurnNode[];
  private next = new Map<string, TurnNode>();
  private hasSkipped = false;
  /** The disguised creatures whose kinds were chosen at the root. */
  private readonly settled = new Set<number>();
  /** The creatures that act in some branch, and the kinds that each is tried as on its turn. */
  private readonly actors = new Map<number, readonly string[]>();

  /** With `looksAhead`, it follows the creatures that could only matter if a turn were lost. */
  constructor(
    private readonly request: TreeRequest,
    private readonly looksAhead: boolean,
  ) {
    const { sandbox, start, plan } = request;
    const { rulebook } = sandbox;
    const world = sandbox.restore(start, new BranchingDice());
    this.root = this.addNode(start, new LossLimit(), 0);
    this.root.weight = this.root.unharmedWeight = 1;
    this.open = [this.root];
    this.chooseUnlikeKinds(world);
    this.grow(undefined, [
      (world) => {
        playPlan(world, rulebook, plan);
        runSystems(world, rulebook.endTurn ?? []);
        this.noteActors(world);
      },
    ]);
    for (const node of this.open) node.limit = new LossLimit(sandbox, node.snapshot);
    const turn = start.counters.value.progress.turn;
    for (let round = 1; this.open.length > 0; round++) this.playRound(turn + round);
  }

  /** Whether the creature has a turn before the player is safe, in any branch. */
  acts(id: number): boolean {
    return this.actors.has(id);
  }

  /** Kinds that differ in more than their behaviour are settled before anything else happens. */
  private chooseUnlikeKinds(world: World): void {
    const disguised = world.entities
      .having('behaviour', 'position')
      .map((it) => ({ id: it.id, kinds: possibleKinds(world, it) }))
      .filter(({ kinds }) => kinds.length > 1 && !areAlikeOutOfTurn(world, kinds));
    for (const { id, kinds } of disguised) {
      this.settled.add(id);
      const become = (kind: string): Rule => {
        return ({ entities }) => void entities.set(entities.get(id) as Entity, 'kind', kind);
      };
      this.grow(undefined, kinds.map(become));
    }
  }

  private noteActors(world: World): void {
    if (!this.request.sandbox.rulebook.afterTurn.includes(creatureTurns)) return;
    for (const it of actorsOf(world))
      if (!this.actors.has(it.id))
        this.actors.set(it.id, this.settled.has(it.id) ? [it.kind] : possibleKinds(world, it));
  }

  /** Each creature's turn, and then the rest of the game's systems: every game has that order. */
  private playRound(lostTurn: number): void {
    const { rulebook } = this.request.sandbox;
    for (const [id, kinds] of [...this.actors].sort(([a], [b]) => a - b))
      this.grow(id, turnsAsEachKind(id, kinds));
    const others = rulebook.afterTurn.filter((system) => system !== creatureTurns);
    this.grow(Infinity, [
      (world) => {
        runSystems(world, others);
        if (!world.isOver && losesNextTurn(world)) nextTurn(world, rulebook);
      },
    ]);
    const goesOn = ({ snapshot }: TurnNode): boolean => {
      const { turn, actionsLeft } = snapshot.counters.value.progress;
      return turn === lostTurn && actionsLeft <= 0;
    };
    this.ends.push(...this.open.filter((it) => !goesOn(it)));
    this.open = this.open.filter(goesOn);
    this.isShortSighted ||= this.open.length > 0 && this.hasSkipped && !this.looksAhead;
    for (const node of this.open) Object.assign(node, { lastActor: 0, isLostTurn: true });
  }

  private addNode(snapshot: Snapshot, limit: LossLimit, lastActor: number): TurnNode {
    const { playerId, turn } = snapshot.counters.value.progress;
    const player = snapshot.entities.find(({ value }) => value.id === playerId)?.value;
    const { health = Infinity, resolve = Infinity } = player?.stats ?? {};
    const node: TurnNode = {
      snapshot,
      limit,
      lastActor,
      left: { health, resolve },
      isStunned: player?.statuses?.stunned !== undefined,
      isLostTurn: turn > this.request.start.counters.value.progress.turn,
      weight: 0,
      unharmedWeight: 0,
      actor: undefined,
      alternatives: [],
      value: 0,
    };
    this.nodes.push(node);
    return node;
  }

  private takesTurn(node: TurnNode, id: number): boolean {
    const endedTurn = node.snapshot.endedTurn.value;
    if (endedTurn) return endedTurn.actors.includes(id);
    const { sandbox, budget } = this.request;
    budget.left -= 0.25;
    const world = sandbox.restore(node.snapshot, new BranchingDice());
    const matters = mayMatter(world, id, this.looksAhead && !node.isLostTurn ? 2 : 1);
    this.hasSkipped ||= !matters;
    return matters;
  }

  /** Runs one part of the turn on the open nodes. It leaves half the budget for the later parts. */
  private grow(actor: number | undefined, rules: readonly Rule[]): void {
    const { budget, goal } = this.request;
    const isCreature = actor !== undefined && actor < Infinity;
    const reserve = Math.max(0, budget.left / 2);
    this.next = new Map();
    this.open.sort((a, b) => b.unharmedWeight - a.unharmedWeight || b.weight - a.weight);
    for (const node of this.open) {
      const isSettled = goal === 'death' && node.unharmedWeight === 0 && !node.limit.mayKill(node);
      if (isSettled || budget.left <= reserve) {
        node.alternatives = [[this.unexplored(node, 1)]];
      } else if (isCreature && !this.takesTurn(node, actor)) {
        node.alternatives = [[this.link(node, harmless(1), node.snapshot, actor)]];
      } else {
        if (isCreature) node.actor = actor;
        node.alternatives = rules.map((rule) => this.run(node, rule, actor ?? 0, reserve));
      }
    }
    this.open = [...this.next.values()];
  }

  /** Leads an outcome to the node for its state, which it may share with others. */
  private link(parent: TurnNode, outcome: Outcome, snapshot: Snapshot, actor: number): Outcome {
    let node = this.next.get(snapshot.key);
    if (!node) this.next.set(snapshot.key, (node = this.addNode(snapshot, parent.limit, actor)));
    node.weight += parent.weight * outcome.chance;
    if (!outcome.isHarmed) node.unharmedWeight += parent.unharmedWeight * outcome.chance;
    outcome.next = node;
    return outcome;
  }

  private unexplored(node: TurnNode, chance: number): Outcome {
    this.isComplete = false;
    return Object.assign(harmless(chance), { unexplored: node });
  }

  private run(node: TurnNode, rule: Rule, actor: number, reserve: number): Outcome[] {
    const { sandbox, budget, goal } = this.request;
    const outcomes: Outcome[] = [];
    let world: World;
    let isCutShort = false;
    const dice = new BranchingDice(
      () => (isCutShort ||= goal === 'harm' && harmIn(world).isHarmed),
    );
    let rest = 1;
    do {
      if (budget.left <= reserve)
        return [...outcomes, this.unexplored(node, Math.max(rest, 1e-12))];
      world = sandbox.restore(node.snapshot, dice);
      isCutShort = false;
      const act = rule(world) ?? undefined;
      budget.left -= workOf(world, node.snapshot);
      const chance = dice.times / dice.outOf;
      if (chance === 0) continue;
      rest -= chance;
      let outcome = harmIn(world, chance, act);
      if (isCutShort || (goal === 'harm' && outcome.isHarmed && !outcome.isLost)) {
        // The dice may have stopped branching at the harm, so only the harm is known.
        outcome = this.unexplored(node, chance);
        outcome.isHarmed = true;
      } else if (!world.isOver) this.link(node, outcome, sandbox.snapshot(), actor);
      outcomes.push(outcome);
    } while (dice.next());
    return outcomes;
  }
}

export function turnTree(request: TreeRequest): TurnTree {
  const tree = new TurnTree(request, request.goal !== 'harm');
  return tree.isShortSighted ? new TurnTree(request, true) : tree;
}

/**
 * Folds a tree from its ends. `valueOf` is given each outcome, and the value of what follows it.
 * A node's value is the mean or the greatest of its outcomes', for the worst kind.
 */
export function fold(
  { nodes, root }: TurnTree,
  how: 'mean' | 'greatest',
  valueOf: (outcome: Outcome, after: number, node: TurnNode) => number,
): number {
  for (const node of nodes.toReversed()) {
    node.value = 0;
    for (const outcomes of node.alternatives) {
      let total = 0;
      for (const outcome of outcomes) {
        const value = valueOf(outcome, outcome.next?.value ?? 0, node);
        total = how === 'mean' ? total + outcome.chance * value : Math.max(total, value);
      }
      node.value = Math.max(node.value, total);
    }
  }
  // Sums of shares are a little off, and a certainty must not be.
  return how === 'mean' ? Math.min(1, Number(root.value.toPrecision(12))) : root.value;
}
