import { creatureTurns } from '../../systems/ai/creature-turns';
import { winWhenCleared } from '../../systems/combat/defeat';
import { attack } from '../../systems/commands/attack';
import { move } from '../../systems/commands/move';
import { COMMON_COMMANDS, wait } from '../../systems/commands/simple';
import { spray } from '../../systems/commands/spray';
import { foesLeft, type Game, lacksFoe } from '../game';
import { nearestBugHeard, noteBugsInSight } from './listening';
import { generateTown } from './town';
import { APPEARANCE_FIELDS, ON_A_BOARD, type Scope } from '../../content/pack/scope';

const ATTACK = ['name', 'range', 'chance', 'effects'];
const PLAIN_BEHAVIOURS = ['strike', 'hunt', 'wander', 'bluff', 'laugh'] as const;
/** As far as the torch shows, so that nothing strikes unseen. */
const TORCHLIGHT = 3;

const packScope: Scope = {
  fields: {
    '': ['creatures', 'items', 'features', 'attacks'],
    'creatures.*': [
      ...APPEARANCE_FIELDS,
      'contact',
      'disguise',
      'actions',
      'attacks',
      'behaviour',
      'items',
    ],
    'creatures.hunter': [...APPEARANCE_FIELDS, 'actions', 'resolve', 'attacks', 'items'],
    'items.*': [...APPEARANCE_FIELDS, 'category', 'weight', 'attacks'],
    'features.*': [...APPEARANCE_FIELDS, 'contact'],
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

export const bugHunt: Game = {
  facts: { hasMap: true, keyLayout: 'standard' },
  packScope,
  playerKind: () => 'hunter',
  generate: generateTown,
  boards: { reserved: ['hunter', 'bug', 'torch', 'boots', 'raid'], lacks: lacksFoe },
  commands: { move, wait, attack, spray, ...COMMON_COMMANDS },
  extraView: (world) => ({ foesLeft: foesLeft(world), ...nearestBugHeard(world) }),
  afterAction: [winWhenCleared, noteBugsInSight],
  afterTurn: [creatureTurns],
  newTurn: [noteBugsInSight],
};
