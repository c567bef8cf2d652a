import { LOOKS, type Scope } from '../../content/pack/scope';

export const packScope: Scope = {
  fields: {
    '': ['creatures', 'items', 'traits', 'ladder'],
    'creatures.*': [...LOOKS, 'playable', 'health', 'strength', 'base', 'traits', 'attacks'],
    'items.*': [...LOOKS, 'category', 'weight', 'modifiers', 'traits'],
    'items.*.modifiers': ['strength', 'health'],
  },
  creatureNeeds: [],
  playerNeeds: ['health', 'strength', 'attacks'],
  howToMeet: { creatures: 'make it playable' },
};
