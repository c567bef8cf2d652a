import type { GameFacts } from '../../run/setup/games';

export type KeyLayout = GameFacts['keyLayout'];

export const LAYOUTS: readonly KeyLayout[] = ['standard', 'quest', 'arena'];

export interface CommandInfo {
  /** How help and Settings name it. */
  label: string;
  /** Keys that cannot be rebound, so that no change can make a game unplayable. */
  fixed?: readonly string[];
  /** What the keypad sends for it without Num Lock. It counts only if a setting says so. */
  keypad?: string;
  /** Other keys do it too, so it may go without a key if the player has given that away. */
  spare?: true;
  /** The default keys in each layout that has this command. */
  keys: Partial<Record<KeyLayout, readonly string[]>>;
}

type Keys = CommandInfo['keys'];
const onMaps = (...keys: string[]): Keys => ({ standard: keys, quest: keys });
const everywhere = (...keys: string[]): Keys => ({ ...onMaps(...keys), arena: keys });

// prettier-ignore
const TABLE = {
  north: { label: 'move north', fixed: ['up', '8'], keys: { standard: ['w', 'k'], quest: ['n'] } },
  south: { label: 'move south', fixed: ['down', '2'], keys: { standard: ['s', 'j'], quest: ['s'] } },
  west: { label: 'move west', fixed: ['left', '4'], keys: { standard: ['a', 'h'], quest: ['w'] } },
  east: { label: 'move east', fixed: ['right', '6'], keys: { standard: ['d', 'l'], quest: ['e'] } },
  northwest: { label: 'move north-west', keypad: 'home', fixed: ['shift+left', '7'], keys: { standard: ['y'], quest: [] } },
  northeast: { label: 'move north-east', keypad: 'pageup', fixed: ['shift+right', '9'], keys: { standard: ['u'], quest: [] } },
  southwest: { label: 'move south-west', keypad: 'end', fixed: ['ctrl+left', '1'], keys: { standard: ['b'], quest: [] } },
  southeast: { label: 'move south-east', keypad: 'pagedown', fixed: ['ctrl+right', '3'], keys: { standard: ['n'], quest: [] } },
  attack: { label: 'attack', keys: { standard: ['tab'], quest: ['a', 'tab'], arena: ['tab', 'a'] } },
  fightOn: { label: 'fight on', keys: { quest: ['f'], arena: ['f'] } },
  keepAttacking: { label: 'keep attacking', spare: true, keys: { standard: ['shift+tab'] } },
  yield: { label: 'yield', keys: { arena: ['y'] } },
  spray: { label: 'spray RAID', keys: { standard: ['r'] } },
  wait: { label: 'wait', keys: onMaps('.', '5') },
  endTurn: { label: 'wait out the turn', keys: { standard: ['space', ','] } },
  pickup: { label: 'pick up', keys: { standard: ['g'], quest: ['p', 'g'] } },
  drop: { label: 'drop', keys: { quest: ['d'] } },
  look: { label: 'look', keys: { quest: ['l'] } },
  inventory: { label: 'inventory', keys: onMaps('i') },
  exit: { label: 'exit the quest', keys: { quest: ['x'] } },
  ability: { label: 'use your ability', keys: { standard: ['f'] } },
  ability2: { label: 'use your second ability', spare: true, keys: { standard: ['e'] } },
  ability3: { label: 'use your third ability', spare: true, keys: { standard: ['z'] } },
  ability4: { label: 'use your fourth ability', spare: true, keys: { standard: ['0'] } },
  ability5: { label: 'use your fifth ability', spare: true, keys: { standard: ['='] } },
  torch: { label: 'douse, light or fetch the torch', keys: { standard: ['t'] } },
  throw: { label: 'throw the torch, or a flask', spare: true, keys: { standard: ['x'] } },
  setDown: { label: 'set the torch down', spare: true, keys: { standard: ['p'] } },
  interact: { label: 'use what is here', fixed: ['enter'], keys: { standard: ['>'] } },
  explore: { label: 'explore', keys: onMaps('o') },
  run: { label: 'run, then a direction', keys: onMaps('/') },
  examine: { label: 'examine', keys: onMaps(';') },
  threats: { label: 'show threats', keys: onMaps('v') },
  odds: { label: 'odds card', keys: everywhere('c') },
  history: { label: 'message history', keys: everywhere('m') },
  logUp: { label: 'scroll the log up', spare: true, keys: everywhere('pageup') },
  logDown: { label: 'scroll the log down', spare: true, keys: everywhere('pagedown') },
  logStart: { label: 'start of the log', spare: true, keys: everywhere('home') },
  logEnd: { label: 'end of the log', spare: true, keys: everywhere('end') },
  help: { label: 'help and rules', keys: everywhere('?', 'f1') },
  settings: { label: 'back, or Settings', fixed: ['escape'], keys: everywhere() },
  resign: { label: 'give up the run', keys: everywhere('ctrl+x') },
  quit: { label: 'save and quit', keys: everywhere('q') },
} satisfies Record<string, CommandInfo>;

export type Command = keyof typeof TABLE;

export const COMMANDS: Record<Command, CommandInfo> = TABLE;
export const COMMAND_NAMES = Object.keys(TABLE) as Command[];

/** The keys of the player's abilities, in order. The inventory has them all. */
export const ABILITY_COMMANDS: readonly Command[] = [
  'ability',
  'ability2',
  'ability3',
  'ability4',
  'ability5',
];

export const isCommand = (name: string): name is Command => Object.hasOwn(TABLE, name);

const DIRECTIONS = {
  north: 'n',
  northeast: 'ne',
  east: 'e',
  southeast: 'se',
  south: 's',
  southwest: 'sw',
  west: 'w',
  northwest: 'nw',
} as const;

type Direction = (typeof DIRECTIONS)[keyof typeof DIRECTIONS];

/** The `dir` of the move that a command stands for, if it is a move. */
export const directionOf = (command: Command | undefined): Direction | undefined =>
  command && (DIRECTIONS as Partial<Record<Command, Direction>>)[command];
