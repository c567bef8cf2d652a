/** The one measure of how well things stand, in points of Health. Only differences mean anything. */
import { distance } from '../../core/grid';
import { entry } from '../../engine/defs/content';
import type { KnownRun } from '../../run/run';
import type { Trial, TrialCreature } from '../../run/trial';
import { HEALTH_PER_RESOLVE } from './sparring';
import { type Aims, IMPATIENCE } from './squares';
import { isBoss, type Style } from './style';
import { Worths } from './worths';

const DEATH = 150;
/** Health, Resolve, fuel and charges count by their square roots, so the last of each is the dearest. */
const [VITALITY, FUEL, CHARGE] = [14, 4, 12];
const [COIN, MIST, ATTACK_BONUS, TURN_OF_COOLDOWN, ALLY] = [0.04, 1.5, 20, 0.2, 15];
/** An action gained. */
const ACTION = 3;
/** The share of a foe's worth that is gained only when it falls. */
const LAST_BLOW = 0.2;
/** Each blow that could be struck next turn on a stunned foe, for each multiple of its damage. */
const OPENING = 2.5;
/** How many turns of a status count. A helpful one is of use only while there is a fight. */
const STATUS_TURNS = { harmful: 6, helpful: 0.5 };
/** What a status on a foe is worth, against the same on the player. */
const ON_A_FOE = 0.6;
/** The share of their next blows that is counted for foes that hem the player in. */
const HEMMED_IN = 0.4;
/** How much it counts that a foe goes on doing harm while another is being felled. */
const CROWD = 0.3;
/** The most Health that one turn's blows are worth. Foes are valued by the starting kit, which is weak. */
const MOST_DEALT = 24;
/** What a supply is worth against the one before it in its stack, and in a fight with a boss. */
const [ONE_MORE, AT_A_BOSS] = [0.8, 0.5];

const root = (amount = 0): number => Math.sqrt(Math.max(0, amount));

/** A foe matters more as what it takes runs low. Otherwise the bot would flee from it for ever. */
const dearness = (left: number): number => Math.max(1, VITALITY / 2 / root(left + 1));

function healthShare({ stats }: TrialCreature): number {
  return stats?.maxHealth ? Math.max(0, stats.health ?? 0) / stats.maxHealth : 1;
}

function statusesWorth(worths: Worths, { statuses }: TrialCreature, turn: number): number {
  let total = 0;
  for (const status in statuses) {
    const perTurn = worths.status(status);
    const most = perTurn < 0 ? STATUS_TURNS.harmful : STATUS_TURNS.helpful;
    total += perTurn * Math.max(0, Math.min(most, (statuses[status] as number) - turn));
  }
  return total;
}

/** All that the player can lose or spend. What their gear and boons are good for is left out. */
export function playerWorth(worths: Worths, trial: Trial, thrift = 1): number {
  if (trial.isLost) return -DEATH;
  const { player, turn } = trial;
  const { health = 0, resolve = 0, attackBonus = 0 } = player.stats ?? {};
  // A harmful status is as bad as the Health that it stands for, so worse when little is left.
  const statuses = statusesWorth(worths, player, turn);
  const healthLeft = health + Math.min(0, statuses);
  let total =
    VITALITY * (root(healthLeft) + Math.min(0, healthLeft) + root(HEALTH_PER_RESOLVE * resolve)) +
    FUEL * root(player.fuel) +
    COIN * (player.inventory?.gold ?? 0) +
    ATTACK_BONUS * attackBonus +
    (player.mist ? MIST : 0) +
    Math.max(0, statuses);
  const shares: Record<string, number> = {};
  for (const { kind, charges } of trial.items) {
    const share = shares[kind] ?? thrift;
    total += share * worths.supply(kind) + CHARGE * root(charges);
    shares[kind] = ONE_MORE * share;
  }
  for (const readyAt of Object.values(player.cooldowns ?? {}))
    total -= TURN_OF_COOLDOWN * Math.max(0, readyAt - turn);
  for (const ally of trial.allies) total += ALLY * healthShare(ally);
  return Math.max(total, -DEATH / 2);
}

/** What it would still cost to fell the foes. */
export function foesWorth({ content, view }: KnownRun, worths: Worths, trial: Trial): number {
  let total = 0;
  const { health = 0, resolve = 0 } = view.player;
  const active: { blows: number; perBlow: number }[] = [];
  for (const foe of trial.foes) {
    const { health: usual, weakWhenStunned = 1 } = entry(content.creatures, foe.kind) ?? {};
    const toughness = usual ? (foe.stats?.maxHealth ?? usual) / usual : 1;
    const { blows, scares, worth: usualWorth } = worths.foe(foe.kind);
    const worth = usualWorth * dearness(scares ? HEALTH_PER_RESOLVE * resolve : health);
    const whole = toughness * worth;
    let left = whole * (LAST_BLOW + (1 - LAST_BLOW) * healthShare(foe));
    left += ON_A_FOE * statusesWorth(worths, foe, trial.turn);
    if ((foe.statuses?.stunned ?? 0) > trial.turn) {
      const free = Math.max(0, 3 - distance(view.map, foe.position, trial.player.position));
      left -= OPENING * free * (weakWhenStunned - 0.5);
    }
    total += Math.max(left, (LAST_BLOW * whole) / 2);
    // Of any two foes, the one that is more urgent would be felled first.
    const mine = { blows: toughness * blows * healthShare(foe), perBlow: worth / blows };
    for (const other of active)
      total += CROWD * Math.min(mine.blows * other.perBlow, other.blows * mine.perBlow);
    active.push(mine);
  }
  return total;
}

/** Compares how things stand in the trial of a fight with how they stood when it was made. */
export class Judge {
  readonly light: number;
  private readonly thrift: number;
  private readonly worths: Worths;
  private readonly before: { worth: number; foes: number; fires: number };

  constructor(
    private readonly run: KnownRun,
    private readonly style: Style,
    private readonly trial: Trial,
    private readonly aims: Aims,
  ) {
    this.light = aims.light;
    this.thrift = trial.foes.some((it) => isBoss(run, it)) ? AT_A_BOSS : 1;
    this.worths = Worths.of(run.content);
    this.before = { worth: this.worth(), foes: this.foes(), fires: style.fire ? trial.fires : 0 };
  }

  gain(actionsExpected: number): number {
    const { actionsLeft, isLost } = this.trial;
    const actionsGained = isLost ? 0 : actionsLeft - actionsExpected;
    const dealt = MOST_DEALT * Math.tanh((this.before.foes - this.foes()) / MOST_DEALT);
    const eagerness = 1 + IMPATIENCE * this.aims.impatience;
    return this.worth() - this.before.worth + eagerness * dealt + ACTION * actionsGained;
  }

  /** What the style makes of a fire that has been started. */
  fire(): number {
    const { fire } = this.style;
    return fire && this.trial.fires > this.before.fires ? fire : 0;
  }

  foes(): number {
    return foesWorth(this.run, this.worths, this.trial);
  }

  /** Looks past the foes' reply: the player can face one foe beside them, and any more are a cost. */
  outlook(): number {
    const { foes, player } = this.trial;
    const threats = foes
      .filter(({ position }) => distance(this.run.view.map, position, player.position) === 1)
      .map(({ kind }) => this.worths.threatFrom(kind, 1, !player.doused));
    return HEMMED_IN * (Math.max(0, ...threats) - threats.reduce((sum, it) => sum + it, 0));
  }

  private worth(): number {
    const { worths, trial } = this;
    return playerWorth(worths, trial, this.thrift) + (trial.player.doused ? 0 : this.light);
  }
}
