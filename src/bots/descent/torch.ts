/** When a bot has its torch lit, where that burns fuel. */
import { cellOf, type Direction, distance, OFFSETS, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { entry } from '../../engine/defs/content';
import type { CreatureDef } from '../../engine/defs/kinds';
import type { Mark } from '../../engine/view';
import { isMarked, knownThings, onSquare } from '../../run/forecast';
import { coverageOf } from '../../run/forecast/preview';
import type { KnownRun } from '../../run/run';
import type { Errands } from './errands';
import { Foe } from './foe';
import type { Style } from './style';
import type { Watch } from './watch';

/** Turns for which a sound is heeded, the fuel kept for fights, and the walk worth dousing for. */
const [HEED, RESERVE, LONG_WALK] = [2, 18, 7];
/** The last of the fuel, which is kept for the sake of the ember. */
const EMBER = 2;

export class Torchbearer {
  /** The last turns with a sign of what sees in the dark, and of what does not. */
  private readonly lastSign = { keen: -Infinity, blind: -Infinity };
  /** The squares that it has thrown its torch at, to burn them. */
  private readonly tried = new Set<number>();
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
    if (style.sneaks) return false;

    const fuel = player.fuel ?? 0;
    if (fuel <= EMBER && !watch.foes.some(({ def }) => def.boss)) return false;
    // Among foes, the torch is as it suits the greater part of the danger.
    const balance = watch.foes.reduce((sum, foe) => sum + foe.fearOfLight, this.leaning());
    if (watch.foes.some(({ view, def }) => !view.unaware && !def.rooted))
      return balance > 0 || undefined;
    if (balance < 0 || turn - lastSign.blind <= HEED) return false;
    if (turn - lastSign.keen <= HEED && fuel > RESERVE / 2) return true;
    // It walks by torchlight only on fuel that a brazier will replace.
    if (!run.view.dark || fuel <= RESERVE || !this.errands.knowsOfFuel()) return false;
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
      foe && action && coverageOf(run, action)?.squares.some((it) => samePoint(it, foe.view));
    return lands && !isMarked(view, view.player) && run.refusal(action) === undefined
      ? action
      : undefined;
  }

  /** Sets light to ground that will burn, from a distance. It tries each square once. */
  arson(): Action | undefined {
    const { run, tried } = this;
    const { content, view } = run;
    const torch = view.player.inventory.find(({ kind }) => kind === content.rules.fuel?.torch);
    if (!torch || (view.player.fuel ?? 0) <= RESERVE / 2 || this.isVolatile(view.player))
      return undefined;
    for (const { x, y, kind } of view.ground ?? []) {
      const cell = cellOf(view.map, { x, y });
      if (!entry(content.materials, kind)?.burns || tried.has(cell)) continue;
      const action: Action = { type: 'throw', item: torch.id, x, y };
      if (distance(view.map, view.player, { x, y }) < 2 || run.refusal(action) !== undefined)
        continue;
      if (!view.player.torch) return { type: 'torch' };
      tried.add(cell);
      return action;
    }
    return undefined;
  }

  /** The torch on the ground, when it is wanted back in a fight. It is left to a boss that hunts it. */
  toFetch(): Point | undefined {
    const { content, view } = this.run;
    const isBaited = (foe: Foe): boolean =>
      !foe.isBusy && Boolean(foe.announces('feed') ?? foe.announces('backfire'));
    const { foes } = this.watch;
    const isBoss = foes.some(({ def }) => def.boss);
    if (!view.player.fuel || (isBoss && !foes.some(isBaited))) return undefined;
    return knownThings(this.run).find(
      ({ kind, lit }) => kind === content.rules.fuel?.torch && !(isBoss && lit),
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
