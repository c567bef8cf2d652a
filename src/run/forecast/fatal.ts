/** What is sure to end the run. */
import { BranchingDice } from '../../core/branches';
import { neighbour, type Point } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { finishTurn, perform } from '../../engine/step';
import type { KnownRun } from '../run';
import { hazardsAt, isInHarm } from './hazards';
import { perksOf, playerHas } from './perks';
import { sandboxOf } from './sandbox';
import { type Known, thingsAt } from './things';
import { harmIn, playPlan } from './turn-tree';

/** The kind of the item that would be spent to undo the next killing blow. */
export function secondWind(run: Known): string | undefined {
  return perksOf(run.content, run.view.player).sources.find((it) => it.perks.secondWind)?.source;
}

/** Where the player would stand after an action that cannot hinder a foe. */
export function squareAfter(run: Known, action: Action): Point | undefined {
  const { map, player } = run.view;
  if (action.type === 'wait' || action.type === 'torch') return player;
  const to = action.type === 'move' ? neighbour(map, player, action.dir) : undefined;
  if (!to || thingsAt(run, to).some(({ foe }) => foe) || run.map.tile(to.x, to.y)?.kicked)
    return undefined;
  return playerHas(run, 'held') ? player : to;
}

/** A key waits for the answer. Where the dice can fall more ways than this, nothing is certain. */
const MOST_BRANCHES = 400;

/**
 * Whether an action ends the run however the dice fall, before the player can act again. With none,
 * they wait out the turn. Marks land, but no foe does more, since none can be counted on to.
 */
function isCertainDeath(run: KnownRun, action?: Action): boolean {
  const sandbox = sandboxOf(run);
  const { start, rulebook } = sandbox;
  const dice = new BranchingDice();
  for (let branch = 0; branch < MOST_BRANCHES; branch++) {
    const world = sandbox.restore(start, dice);
    for (const it of world.entities.having('behaviour'))
      if (!it.behaviour.announced) world.entities.unset(it, 'behaviour');
    if (action) perform(world, rulebook, action);
    else playPlan(world, rulebook, []);
    if (!action || world.progress.actionsLeft <= 0) finishTurn(world, rulebook);
    if (dice.times > 0 && !harmIn(world).isLost) return false;
    if (!dice.next()) return true;
  }
  return false;
}

/** Whether ending the turn where the player stands is sure to end the run. */
export function isFatalToStay(run: KnownRun): boolean {
  return isInHarm(run) && isCertainDeath(run);
}

/** These could end the run by themselves, as a blow at spikes or a bomb at one's own feet can. */
const STRIKES: readonly Action['type'][] = [
  'move',
  'attack',
  'spray',
  'throw',
  'ability',
  'use',
  'drop',
];
/** These take time, and leave the player where they are. */
const CHORES: readonly Action['type'][] = ['pickup', 'interact'];

/** Whether an action is sure to end the run: by a touch, the ground, a mark, a status or itself. */
export function isFatalStep(run: KnownRun, action: Action): boolean {
  if (!run.facts.hasMap) return false;
  const square = CHORES.includes(action.type) ? run.view.player : squareAfter(run, action);
  const mayHurt = square
    ? hazardsAt(run, square).length > 0 || isInHarm(run)
    : STRIKES.includes(action.type);
  return mayHurt && run.refusal(action) === undefined && isCertainDeath(run, action);
}
