/** When a bot has its torch lit, where that burns fuel. */
import { type Direction, distance, OFFSETS, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { entry } from '../../engine/defs/content';
import type { CreatureDef } from '../../engine/defs/kinds';
import type { Mark } from '../../engine/view';
import { isMarked, knownThings, onSquare } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import type { Errands } from './errands';
import { Foe } from './foe';
import { carriedWith } from './gear';
import type { Style } from './style';
import type { Watch } from './watch';

/** Turns for which a sound is heeded, the fuel kept for fights, and the walk worth dousing for. */
const [HEED, RESERVE, LONG_WALK] = [2, 18, 7];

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
      if (def && !def.rooted) lastSign[def.darkvision ? 'keen' : 'blind'] = turn;
    if (style.torch !== undefined || style.headOn) return style.torch ?? true;
    if (style.sneaks || (run.view.phase === 'day' && !run.view.floor?.sunless)) return false;

    const leaning = this.leaning();
    if (turn - lastSign.keen <= HEED)
      return leaning < -1 && watch.foes.length > 0 ? undefined : true;
    if (watch.foes.some(({ view, def }) => !view.unaware && !def.rooted))
      return leaning > 0 || undefined;
    if (turn - lastSign.blind <= HEED) return false;
    if (!run.view.dark || (player.fuel ?? 0) <= RESERVE / (this.canRefuel() ? 4 : 1)) return false;
    const walk = distance(run.view.map, player, goal);
    if (this.errands.isExploring() && walk < LONG_WALK / 2) return true;
    return walk >= LONG_WALK ? false : undefined;
  }

  /** Gives the torch to a foe that hunts light, when that will stun it. */
  bait(): Action | undefined {
    const { run, watch } = this;
    const { content, view } = run;
    const torch = view.player.inventory.find(({ kind }) => kind === content.rules.fuel?.torch);
    if (!torch || !view.player.torch) return undefined;
    const isFeeding = ({ attack }: Mark): boolean => content.attacks[attack]?.after === 'feed';
    if (onSquare(view, view.marks, view.player).some(isFeeding))
      return { type: 'drop', item: torch.id };
    const foe = watch.foes.find((it) => it.inSight && !it.isBusy && it.announces('backfire'));
    const action: Action | undefined = foe && {
      type: 'throw',
      item: torch.id,
      x: foe.view.x,
      y: foe.view.y,
    };
    const lands =
      foe && action && run.coverage(action)?.squares.some((it) => samePoint(it, foe.view));
    return lands && !isMarked(view, view.player) && run.refusal(action) === undefined
      ? action
      : undefined;
  }

  /** The torch on the ground, when it is wanted back in the middle of a fight. */
  toFetch(): Point | undefined {
    const { content, view } = this.run;
    const isBaited = (foe: Foe): boolean =>
      !foe.isBusy && Boolean(foe.announces('feed') ?? foe.announces('backfire'));
    if (!view.player.fuel || !this.watch.foes.some(isBaited)) return undefined;
    return knownThings(this.run).find(
      ({ kind, lit }) => kind === content.rules.fuel?.torch && !lit,
    );
  }

  /** Whether a step in the dark might end its turn beside something that it could have ambushed. */
  mightBlunder(dir: Direction | undefined): boolean {
    const { actionsLeft, player, sounds = [], dark } = this.run.view;
    if (!dir || !dark || player.torch || actionsLeft > 1 || this.errands.isInAHurry()) return false;
    const isAhead = ({ x, y }: Point): boolean => x * OFFSETS[dir].x + y * OFFSETS[dir].y > 0;
    return sounds.some((it) => !this.bySound.get(it.sound)?.darkvision && isAhead(OFFSETS[it.dir]));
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
    let leaning = 0;
    for (const id of view.player.boons ?? []) {
      for (const habit of content.perks?.[id]?.rewards ?? [])
        leaning += Number(habit === 'lit') - Number(habit === 'dark');
    }
    return leaning;
  }
}
