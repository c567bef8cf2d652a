/**
 * Every command of the screen and of plain mode: its keys, its words, its help and when it applies.
 * What it does is in ../actions/perform.ts, or in each front end if it only shows something.
 */
import type { ActionType } from '../../engine/actions';
import type { KnownRun } from '../../run/run';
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
  /** The default keys in each layout that has this command. Plain mode's own have none. */
  keys: Partial<Record<KeyLayout, readonly string[]>>;
  /** What is typed for it in plain mode, the usual word first. The first letters are enough. */
  words?: readonly string[];
  /** Understood only in full, so that they take no abbreviation from another command. */
  synonyms?: readonly string[];
  /** What may follow the word, and what plain mode's help says if the label is too little. */
  takes?: string;
  help?: string;
  /** It takes no time in the game. */
  free?: true;
  /** The type of action that a game must have for the command to apply, or a test. */
  needs?: ActionType | ((run: KnownRun) => unknown);
}

type Keys = CommandInfo['keys'];
const onMaps = (...keys: string[]): Keys => ({ standard: keys, quest: keys });
const everywhere = (...keys: string[]): Keys => ({ ...onMaps(...keys), arena: keys });

const hasMap = (run: KnownRun): boolean => run.facts.hasMap;
const hasDiagonals = (run: KnownRun): boolean => run.content.rules.directions !== 4;
const isCampaign = (run: KnownRun): unknown => run.content.campaign;
const gainsAbilities = (run: KnownRun): unknown => run.knows('ability') && run.content.abilities;
const fightsForHealth = (run: KnownRun): boolean =>
  run.knows('attack') && run.view.player.health !== undefined;
const hasThrowables = (run: KnownRun): boolean =>
  run.knows('throw') && Object.values(run.content.items).some(({ thrown }) => thrown);

// prettier-ignore
const TABLE = {
  north: { label: 'move north', fixed: ['up', '8'], keys: { standard: ['w', 'k'], quest: ['n'] } },
  south: { label: 'move south', fixed: ['down', '2'], keys: { standard: ['s', 'j'], quest: ['s'] } },
  west: { label: 'move west', fixed: ['left', '4'], keys: { standard: ['a', 'h'], quest: ['w'] } },
  east: { label: 'move east', fixed: ['right', '6'], keys: { standard: ['d', 'l'], quest: ['e'] } },
  northwest: { label: 'move north-west', keypad: 'home', fixed: ['shift+left', '7'], keys: { standard: ['y'], quest: [] }, needs: hasDiagonals },
  northeast: { label: 'move north-east', keypad: 'pageup', fixed: ['shift+right', '9'], keys: { standard: ['u'], quest: [] }, needs: hasDiagonals },
  southwest: { label: 'move south-west', keypad: 'end', fixed: ['ctrl+left', '1'], keys: { standard: ['b'], quest: [] }, needs: hasDiagonals },
  southeast: { label: 'move south-east', keypad: 'pagedown', fixed: ['ctrl+right', '3'], keys: { standard: ['n'], quest: [] }, needs: hasDiagonals },
  attack: { label: 'attack', keys: { standard: ['tab'], quest: ['a', 'tab'], arena: ['tab', 'a'] }, needs: 'attack',
    words: ['attack', 'a'], synonyms: ['stomp', 'squash', 'hit', 'strike', 'kill'], takes: '[FOE]',
    help: 'attack a foe in reach: the one that threatens most, unless you name one' },
  fightOn: { label: 'fight on', keys: { quest: ['f'], arena: ['f'] }, needs: fightsForHealth,
    words: ['fight', 'f', 'fight on'], help: 'keep attacking, until the next exchange could kill you; again to risk it' },
  keepAttacking: { label: 'keep attacking', spare: true, keys: { standard: ['shift+tab'] }, needs: isCampaign },
  yield: { label: 'yield', keys: { arena: ['y'] }, needs: 'yield',
    words: ['yield', 'y'], help: 'end the run and keep your gold' },
  spray: { label: 'spray RAID', keys: { standard: ['r'] }, needs: 'spray',
    words: ['spray', 'r', 'raid'], takes: '[FOE]', help: 'spray a foe in reach, or the air if there is none' },
  wait: { label: 'wait', keys: onMaps('.', '5'), needs: 'wait',
    words: ['wait', '.', 'z'], help: 'let an action pass' },
  endTurn: { label: 'wait out the turn', keys: { standard: ['space', ','] }, needs: 'wait',
    words: ['wait turn', ',', 'pass'], help: 'let the rest of the turn pass' },
  pickup: { label: 'pick up', keys: { standard: ['g'], quest: ['p', 'g'] }, needs: 'pickup',
    words: ['pick up', 'p', 'g', 'get', 'take'], synonyms: ['grab'], help: 'pick up what is here' },
  drop: { label: 'drop', keys: { quest: ['d'] }, needs: 'drop',
    words: ['drop', 'd'], takes: '[ITEM]', help: 'drop an item' },
  look: { label: 'look', keys: { quest: ['l'] },
    words: ['look', 'l'], help: 'look at this square, which takes time' },
  inventory: { label: 'inventory', keys: onMaps('i'),
    words: ['inventory', 'i'], help: 'list your items and gold, which takes time' },
  exit: { label: 'exit the quest', keys: { quest: ['x'] }, needs: 'exit',
    words: ['exit', 'x'], help: 'end the run and keep your gold' },
  ability: { label: 'use your ability', keys: { standard: ['f'] }, needs: 'ability',
    words: ['ability', 'b'], takes: '[NAME] [FOE]', help: 'use an ability: your first, unless you name another' },
  ability2: { label: 'use your second ability', spare: true, keys: { standard: ['e'] }, needs: gainsAbilities },
  ability3: { label: 'use your third ability', spare: true, keys: { standard: ['z'] }, needs: gainsAbilities },
  ability4: { label: 'use your fourth ability', spare: true, keys: { standard: ['0'] }, needs: gainsAbilities },
  ability5: { label: 'use your fifth ability', spare: true, keys: { standard: ['='] }, needs: gainsAbilities },
  torch: { label: 'douse, light or fetch the torch', keys: { standard: ['t'] }, needs: 'torch',
    words: ['torch'], help: 'douse or light your torch, or walk to where it lies' },
  throw: { label: 'throw the torch, or a flask', spare: true, keys: { standard: ['x'] }, needs: hasThrowables,
    words: ['throw'], takes: '[ITEM] [at THING or 2 north 3 east]',
    help: 'throw the torch or a flask; with no place, it tells what each aim would do' },
  setDown: { label: 'set the torch down', spare: true, keys: { standard: ['p'] }, needs: (run) => run.content.rules.fuel,
    words: ['set down'], help: 'set your torch down, which takes no time' },
  interact: { label: 'use what is here', fixed: ['enter'], keys: { standard: ['>'] }, needs: 'interact',
    words: ['enter', '>', 'interact', 'descend', 'open', 'kindle'],
    help: 'use the stairs, chest or brazier that is here; anywhere else, walk to the stairs' },
  explore: { label: 'explore', keys: onMaps('o'), needs: 'move',
    words: ['explore', 'o'], help: 'walk to new items and unseen ground, until something turns up' },
  run: { label: 'run, then a direction', keys: onMaps('/'), needs: 'move',
    words: ['run', '/'], takes: 'DIRECTION', help: 'go straight on, until something turns up' },
  examine: { label: 'examine', keys: onMaps(';'), free: true,
    words: ['examine', 'c', 'odds', ';'], takes: '[THING]',
    help: 'describe a thing, with all the odds: the nearest foe, unless you name one' },
  threats: { label: 'list all in sight', keys: onMaps('v'), free: true,
    words: ['survey', 'v'], synonyms: ['where', 'threats'], help: 'tell where you are, and what you know of around you' },
  odds: { label: 'odds of each attack', keys: everywhere('c'), needs: (run) => run.facts.hasMap && run.knows('attack') },
  route: { label: 'route map', spare: true, keys: { standard: ['<'] }, free: true, needs: (run) => run.view.floor && !run.view.floor.board,
    words: ['route', '<'], help: 'tell the floors ahead, with their twists, rewards, named foes and bosses' },
  history: { label: 'message history', keys: everywhere('m'), free: true,
    words: ['messages', 'm', 'log'], synonyms: ['history'], help: 'repeat the latest messages' },
  logUp: { label: 'scroll the log up', spare: true, keys: everywhere('pageup') },
  logDown: { label: 'scroll the log down', spare: true, keys: everywhere('pagedown') },
  logStart: { label: 'start of the log', spare: true, keys: everywhere('home') },
  logEnd: { label: 'end of the log', spare: true, keys: everywhere('end') },
  help: { label: 'help and rules', keys: everywhere('?', 'f1'), free: true,
    words: ['help', '?', 'h'], help: 'list the commands' },
  settings: { label: 'back, or Settings', fixed: ['escape'], keys: everywhere(), free: true,
    words: ['settings'], synonyms: ['options'], help: 'change the settings for all games' },
  resign: { label: 'give up the run', keys: everywhere('ctrl+x'), needs: 'resign',
    words: ['give up', 'resign'], help: 'end the run for good' },
  quit: { label: 'save and quit', keys: everywhere('q'), free: true,
    words: ['quit', 'q', 'save'], synonyms: ['exit'] },

  // Only plain mode has these: the screen has a cursor, a pane or a menu for each.
  travel: { label: 'walk to a thing by a safe way', keys: {}, needs: 'move',
    words: ['travel', 't', 'go'], synonyms: ['move', 'walk', 'step'], takes: 'THING' },
  mist: { label: 'spray the air', keys: {}, needs: 'spray', words: ['mist', 'spray air'] },
  use: { label: 'use up an item', keys: {}, needs: 'use',
    words: ['use', 'u'], synonyms: ['drink', 'eat', 'read'], takes: '[ITEM]' },
  choose: { label: 'take one of the choices on offer; the number alone will do', keys: {},
    needs: (run) => run.view.choices.length > 0, words: ['choose'], takes: 'NUMBER' },
  status: { label: 'tell your figures and your items', keys: {}, free: true,
    words: ['status', 'me'], synonyms: ['stats', 'score'] },
  map: { label: 'draw the map in characters', keys: {}, free: true, needs: hasMap, words: ['map'], synonyms: ['legend'] },
  risk: { label: 'tell the chances of harm and of death on each square within reach', keys: {}, free: true,
    needs: hasMap, words: ['risk'] },
  night: { label: 'switch night mode for this run, which marks its score', keys: {}, free: true,
    needs: hasMap, words: ['night'], takes: '[on or off]' },
  rules: { label: 'tell the rules', keys: {}, free: true, words: ['rules'] },
  compendium: { label: 'look up any creature, material, boon, item, floor or twist', keys: {}, free: true,
    needs: isCampaign, words: ['compendium'], synonyms: ['lookup'], takes: '[NAME]' },
} satisfies Record<string, CommandInfo>;

export type Command = keyof typeof TABLE;

export const COMMANDS: Record<Command, CommandInfo> = TABLE;
export const ALL_COMMANDS = Object.keys(TABLE) as Command[];

/** The commands that the screen has keys for. */
export const COMMAND_NAMES = ALL_COMMANDS.filter((it) => Object.keys(TABLE[it].keys).length > 0);

/** Whether the command does something in this run. */
export function appliesTo(run: KnownRun, command: Command): boolean {
  const { needs } = COMMANDS[command];
  return typeof needs === 'function' ? Boolean(needs(run)) : !needs || run.knows(needs);
}

/** The commands that have keys in this run's game, and do something in it. */
export const commandsOf = (run: KnownRun): Command[] =>
  COMMAND_NAMES.filter((it) => COMMANDS[it].keys[run.facts.keyLayout] && appliesTo(run, it));

/** What plain mode says where a text names a command's key. */
export function wordFor(command: Command): string {
  if (ABILITY_COMMANDS.indexOf(command) > 0) return 'ability NAME';
  return COMMANDS[command].words?.[0] ?? command;
}

/** The keys of the player's abilities, in order. The inventory has them all. */
export const ABILITY_COMMANDS: readonly Command[] = [
  'ability',
  'ability2',
  'ability3',
  'ability4',
  'ability5',
];

export const isCommand = (name: string): name is Command => COMMAND_NAMES.includes(name as Command);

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
