import { LOOKS, type Scope } from '../../content/pack/scope';

export const packScope: Scope = {
  fields: {
    '': ['creatures', 'items'],
    'creatures.*': [
      ...LOOKS,
      'playable',
      'health',
      'strength',
      'fighting',
      'nightFighting',
      'attacks',
      'items',
    ],
    'items.*': [...LOOKS, 'category', 'weight', 'modifiers'],
  },
  creatureNeeds: ['health', 'fighting', 'attacks'],
  playerNeeds: ['strength'],
  howToMeet: {},
};
