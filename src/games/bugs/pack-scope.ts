import { LOOKS, ON_A_BOARD, type Scope } from '../../content/pack/scope';

const ATTACK = ['name', 'range', 'chance', 'effects'];
const PLAIN_BEHAVIOURS = ['strike', 'hunt', 'wander', 'bluff', 'laugh'] as const;
/** As far as the torch shows, so that nothing strikes unseen. */
const TORCHLIGHT = 3;

export const packScope: Scope = {
  fields: {
    '': ['creatures', 'items', 'features', 'attacks'],
    'creatures.*': [...LOOKS, 'contact', 'disguise', 'actions', 'attacks', 'behaviour', 'items'],
    'creatures.hunter': [...LOOKS, 'actions', 'resolve', 'attacks', 'items'],
    'items.*': [...LOOKS, 'category', 'weight', 'attacks'],
    'features.*': [...LOOKS, 'contact'],
    'attacks.*': [...ATTACK, 'chanceIfStunned', 'airborne', 'mist'],
  },
  effects: ['kill', 'scare', 'stun', 'ground', 'panic'],
  behaviours: PLAIN_BEHAVIOURS,
  reach: TORCHLIGHT,
  creatureNeeds: [],
  playerNeeds: ['resolve'],
  player: 'hunter',
  howToMeet: {
    creatures: ON_A_BOARD,
    features: ON_A_BOARD,
    items: "add it to the hunter's items",
  },
};
