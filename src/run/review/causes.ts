/** What led to a defeat, in the turns before it. */
import { distance, type Point } from '../../core/grid';
import type { KnownRun } from '../run';
import { foesOf, squaresSteppedOn } from './steps';
import { runUpOf, type Turn } from './turns';

export interface Cause {
  /** The torch ran out, a supply that heals was kept, or the player stepped between foes. */
  type: 'torch' | 'supply' | 'flanked';
  /** How many turns before the last. */
  turnsAgo: number;
  /** The supply, or the foes. */
  kinds: string[];
}

/** The turns that led to the defeat, each with the run as it began. The last is the fatal one. */
type RunUp = readonly (Turn & { run: KnownRun })[];

function spentTorch(turns: readonly Turn[], { view }: KnownRun): Cause[] {
  const at = turns.findLastIndex(({ events }) =>
    events.some((it) => it.type === 'guttered' && it.radius === 0),
  );
  if (at < 0 || view.player.fuel !== 0) return [];
  return [{ type: 'torch', turnsAgo: turns.length - 1 - at, kinds: [] }];
}

/** A cure for what ended the run, carried to the end, from the turn when half of that was gone. */
function keptSupply(runUp: RunUp, { view, content }: KnownRun): Cause[] {
  const isResolve = view.ending?.how === 'fled';
  const cure = view.player.inventory.find(({ kind }) =>
    content.items[kind]?.power?.effects?.some((it) => it.do === (isResolve ? 'hearten' : 'heal')),
  );
  const at = runUp.findIndex(({ run }) => {
    const { health = 0, maxHealth = 0, resolve = 0, maxResolve = 0 } = run.view.player;
    const isLow = isResolve ? resolve <= maxResolve / 2 : health <= maxHealth / 2;
    return isLow && run.view.legal.some((it) => it.type === 'use' && it.item === cure?.id);
  });
  if (!cure || at < 0) return [];
  return [{ type: 'supply', turnsAgo: runUp.length - 1 - at, kinds: [cure.kind] }];
}

/** A walk that ended beside more foes than it began, if two of them went on to strike. */
function stepBetweenFoes(runUp: RunUp): Cause[] {
  for (const [at, { run, played }] of runUp.entries()) {
    const { map, player } = run.view;
    const beside = (square: Point): ReturnType<typeof foesOf> =>
      foesOf(run).filter((foe) => distance(map, foe, square) <= 1);
    const around = beside(squaresSteppedOn(run, played).at(-1) ?? player);
    const struck = runUp.slice(at).flatMap(({ culprits }) => culprits.map(({ id }) => id));
    const kinds = around.filter(({ id }) => struck.includes(id)).map(({ kind }) => kind);
    if (around.length > beside(player).length && kinds.length > 1)
      return [{ type: 'flanked', turnsAgo: runUp.length - 1 - at, kinds }];
  }
  return [];
}

/** The earliest first. `end` is the run as it ended. */
export function causesOf(
  turns: readonly Turn[],
  end: KnownRun,
  runAt: (after: number) => KnownRun,
): Cause[] {
  const runUp = runUpOf(turns).map((turn) => ({ ...turn, run: runAt(turn.after) }));
  const last = runUp.at(-1);
  if (!last) return [];
  return [
    ...spentTorch(turns, last.run),
    ...keptSupply(runUp, end),
    ...stepBetweenFoes(runUp),
  ].sort((a, b) => b.turnsAgo - a.turnsAgo);
}
