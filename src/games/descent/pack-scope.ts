import type { Scope } from '../../content/pack/scope';

const ON_A_FLOOR = "add it to a floor's spawns";

export const packScope: Scope = {
  fields: {
    '': [
      'creatures',
      'items',
      'features',
      'attacks',
      'traits',
      'campaign',
      'tiles',
      'materials',
      'statuses',
      'abilities',
      'perks',
      'families',
    ],
    campaign: [
      'floors',
      'camp',
      'treasureChoices',
      'stragglers',
      'branches',
      'twists',
      'rewards',
      'setPieces',
    ],
    'campaign.floors.*': [
      'name',
      'arrival',
      'spawns',
      'patches',
      'elites',
      'setPieces',
      'finds',
      'findCount',
      'treasure',
      'treasureGold',
    ],
    'attacks.blow': [],
  },
  creatureNeeds: ['health'],
  playerNeeds: ['resolve', 'strength', 'fighting'],
  howToMeet: {
    creatures: ON_A_FLOOR,
    features: ON_A_FLOOR,
    items: `${ON_A_FLOOR}, finds or treasure`,
  },
};
