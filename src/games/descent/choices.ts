import type { Choice } from '../../engine/view';
import type { World } from '../../engine/world';
import { chooseCommand } from '../../systems/commands/simple';
import { pickUp, takingRefusal } from '../../systems/commands/items';
import { inflict } from '../../systems/effects/apply';
import { grantPerk } from '../../systems/effects/handlers';
import { changeGold } from '../../systems/inventory';
import { createThing } from '../../systems/spawn';
import { campRefusal, restock, retire } from './camp';
import { enterFloor } from './floors';
import { descend } from './interact';
import { floorOf } from './route';

function withdraw(world: World, isGone: (choice: Choice) => boolean): void {
  world.progress.choices = world.progress.choices.filter((choice) => !isGone(choice));
}

function takeChoice(world: World, choice: Choice): void {
  const { player } = world;
  switch (choice.type) {
    case 'reward':
      pickUp(world, createThing(world, choice.kind));
      return withdraw(world, () => true);
    case 'boon':
      grantPerk(world, player, choice.kind);
      withdraw(world, () => true);
      return descend(world);
    case 'ware':
      changeGold(world, -choice.price);
      pickUp(world, createThing(world, choice.kind));
      return restock(world, choice);
    case 'rest':
      inflict(
        world,
        [
          { do: 'heal', amount: choice.health },
          { do: 'hearten', amount: choice.resolve },
        ],
        player,
        { by: player, isOneOff: true },
      );
      return withdraw(world, (other) => other.type === 'rest');
    case 'retire':
      return retire(world, choice.gold);
    case 'leave': {
      const declinesBoons = world.progress.choices.some(({ type }) => type === 'boon');
      withdraw(world, () => true);
      if (declinesBoons) descend(world);
      else if (floorOf(world).camp) enterFloor(world, floorOf(world).number + 1);
    }
  }
}

function refusal(world: World, choice: Choice): string | undefined {
  const isItem = choice.type === 'reward' || choice.type === 'ware';
  return campRefusal(world, choice) ?? (isItem ? takingRefusal(world, choice.kind) : undefined);
}

export const choose = chooseCommand(takeChoice, refusal);
