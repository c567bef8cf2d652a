import { LOOKS, ON_A_BOARD, type Scope } from '../../content/pack/scope';

export const packScope: Scope = {
  fields: {
    '': ['creatures', 'features'],
    'creatures.*': [...LOOKS, 'contact', 'actions', 'behaviour'],
    'creatures.explorer': [...LOOKS, 'actions'],
    'features.*': [...LOOKS, 'contact'],
  },
  effects: ['kill', 'stun', 'win'],
  behaviours: ['hunt', 'wander', 'bluff', 'laugh'],
  creatureNeeds: [],
  playerNeeds: [],
  player: 'explorer',
  howToMeet: { creatures: ON_A_BOARD, features: ON_A_BOARD },
};
