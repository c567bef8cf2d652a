import type { Board } from '../content/board';
import { resolveOptions } from '../content/options';
import type { StoreState } from '../core/entity-store';
import { InputError } from '../core/input-error';
import { mapValues } from '../core/plain-data';
import { type DiceState, SeededDice } from '../core/seeded-dice';
import type { Action, ActionType } from '../engine/actions';
import type { Entity } from '../engine/components';
import type { Content, Options } from '../engine/defs/content';
import type { TotalStats } from '../engine/events';
import { Level, type LevelState } from '../engine/level';
import { refusalOf, step } from '../engine/step';
import type { KnownMap, Odds, Route, View } from '../engine/view';
import { type Progress, type Streams, World } from '../engine/world';
import { gameById } from '../games/catalogue';
import { createWorld } from '../games/create-world';
import type { Game, GameFacts } from '../games/game';
import { totalStatsOf } from '../systems/combat/total-stats';
import { foeInSight } from '../systems/commands/targets';
import { oddsOfAttacks } from '../systems/odds/target-odds';
import { entityInSight, updateSight } from '../systems/perception/sight';
import { gameContent } from './setup/games';
import { type Chronicle, newChronicle, record } from './state/chronicle';
import { seededStreams } from './state/streams';
import { buildView } from './view/build-view';
import { type CopyScope, copyWorld } from './view/copy-world';
import { SeenMap } from './view/known-map';
import { unfogged } from './view/unfogged';

export const MAX_SEED_LENGTH = 200;

export interface RunRequest {
  game: string;
  seed: string;
  /** Unchecked: values as JSON or as typed text. `night` and `obstacles` are options too. */
  options?: Readonly<Record<string, unknown>>;
  board?: Board;
  /** In place of the shipped content: with a pack applied, or from a save or a replay. */
  content?: Content;
}

/** What decides a run, beside its content and its actions (G5). */
export interface RunSetup {
  game: string;
  seed: string;
  options: Options;
  board?: Board;
}

/** Plain JSON: all that changes in a run. With the setup and the content, it restores the run. */
export interface RunState {
  progress: Progress;
  level: LevelState;
  store: StoreState<Entity>;
  dice: Streams<DiceState>;
  chronicle: Chronicle;
  changed: boolean;
}

/** By id. One that no longer exists is undefined. */
export type ReachedEntities = Map<number, Entity | undefined>;

/** A run as its player may know it. Nothing here changes it or draws from its dice. */
export interface KnownRun {
  readonly setup: RunSetup;
  readonly facts: GameFacts;
  readonly content: Content;
  /** After the latest action. Never changed afterwards, so it may be kept. */
  readonly view: View;
  readonly map: KnownMap;
  readonly chronicle: Chronicle;
  readonly nightMode: boolean;
  /** A setting was changed in mid-run. */
  readonly changed: boolean;
  /** Whether the game has this type of action at all. */
  knows(type: ActionType): boolean;
  /** Why the rules would refuse the action now, if they would. */
  refusal(action: Action): string | undefined;
  /** For a foe in sight. `wholeFight: false` leaves out what may take a millisecond or more. */
  odds(target: number, wholeFight?: boolean): Odds | undefined;
  /** Only the whole fight, as it would stand if it began this many turns from now. */
  fightOdds(target: number, turnsAhead: number): Partial<Odds> | undefined;
  /** For the player or a creature in sight. */
  figures(id: number): TotalStats | undefined;
  /** In a campaign: the floors on offer at each depth. */
  route(): Route | undefined;
  /** For `run/forecast/` to try actions on. Front ends and bots never look into it. */
  copyWorld(scope: CopyScope): World;
}

/** The one door to the engine. */
export class Run implements KnownRun {
  view: View;
  changed: boolean;
  readonly map: KnownMap;
  readonly chronicle: Chronicle;
  readonly content: Content;
  readonly facts: GameFacts;
  private readonly game: Game;
  /** A frame asks about one foe several times. */
  private readonly attackOdds = new Map<number, Odds>();

  private constructor(
    readonly setup: RunSetup,
    private readonly world: World,
    private readonly dice: Streams<SeededDice>,
    saved?: RunState,
  ) {
    this.game = gameById(setup.game);
    this.facts = this.game.facts;
    this.content = world.content;
    this.map = new SeenMap(world);
    this.view = buildView(setup.game, world, this.game);
    this.chronicle = saved?.chronicle ?? newChronicle(this.view);
    this.changed = saved?.changed ?? false;
  }

  /** Throws an InputError that names the cause if the request cannot be met. */
  static start({ game, seed, options, board, content: given }: RunRequest): Run {
    const content = given ?? gameContent(game);
    if (seed.length > MAX_SEED_LENGTH)
      throw new InputError(`a seed is at most ${MAX_SEED_LENGTH} characters`, 'bad-seed');
    const setup = {
      game,
      seed,
      options: resolveOptions(content, options),
      ...(board && { board }),
    };
    const dice = seededStreams(seed);
    return new Run(setup, createWorld(gameById(game), content, setup.options, dice, board), dice);
  }

  /** Takes `state` over, so pass a copy if it is to be used again. `amend` is for `upgradeRun`. */
  static restore(
    setup: RunSetup,
    content: Content,
    state: RunState,
    amend?: (world: World) => void,
  ): Run {
    const dice = mapValues(state.dice, (stream) => new SeededDice(stream));
    const world = new World(
      content,
      setup.options,
      dice,
      Level.restore(state.level, content),
      state,
    );
    updateSight(world);
    amend?.(world);
    return new Run(setup, world, dice, state);
  }

  /** The action must be well formed: `readAction` checks one that comes from outside. */
  act(action: Action): View {
    const { world, nightMode } = this;
    const wasOver = world.isOver;
    world.events = [];
    this.attackOdds.clear();
    step(world, this.game, action);
    this.changed ||= this.nightMode !== nightMode;
    this.view = buildView(this.setup.game, world, this.game);
    if (!wasOver) record(this.chronicle, this.view);
    return this.view;
  }

  /**
   * Plays an action, and returns every entity that it may have changed: the rules can reach one
   * only through the store or the squares. A record then need not compare all the others.
   */
  actWatched(action: Action): ReachedEntities {
    const { entities } = this.world;
    // All that stands on a new level has been added to the store, or taken from it.
    const { occupants } = this.world.level;
    const ids = (entities.handedOut = occupants.handedOut = new Set());
    try {
      this.act(action);
    } finally {
      entities.handedOut = occupants.handedOut = undefined;
    }
    return new Map([...ids].map((id) => [id, entities.get(id)]));
  }

  /** Shares objects with the live run: serialise it before the next action. */
  state(): RunState {
    const { progress, level, entities } = this.world;
    const { chronicle, changed } = this;
    return {
      progress,
      level: level.state(),
      store: entities.state(),
      dice: mapValues(this.dice, (stream) => stream.state()),
      chronicle,
      changed,
    };
  }

  /** The run with nothing on its board hidden. For replays, and never for play. */
  unfogged(): KnownRun {
    return Object.assign(Object.create(this) as Run, unfogged(this.world, this.view));
  }

  get nightMode(): boolean {
    return this.world.progress.nightMode;
  }

  knows(type: ActionType): boolean {
    return this.game.commands[type] !== undefined;
  }

  refusal(action: Action): string | undefined {
    return refusalOf(this.world, this.game, action);
  }

  odds(target: number, wholeFight = true): Odds | undefined {
    const { world } = this;
    const foe = foeInSight(world, target);
    if (!foe) return undefined;
    const odds = this.attackOdds.get(target) ?? {
      target,
      attacks: oddsOfAttacks(world, world.player, foe),
      threats: oddsOfAttacks(world, foe, world.player),
    };
    this.attackOdds.set(target, odds);
    return wholeFight ? { ...odds, ...this.fightOdds(target, 0) } : odds;
  }

  fightOdds(target: number, turnsAhead: number): Partial<Odds> | undefined {
    const { world } = this;
    const foe = world.isOver ? undefined : foeInSight(world, target);
    return foe && this.game.fightOdds?.(world, foe, turnsAhead);
  }

  figures(id: number): TotalStats | undefined {
    const creature = entityInSight(this.world, id);
    return creature?.stats && totalStatsOf(this.world, creature);
  }

  route(): Route | undefined {
    return this.game.route?.(this.world);
  }

  copyWorld(scope: CopyScope): World {
    return copyWorld(this.world, scope);
  }
}
