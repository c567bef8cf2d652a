/** What each foe will do next, read off the same runs of its own code that give the risk. */
import { BranchingDice } from '../../core/branches';
import type { EntityView, Intent } from '../../engine/view';
import { type Act, graverAct, IDLE } from '../../systems/ai/behaviour';
import type { KnownRun } from '../run';
import { possibleKinds } from '../view/copy-world';
import { forecastHere, hasTurnRisk, type TurnForecast } from './risk';
import type { Snapshot } from './sandbox';
import { onceForEachView, takesTurns } from './things';
import { fold, type Outcome, type TurnTree, turnsAsEachKind, type Unexplored } from './turn-tree';

const HARMLESS = { hit: 0, health: 0, resolve: 0, kills: false };
/** How many states, and how many runs in all, are followed for the foes that cannot hurt. */
const MOST_STATES = 4;
const MOST_RUNS = 300;

/** The gravest of the things that a foe may do, and whether it is the only one. */
function summarise(acts: readonly Act[]): Act & { certain: boolean } {
  const gravest = acts.reduce(graverAct, IDLE);
  const isSame = ({ type, attack, on }: Act): boolean =>
    type === gravest.type && attack === gravest.attack && on === gravest.on;
  return { ...gravest, certain: acts.length > 0 && acts.every(isSame) };
}

/** For a foe that acts while the player can still be hurt. A turn that they lose counts too. */
function intentInTree(tree: TurnTree, id: number): Intent {
  const acts: Act[] = [];
  const mayHurt = (point: Unexplored): boolean => {
    const { health, resolve } = point.limit.after(point, id);
    return health + resolve > 0;
  };
  let isBound = false;
  fold(tree, 'greatest', ({ act, unexplored, isHarmed }, after, { actor, isLostTurn }) => {
    if (actor === id && !unexplored && (!isLostTurn || isHarmed))
      acts.push(isHarmed ? { ...act, type: 'attack', on: undefined } : (act ?? IDLE));
    if (unexplored) isBound ||= unexplored.lastActor < id || mayHurt(unexplored);
    return after;
  });
  const worst = (
    how: 'mean' | 'greatest',
    own: (outcome: Outcome, after: number) => number,
    atMost: (point: Unexplored) => number,
  ): number =>
    fold(tree, how, (it, after, { actor }) =>
      it.unexplored ? atMost(it.unexplored) : actor === id ? own(it, after) : after,
    );
  const most = (figure: 'health' | 'resolve'): number =>
    worst(
      'greatest',
      (it, after) => it[figure] + after,
      (it) => {
        const limit = it.limit.after(it, id)[figure];
        return limit < Infinity ? limit : it.left[figure] < Infinity ? it.left[figure] : 0;
      },
    );
  const hit = worst(
    'mean',
    (it, after) => (it.isHarmed ? 1 : after),
    (it) => Number(mayHurt(it)),
  );
  const kills = worst(
    'greatest',
    (it, after) => (it.isLost ? 1 : after),
    (it) => Number(it.limit.mayKill(it, id)),
  );
  const { certain, ...act } = summarise(acts);
  return {
    ...act,
    type: hit > 0 ? 'attack' : act.type,
    certain: certain && !isBound,
    hit,
    health: most('health'),
    resolve: most('resolve'),
    kills: kills > 0,
    bound: isBound || undefined,
  };
}

/** For the foes that act once nothing more can hurt the player, in the order that they do. */
function laterIntents({ tree, sandbox }: TurnForecast): Map<number, Intent> {
  const intents = new Map<number, Intent>();
  let states = tree.ends.toSorted((a, b) => b.weight - a.weight).map((it) => it.snapshot);
  let isEveryState = tree.isComplete;
  let runs = 0;
  const { others = [], known = [] } = tree.nodes.at(-1)?.snapshot.endedTurn.value ?? {};
  for (const id of others.filter((it) => known.includes(it))) {
    isEveryState &&= states.length <= MOST_STATES;
    const acts: Act[] = [];
    const next = new Map<string, Snapshot>();
    for (const state of states.slice(0, isEveryState ? MOST_STATES : 1)) {
      const before = sandbox.restore(state, new BranchingDice());
      const foe = before.entities.get(id);
      for (const takeTurn of turnsAsEachKind(id, foe ? possibleKinds(before, foe) : [''])) {
        const dice = new BranchingDice();
        let hasMore = true;
        do {
          const world = sandbox.restore(state, dice);
          world.endedTurn &&= { ...world.endedTurn, isPlayerSafe: true };
          acts.push(takeTurn(world) ?? IDLE);
          const after = sandbox.snapshot();
          next.set(after.key, after);
        } while ((hasMore = dice.next()) && ++runs < MOST_RUNS);
        isEveryState &&= !hasMore;
      }
    }
    const act = summarise(acts);
    intents.set(id, { ...act, certain: act.certain && isEveryState, ...HARMLESS });
    states = [...next.values()];
  }
  return intents;
}

/** By id, for each foe that is seen or sensed, if the player were to wait out the turn. */
export const intentsOf = onceForEachView((run: KnownRun): ReadonlyMap<number, Intent> => {
  const { entities, sensed = [] } = run.view;
  const foes = [...entities, ...sensed].filter(({ foe }) => foe);
  if (!run.facts.showsIntents || !hasTurnRisk(run)) return new Map();
  const later = foes.some(takesTurns) ? laterIntents(forecastHere(run)) : undefined;
  const intentOf = (foe: EntityView): Intent => {
    if (!takesTurns(foe)) return { ...IDLE, certain: true, ...HARMLESS };
    const { tree } = forecastHere(run);
    return (!tree.acts(foe.id) && later?.get(foe.id)) || intentInTree(tree, foe.id);
  };
  return new Map(foes.map((foe) => [foe.id, intentOf(foe)]));
});
