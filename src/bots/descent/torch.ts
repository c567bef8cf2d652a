/** When a bot has its torch lit, where that burns fuel. */
import { distance, type Point } from '../../core/grid';
import { type CreatureDef, entry } from '../../engine/defs/content';
import type { KnownRun } from '../../run/run';
import type { Errands } from './errands';
import { carriedWith } from './gear';
import type { Style } from './style';
import type { Watch } from './watch';

/** Turns for which a sound is heeded, the fuel kept for fights, and the walk worth dousing for. */
const [HEED, RESERVE, LONG_WALK] = [2, 12, 7];

export class Torchbearer {
  /** The last turns with a sign of what sees in the dark, and of what does not. */
  private readonly lastSign = { keen: -Infinity, blind: -Infinity };
  private readonly bySound = new Map<string, CreatureDef>();

  constructor(
    private readonly run: KnownRun,
    private readonly style: Style,
    private readonly errands: Errands,
    private readonly watch: Watch,
  ) {
    for (const def of Object.values(run.content.creatures))
      if (def.sound && !this.bySound.get(def.sound)?.darkvision) this.bySound.set(def.sound, def);
  }

  /** Whether it would have the torch lit, if it minds. Call once for each view. */
  wish(goal: Point): boolean | undefined {
    const { run, style, watch, lastSign } = this;
    const { turn, sounds = [], player } = run.view;
    const about = [
      ...sounds.map(({ sound }) => this.bySound.get(sound)),
      ...watch.foes.map(({ def }) => def),
    ];
    for (const def of about)
      if (def && !def.rooted && !def.swims) lastSign[def.darkvision ? 'keen' : 'blind'] = turn;
    if (style.torch !== undefined || style.headOn) return style.torch ?? true;
    if (style.sneaks || (run.view.phase === 'day' && !run.view.floor?.sunless)) return false;

    const leaning = this.leaning();
    if (turn - lastSign.keen <= HEED)
      return leaning < -1 && watch.foes.length > 0 ? undefined : true;
    if (watch.foes.some(({ view, def }) => !view.unaware && !def.rooted))
      return leaning > 0 || undefined;
    if (turn - lastSign.blind <= HEED) return false;
    if (!run.view.dark || (player.fuel ?? 0) <= (this.canRefuel() ? 0 : RESERVE)) return false;
    const walk = distance(run.view.map, player, goal);
    if (this.errands.isExploring() && walk < LONG_WALK / 2) return true;
    return walk >= LONG_WALK ? false : undefined;
  }

  /** Whether a flame on the square would set off what lies there. */
  isVolatile({ x, y }: Point): boolean {
    const { content, map } = this.run;
    return entry(content.materials, map.material(x, y) ?? '')?.volatile === true;
  }

  private canRefuel(): boolean {
    return this.errands.knowsOfFuel() || carriedWith(this.run, 'refuel') !== undefined;
  }

  /** Its boons that reward light, less those that reward the dark. */
  private leaning(): number {
    const { content, view } = this.run;
    const habits = (view.player.boons ?? []).flatMap((id) => content.perks?.[id]?.rewards ?? []);
    return habits.reduce((sum, it) => sum + Number(it === 'lit') - Number(it === 'dark'), 0);
  }
}
