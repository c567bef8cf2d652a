/** When a bot would have its torch lit. In a fight this is only a leaning, and trials decide. */
import type { CreatureDef } from '../../engine/defs/kinds';
import type { KnownRun } from '../../run/run';
import { foesOf } from './style';

/** Turns for which a sign of a foe is heeded, and the fuel that is kept for fights. */
const [HEED, RESERVE] = [2, 18];

export class TorchPolicy {
  /** The last turns with a sign of a foe that sees in the dark, and of one that does not. */
  private readonly lastSign = { keen: -Infinity, blind: -Infinity };
  private readonly bySound = new Map<string, CreatureDef>();

  constructor(private readonly run: KnownRun) {
    for (const def of Object.values(run.content.creatures))
      if (def.sound && !this.bySound.get(def.sound)?.darkvision) this.bySound.set(def.sound, def);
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
