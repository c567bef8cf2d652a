import { isBoon } from '../../engine/boons';
import { loadoutOf } from '../../engine/perks';
import { relicsAmong } from '../../engine/relics';
import type { Rulebook } from '../../engine/rulebook';
import { legalActions } from '../../engine/step';
import type { PlayerView, View } from '../../engine/view';
import type { World } from '../../engine/world';
import type { Game } from '../../games/game';
import { isDark, phaseOf, turnsLeftInPhase } from '../../systems/clock';
import { fightingOf, strengthOf } from '../../systems/combat/total-stats';
import { describeItem } from '../../systems/inventory';
import { appearance, statusesAndPerks } from '../../systems/perception/appearance';
import { hasLitTorch } from '../../systems/perception/light';
import { entitiesInSight } from '../../systems/perception/sight';
import { abilitiesOf } from '../../systems/perks/abilities';

function playerView(world: World, rulebook: Rulebook): PlayerView {
  const { player } = world;
  const { id, kind, position, stats = {} } = player;
  const inventory = world.carriedBy(player).map(describeItem);
  const view: PlayerView = {
    id,
    kind,
    x: position.x,
    y: position.y,
    inventory,
    ...statusesAndPerks(world, player),
  };
  if (stats.health !== undefined) {
    view.health = stats.health;
    view.maxHealth = stats.maxHealth;
  }
  if (stats.resolve !== undefined) {
    view.resolve = stats.resolve;
    view.maxResolve = stats.maxResolve;
  }
  if (rulebook.commands.spray) view.mist = player.mist !== undefined;
  if (player.inventory?.gold !== undefined) view.gold = player.inventory.gold;
  if (stats.strength !== undefined && !world.content.rules.slots) {
    view.strength = strengthOf(world, player);
    if (rulebook.commands.pickup) view.weight = loadoutOf(world, player).weight;
  }
  const fighting = fightingOf(world, player, phaseOf(world));
  if (fighting) {
    view.attack = fighting.attack;
    view.defence = fighting.defence;
  }
  if (rulebook.commands.torch) view.torch = hasLitTorch(world);
  if (rulebook.commands.ability) {
    view.abilities = abilitiesOf(world, player).map(({ id, readyIn, slot }) => ({
      id,
      readyIn,
      slot,
    }));
    view.abilityIn = view.abilities[0]?.readyIn ?? 0;
  }
  if (view.statusTurns?.hidden) view.hiddenFor = view.statusTurns.hidden;
  if (world.content.boons)
    view.boons = (player.perks ?? []).filter((id) => isBoon(world.content, id));
  if (world.content.options.relics)
    view.relics = relicsAmong(
      world.content,
      inventory.map((item) => item.kind),
    );
  if (player.fuel !== undefined) {
    view.fuel = player.fuel;
    view.maxFuel = world.content.rules.fuel?.max;
  }
  return view;
}

/** The view is an allow-list: what is not copied here never leaves the engine. */
export function buildView(id: string, world: World, game: Game): View {
  const { turn, actionsLeft, ending, choices, bout, floor } = world.progress;
  const view: View = {
    game: id,
    turn,
    actionsLeft,
    status: ending?.status ?? 'playing',
    phase: phaseOf(world),
    dark: isDark(world),
    choices,
    map: world.grid,
    player: playerView(world, game),
    entities: entitiesInSight(world).map((entity) => appearance(world, entity)),
    legal: legalActions(world, game),
    events: world.events,
    ...game.extraView?.(world),
  };
  const phaseEndsIn = turnsLeftInPhase(world);
  if (phaseEndsIn !== undefined) view.phaseEndsIn = phaseEndsIn;
  if (bout) view.bout = bout;
  if (floor) view.floor = floor;
  if (ending) view.ending = ending;
  return view;
}
