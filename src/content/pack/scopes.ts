/** What a pack may change in each game: what that game's rules make use of, and no more. */
import type { CreatureDef } from '../../engine/defs/content';
import type { BehaviourDef } from '../../engine/defs/behaviour';
import type { EffectDef } from '../../engine/defs/combat';

export interface Scope {
  /** The fields that may change at a path, where * is any entry. A path not listed is all open. */
  fields: Readonly<Record<string, readonly string[]>>;
  /** All of them, if not given. */
  effects?: readonly EffectDef['do'][];
  behaviours?: readonly BehaviourDef['do'][];
  /** The furthest that an attack may reach. */
  reach?: number;
  /** What every creature must have, and what the player's must have as well. */
  creatureNeeds: readonly (keyof CreatureDef)[];
  playerNeeds: readonly (keyof CreatureDef)[];
  /** The player's creature, in a game that offers no choice. */
  player?: string;
  /** How a new kind gets into play. One in a table that is not listed gets there by itself. */
  howToMeet: Partial<Record<'creatures' | 'items' | 'features', string>>;
}

const LOOKS = ['name', 'description', 'glyph', 'hue'];
const ATTACK = ['name', 'range', 'chance', 'effects'];
const PLAIN_BEHAVIOURS = ['strike', 'hunt', 'wander', 'bluff', 'laugh'] as const;
/** As far as the torch shows, so that nothing strikes unseen. */
const TORCHLIGHT = 3;
const ON_A_BOARD = "name it in a board's legend";
const ON_A_FLOOR = "add it to a floor's spawns";

export const SCOPES: Readonly<Record<string, Scope>> = {
  descent: {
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
      ],
      campaign: ['floors', 'camp', 'treasureChoices', 'stragglers'],
      'campaign.floors.*': [
        'name',
        'arrival',
        'spawns',
        'patches',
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
  },
  bugs: {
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
  },
  crawl: {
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
  },
  quest: {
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
  },
  arena: {
    fields: {
      '': ['creatures', 'items', 'traits', 'ladder'],
      'creatures.*': [...LOOKS, 'playable', 'health', 'strength', 'base', 'traits', 'attacks'],
      'items.*': [...LOOKS, 'category', 'weight', 'modifiers', 'traits'],
      'items.*.modifiers': ['strength', 'health'],
    },
    creatureNeeds: [],
    playerNeeds: ['health', 'strength', 'attacks'],
    howToMeet: { creatures: 'make it playable' },
  },
};

/** The fields that may change at this path, if they are limited. */
export function openFields(
  { fields }: Scope,
  path: readonly (string | number)[],
): readonly string[] | undefined {
  const fits = (pattern: string): boolean => {
    const steps = pattern === '' ? [] : pattern.split('.');
    return (
      steps.length === path.length && steps.every((step, at) => step === '*' || step === path[at])
    );
  };
  // A later, narrower pattern wins.
  return Object.entries(fields).findLast(([pattern]) => fits(pattern))?.[1];
}
