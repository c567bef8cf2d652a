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
      'groups',
      'setPieces',
    ],
    'campaign.floors.*': [
      'name',
      'arrival',
      'groups',
      'fights',
      'spawns',
      'patches',
      'elites',
      'setPieces',
      'finds',
      'findCount',
      'treasure',
      'relics',
      'treasureGold',
    ],
    'attacks.blow': [],
  },
  creatureNeeds: ['health'],
  playerNeeds: ['resolve', 'fighting'],
  howToMeet: {
    creatures: "add it to a group, or to a floor's spawns",
    features: ON_A_FLOOR,
    items: `${ON_A_FLOOR}, finds or treasure`,
  },
};
