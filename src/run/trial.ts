/**
 * Lets a bot try actions by the game's own rules, on a copy of the world as the player knows it.
 * Nothing hidden is in the copy, and it rolls only the dice that it is given.
 */
import type { Dice } from '../core/dice';
import { distance, type Point } from '../core/grid';
import { SeededDice } from '../core/seeded-dice';
import type { Action, ActionType } from '../engine/actions';
import type { Entity, Placed } from '../engine/components';
import type { EffectDef } from '../engine/defs/combat';
import type { Content } from '../engine/defs/content';
import { loadoutOf, perkOf } from '../engine/perks';
import type { Command, Rulebook } from '../engine/rulebook';
import { finishTurn, perform, refusalOf } from '../engine/step';
import { actionsPerTurn } from '../engine/turn';
import type { Choice } from '../engine/view';
import type { World } from '../engine/world';
import { gameById } from '../games/catalogue';
import { marksInSight } from '../systems/ai/announce';
import { underfoot } from '../systems/commands/items';
import { inflict } from '../systems/effects/apply';
import { giveItem, takeItem } from '../systems/inventory';
import { isBoss } from '../systems/kinds';
import { updateSight } from '../systems/perception/sight';
import { alarm, isUnaware } from '../systems/perception/stealth';
import { createThing, spawn } from '../systems/spawn';
import { Sandbox } from './forecast/sandbox';
import type { KnownRun } from './run';
import { possibleKinds } from './view/copy-world';

/** A creature in a trial. It is live: it changes as the trial goes on. */
export type TrialCreature = Placed;

/** What lies or sleeps further off than this is left out, to make resets quick. */
const FURTHEST_THING = 5;

const withFullSight = new WeakMap<Content, Content>();

/** Of the kinds that look like this one, the one that hunts, which is the one to plan for. */
function worstKind(world: World, kind: string): string {
  const { creatures } = world.content;
  const hunts = (it: string): boolean =>
    creatures[it]?.behaviour?.some((behaviour) => behaviour.do === 'hunt') ?? false;
  const kinds = creatures[kind] ? possibleKinds(world, { id: 0, kind, behaviour: {} }) : [];
  return kinds.find(hunts) ?? kinds[0] ?? kind;
}

/** A trial holds nothing to discover, and working out sight would be most of its cost. */
function trialWorld(run: KnownRun): World {
  const world = run.copyWorld('known');
  const { rules } = world.content;
  const content = withFullSight.get(world.content) ?? {
    ...world.content,
    rules: { ...rules, sight: { ...rules.sight, day: 'all' } },
  };
  withFullSight.set(world.content, content);
  Object.assign(world, { content }).progress.nightMode = false;
  for (const thing of world.entities.having('position')) {
    const isFar = distance(world.grid, thing.position, world.player.position) > FURTHEST_THING;
    const isIdle = thing.stats ? isUnaware(world, thing) && !isBoss(world, thing) : !thing.lure;
    if (isFar && isIdle) world.destroy(thing);
    else if (thing.behaviour) world.entities.set(thing, 'kind', worstKind(world, thing.kind));
  }
  updateSight(world);
  return world;
}

export class Trial {
  private readonly world: World;
  private readonly sandbox: Sandbox;
  private readonly rulebook: Rulebook;

  constructor(run: KnownRun) {
    this.rulebook = gameById(run.setup.game);
    this.world = trialWorld(run);
    this.sandbox = new Sandbox(this.world, this.rulebook);
  }

  /** Goes back to how things stand in the run. Creatures choose with `behaviour`. */
  reset(combat: Dice = new SeededDice(''), behaviour = combat): this {
    this.sandbox.restore(this.sandbox.start, combat);
    // Perks are cached by the ids of items, and the next trial may reuse an id for another kind.
    loadoutOf(this.world, this.player);
    this.world.dice.behaviour = behaviour;
    return this;
  }

  get player(): TrialCreature {
    return this.world.player;
  }

  get items(): readonly Entity[] {
    return this.world.carriedBy(this.world.player);
  }

  get foes(): readonly TrialCreature[] {
    return this.world.entities.having('foe', 'position');
  }

  get allies(): readonly TrialCreature[] {
    return this.world.entities.having('ally', 'position');
  }

  get marks(): readonly Point[] {
    return marksInSight(this.world);
  }

  get choices(): readonly Choice[] {
    return this.world.progress.choices;
  }

  get turn(): number {
    return this.world.progress.turn;
  }

  get actionsLeft(): number {
    return this.world.isOver ? 0 : this.world.progress.actionsLeft;
  }

  get isLost(): boolean {
    return this.world.progress.ending?.status === 'lost';
  }

  /** The foes that burn or have just been scorched, and the squares that burn or are about to. */
  get fires(): number {
    const { events, content } = this.world;
    const scorches = events.filter(
      (it) =>
        it.type === 'attack' &&
        content.attacks[it.attack]?.effects.some((effect) => effect.do === 'scorch'),
    );
    const { ground } = this.world.level;
    const burning = this.foes.filter((foe) => perkOf(this.world, foe, 'flame')).length;
    const alight = [...ground.active].filter((cell) => ground.defAt(cell)?.flame).length;
    return scorches.length + burning + alight + ground.marked.size + ground.armed.size;
  }

  /** The legal actions of one type. */
  legal(type: ActionType): Action[] {
    const command = this.rulebook.commands[type] as Command | undefined;
    return command?.candidates(this.world).filter((action) => this.allows(action)) ?? [];
  }

  allows(action: Action): boolean {
    return refusalOf(this.world, this.rulebook, action) === undefined;
  }

  /** Plays the action but never ends the turn. Returns false, and does nothing, if it is refused. */
  act(action: Action): boolean {
    if (this.actionsLeft <= 0 || !this.allows(action)) return false;
    perform(this.world, this.rulebook, action);
    return true;
  }

  /** Plays on until the player can act again, or the run is over. The foes roll `combat`. */
  endTurn(combat = this.world.dice.combat): void {
    const { world } = this;
    const usual = world.dice.combat;
    world.dice.combat = combat;
    if (!world.isOver) finishTurn(world, this.rulebook);
    world.dice.combat = usual;
  }

  // The rest set up a what-if. They take no time, and last until the next reset.

  movePlayer(to: Point): void {
    this.world.place(this.world.player, { x: to.x, y: to.y });
  }

  /** Adds an item, a feature, or a creature that has noticed the player. */
  add(kind: string, at: Point): TrialCreature {
    const thing = spawn(this.world, worstKind(this.world, kind), at);
    alarm(thing, this.player.position);
    return thing;
  }

  /** Replaces whatever lies on the player's square. */
  putUnderfoot(kind: string): void {
    for (const thing of underfoot(this.world)) this.world.destroy(thing);
    this.add(kind, this.player.position);
  }

  /** Replaces all that the player carries. */
  equip(kinds: readonly string[]): void {
    const { world, player } = this;
    for (const item of this.items) takeItem(world, player, item);
    for (const kind of kinds) giveItem(world, player, createThing(world, kind));
    world.progress.actionsLeft = actionsPerTurn(world, player);
  }

  affectPlayer(effects: readonly EffectDef[]): void {
    inflict(this.world, effects, this.player, { by: this.player, isOneOff: true });
  }
}
