/** Short scripted fights under the real rules, which show what a creature, item, boon or status does. */
import { type Dice, pick } from '../../core/dice';
import { bearing, distance, neighbour, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { EffectDef } from '../../engine/defs/combat';
import type { Content } from '../../engine/defs/content';
import { Run } from '../../run/run';
import { Trial, type TrialCreature } from '../../run/trial';
import { best, WAIT } from '../bot';
import type { Luck } from './even-dice';

export const HEALTH_PER_RESOLVE = 6;
const [TRIAL_BLOWS, MOST_BLOWS] = [5, 100];

// prettier-ignore
const ROOM = {
  rows: ['###########', '#........>#', '#.........#', '#..@......#', '#......#..#', '###########'],
  legend: { '>': 'stairs' },
};
const BY_THE_WALL = { x: 8, y: 3 };
const RECOVERY: EffectDef[] = [
  { do: 'heal', amount: 999 },
  { do: 'hearten', amount: 99 },
];

/**
 * How the player fights: not at all; toe to toe, in the open or with a wall at the foe's back; with a
 * step back after each blow; by letting the foe come; or with torch, spray and the race's ability.
 * All but the first step off marks and use the loadout's abilities.
 */
export type Tactic = 'idle' | 'stand' | 'pin' | 'skirmish' | 'lure' | 'tricks';

export interface Bout {
  kind: string;
  count: number;
  /** The squares between the two sides at the start. */
  gap: number;
  turns: number;
  tactic: Tactic;
  doused: boolean;
}

export interface Loadout {
  /** In place of the starting kit. */
  items?: readonly string[];
  perk?: string;
  /** It is renewed on every turn. */
  status?: string;
}

export interface BoutResult {
  /** What the player lost, in points of Health. */
  harm: number;
  /** The foes felled, with a wound counting as its share of one. */
  felled: number;
  startedFire: boolean;
}

/** Fights bouts as the default race, in a bare room. */
export class Sparring {
  private readonly run: Run;
  private readonly trial: Trial;

  constructor(content: Content) {
    const options = { night: false };
    this.run = Run.start({ game: 'descent', seed: '', content, options, board: ROOM });
    this.trial = new Trial(this.run);
  }

  fight(bout: Bout, [ours, theirs, choices]: Luck, loadout: Loadout = {}): BoutResult {
    const { items, perk, status } = loadout;
    const trial = this.trial.reset(ours, choices);
    if (items) trial.equip(items);
    if (perk) trial.affectPlayer([{ do: 'grant', perk }]);
    if (bout.doused) trial.affectPlayer([{ do: 'snuff' }]);
    if (bout.tactic === 'pin') trial.movePlayer(BY_THE_WALL);
    const { x, y } = trial.player.position;
    const foes = Array.from({ length: bout.count }, (_, index) =>
      trial.add(bout.kind, { x: x + bout.gap, y: y - index }),
    );

    const result = { harm: 0, felled: 0, startedFire: false };
    for (
      let turn = 0;
      turn < bout.turns && trial.foes.length > 0 && trial.actionsLeft > 0;
      turn++
    ) {
      if (status) trial.affectPlayer([{ do: 'afflict', status, turns: 2 }]);
      const [points, fires] = [this.points(), trial.fires];
      // Waiting can earn actions, so their number needs a limit.
      for (let count = 0; count < 8 && trial.actionsLeft > 0; count++)
        trial.act(this.actionFor(bout.tactic, choices));
      result.startedFire ||= trial.fires > fires;
      trial.endTurn(theirs);
      result.harm += points - this.points();
      trial.affectPlayer(RECOVERY);
    }
    for (const foe of foes) result.felled += this.shareFelled(foe);
    return result;
  }

  /** With the starting kit, on a foe that stands still. */
  blowsToFell(kind: string, dice: Dice): number {
    const { trial } = this;
    let felled = 0;
    for (let blow = 0; blow < TRIAL_BLOWS; blow++) {
      const { x, y } = trial.reset(dice).player.position;
      const foe = trial.add(kind, { x: x + 1, y });
      trial.act({ type: 'attack', target: foe.id });
      felled += this.shareFelled(foe);
    }
    return Math.min(MOST_BLOWS, TRIAL_BLOWS / Math.max(0, felled));
  }

  private shareFelled(foe: TrialCreature): number {
    const { health = 1, maxHealth = 1 } = foe.stats ?? {};
    return this.trial.foes.includes(foe) ? 1 - health / maxHealth : 1;
  }

  private points(): number {
    const { health = 0, resolve = 0 } = this.trial.player.stats ?? {};
    return Math.max(0, health) + HEALTH_PER_RESOLVE * Math.max(0, resolve);
  }

  private actionFor(tactic: Tactic, dice: Dice): Action {
    const { trial } = this;
    const { map } = this.run.view;
    const at = trial.player.position;
    const foe = best(trial.foes, (it) => -distance(map, at, it.position))?.position;
    if (!foe || tactic === 'idle') return WAIT;

    const { marks } = trial;
    const isMarked = (square: Point): boolean => marks.some((it) => samePoint(it, square));
    const [attack] = trial.legal('attack');
    const backsOff = attack && tactic === 'skirmish' && trial.actionsLeft === 1;
    if (isMarked(at) || backsOff) {
      const step = best(trial.legal('move'), (move) => {
        const to = (move.type === 'move' && neighbour(map, at, move.dir)) || at;
        return isMarked(to) ? -Infinity : (backsOff ? 1 : -1) * distance(map, to, foe);
      });
      if (step) return step;
    }
    if (tactic === 'tricks' && trial.actionsLeft > 1) {
      const throws = trial.legal('throw').filter((it) => 'x' in it && samePoint(it, foe));
      const tricks = [trial.legal('torch'), throws, trial.legal('spray'), trial.legal('ability')];
      const trick = pick(dice, tricks).at(-1);
      if (trick) return trick;
    }
    // The race's own ability, which has no id, would hide what is being measured.
    const abilities = trial.legal('ability').filter((it) => 'id' in it);
    if (abilities.length > 0) return pick(dice, abilities);
    const approach: Action = { type: 'move', dir: bearing(map, at, foe) };
    return attack ?? (tactic !== 'lure' && trial.allows(approach) ? approach : WAIT);
  }
}
