/** What an action would do: the game's own rules, run on a world made of what the player knows. */
import { BranchingDice } from '../../core/branches';
import { cellOf, type Point, pointOf } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { Placed } from '../../engine/components';
import type { GameEvent } from '../../engine/events';
import { perform } from '../../engine/step';
import type { EntityView } from '../../engine/view';
import { isPlaced, type World } from '../../engine/world';
import { gameById } from '../../games/catalogue';
import { type Coverage, coverageIn } from '../../systems/commands/coverage';
import { isHotGround } from '../../systems/hazards';
import { appearance } from '../../systems/perception/appearance';
import type { KnownRun } from '../run';
import { squareAfter } from './fatal';
import { sandboxOf } from './sandbox';

/** What becomes of a creature in sight that an action attacks or harms. */
export interface Victim {
  before: EntityView;
  /** Absent if it is gone. */
  after?: EntityView;
  /** An attack is rolled against it. */
  isAttacked: boolean;
  /** It suffers an attack's effects, loses Health, or is left on a square that will catch. */
  isHarmed: boolean;
  /** It falls into a chasm or lava. */
  isSwallowed: boolean;
}

export interface Preview {
  victims: Victim[];
  /** The squares that it sets alight at once. */
  alight: Point[];
  /** It sets alight the square that the player is left on, and fire can hurt them. */
  burnsPlayer: boolean;
}

const NOTHING: Preview = { victims: [], alight: [], burnsPlayer: false };
const PREVIEWED: readonly Action['type'][] = ['attack', 'spray', 'throw', 'ability', 'use', 'drop'];

/** The first branch of these dice has every chance come up, and every range give its least. */
function knownWorld(run: KnownRun): World {
  const sandbox = sandboxOf(run);
  return sandbox.restore(sandbox.start, new BranchingDice());
}

/** The attack that an action would make, and where it would go if the dark holds no surprise. */
export function coverageOf(run: KnownRun, action: Action): Coverage | undefined {
  return run.facts.hasMap ? coverageIn(knownWorld(run), action) : undefined;
}

/** Of the moves, only a blow or a kick is previewed. */
function isPreviewed(run: KnownRun, action: Action): boolean {
  if (!run.facts.hasMap || run.refusal(action) !== undefined) return false;
  return action.type === 'move' ? !squareAfter(run, action) : PREVIEWED.includes(action.type);
}

function eventsOf(run: KnownRun, world: World, action: Action): GameEvent[] {
  const events: GameEvent[] = [];
  // A world drops the events that are out of sight, and throwing the torch can darken a victim.
  world.emit = (event) => void events.push(event);
  perform(world, gameById(run.setup.game), action);
  Reflect.deleteProperty(world, 'emit');
  return events;
}

/** The action alone, with every attack a hit. What foes then do is the turn's risk. */
export function previewOf(run: KnownRun, action: Action): Preview {
  if (!isPreviewed(run, action)) return NOTHING;
  const world = knownWorld(run);
  const { grid, ground } = world.level;
  const wasAlight = new Set(ground.marked);
  const events = eventsOf(run, world, action);
  const alight = [...ground.marked].filter((cell) => !wasAlight.has(cell));
  const burns = (it: Placed): boolean =>
    alight.includes(cellOf(grid, it.position)) && isHotGround(world, it, it.position);
  const victims = run.view.entities.flatMap((before): Victim[] => {
    const { id } = before;
    const it = world.entities.get(id);
    const survivor = it?.stats && isPlaced(it) ? it : undefined;
    const attacks = events.filter((event) => event.type === 'attack').filter(({ on }) => on === id);
    const isHarmed =
      attacks.some(({ attack }) => run.content.attacks[attack]?.effects.length) ||
      events.some((event) => event.type === 'health' && event.who.id === id && event.change < 0) ||
      (survivor !== undefined && burns(survivor));
    if (!isHarmed && attacks.length === 0) return [];
    const isSwallowed = events.some(
      (event) => event.type === 'deed' && event.deed === 'swallowed' && event.who.id === id,
    );
    const after = survivor && appearance(world, survivor);
    return [{ before, after, isAttacked: attacks.length > 0, isHarmed, isSwallowed }];
  });
  return {
    victims,
    alight: alight.map((cell) => pointOf(grid, cell)),
    burnsPlayer: burns(world.player),
  };
}

export function alliesHarmed({ content }: KnownRun, { victims }: Preview): EntityView[] {
  return victims
    .filter(({ before, isHarmed }) => isHarmed && content.creatures[before.kind]?.ally)
    .map(({ before }) => before);
}

/** An ally in sight that the action would harm. */
export function allyHitBy(run: KnownRun, action: Action): EntityView | undefined {
  const seesAlly = run.view.entities.some(({ kind }) => run.content.creatures[kind]?.ally);
  return seesAlly ? alliesHarmed(run, previewOf(run, action))[0] : undefined;
}

/** Damage that an action does beside its attack's own: by a crash, a trap or a foe that explodes. */
export interface FurtherHarm {
  foe: EntityView;
  amount: number;
  /** It comes only of a blow that is strong enough, such as one that kills. */
  needsStrongBlow: boolean;
}

/** With every attack a hit, once at its weakest and once at its strongest. */
export function furtherHarm(run: KnownRun, action: Action): FurtherHarm[] {
  if (!run.facts.showsIntents || !isPreviewed(run, action)) return [];
  const [weak = [], strong = []] = [Math.min, Math.max].map((between) => {
    const world = knownWorld(run);
    world.dice.combat = { chance: (_, __, isDefence) => !isDefence, between };
    return eventsOf(run, world, action);
  });
  // An attack's own damage has no source, and neither has a trap's, which follows its contact.
  const harmTo = (id: number, events: GameEvent[]): number =>
    events.reduce((sum, it, at) => {
      if (it.type !== 'health' || it.who.id !== id || it.change >= 0) return sum;
      return it.source !== undefined || events[at - 1]?.type === 'contact' ? sum - it.change : sum;
    }, 0);
  return run.view.entities.flatMap((foe) => {
    const least = harmTo(foe.id, weak);
    const amount = least || harmTo(foe.id, strong);
    return foe.foe && amount > 0 ? { foe, amount, needsStrongBlow: least === 0 } : [];
  });
}
