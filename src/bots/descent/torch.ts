/** When a bot would have its torch lit. In a fight this is only a leaning, and trials decide. */
import type { CreatureDef } from '../../engine/defs/kinds';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { foesOf } from './style';
import { Worths } from './worths';

/** Turns for which a sign of a foe is heeded, and the fuel that is kept for fights. */
const [HEED, RESERVE] = [2, 18];
/** Turns before it lights the torch a second time between fights. */
const RELIGHT = 12;
/** The turns that a fight is expected to go on after this one. */
const TURNS_AHEAD = 2;
/** In points of Health: having its wish, each boon that favours light or dark, and the most in all. */
const [WISH, BOON, MOST] = [1.5, 1, 10];

export class TorchPolicy {
  /** The last turns with a sign of a foe that sees in the dark, and of one that does not. */
  private readonly lastSign = { keen: -Infinity, blind: -Infinity };
  private litAt = -Infinity;
  private readonly bySound = new Map<string, CreatureDef>();

  constructor(private readonly run: KnownRun) {
    for (const def of Object.values(run.content.creatures))
      if (def.sound && !this.bySound.get(def.sound)?.darkvision) this.bySound.set(def.sound, def);
  }

  /** The worth of being lit, against these foes and with the boons that it holds. */
  worth(foes: readonly EntityView[], wish: boolean | undefined): number {
    const { content, view } = this.run;
    const alert = foes.filter(({ unaware }) => !unaware);
    if (alert.length === 0) return wish === undefined ? 0 : wish ? WISH : -WISH;
    let total = 0;
    for (const { kind } of alert) total += TURNS_AHEAD * Worths.of(content).light(kind);
    for (const id of view.player.boons ?? []) {
      const { rewards = [] } = content.perks?.[id] ?? {};
      total += BOON * (Number(rewards.includes('lit')) - Number(rewards.includes('dark')));
    }
    return Math.round(Math.max(-MOST, Math.min(MOST, total)));
  }

  /** Between fights. Lighting costs fuel, so it is not done again soon, whatever put the torch out. */
  mayChange(): boolean {
    const { turn, player } = this.run.view;
    if (player.torch) return turn - this.lastSign.blind !== HEED;
    if (turn - this.litAt < RELIGHT) return false;
    this.litAt = turn;
    return true;
  }

  /** Undefined if it does not mind. Call it once for each view. */
  wish(knowsOfFuel: () => boolean): boolean | undefined {
    const { run, lastSign } = this;
    const { turn, sounds = [], player, dark } = run.view;
    const near = [
      ...sounds.map(({ sound }) => this.bySound.get(sound)),
      ...foesOf(run).map(({ kind }) => run.content.creatures[kind]),
    ];
    for (const def of near)
      if (def && !def.rooted && !def.swims) lastSign[def.darkvision ? 'keen' : 'blind'] = turn;

    const fuel = player.fuel ?? Infinity;
    if (turn - lastSign.blind <= HEED) return turn === lastSign.keen ? undefined : false;
    if (turn - lastSign.keen <= HEED) return fuel > RESERVE / 2 || undefined;
    // Light shows loot and traps, so it walks by it on fuel that it can spare or replace.
    if (!dark || fuel <= RESERVE) return false;
    return 2 * fuel > (player.maxFuel ?? 0) || knowsOfFuel() || undefined;
  }
}
