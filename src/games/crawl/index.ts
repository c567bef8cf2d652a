import { creatureTurns } from '../../systems/ai/creature-turns';
import { move } from '../../systems/commands/move';
import { OUTSIDE_THE_RULES } from '../../systems/commands/simple';
import type { Game } from '../game';
import { generateDungeon } from './dungeon';

export const dungeonCrawl: Game = {
  facts: { hasMap: true, keyLayout: 'standard' },
  playerKind: () => 'explorer',
  generate: generateDungeon,
  boards: {
    reserved: ['explorer', 'torch'],
    lacks: (_, kinds) => (kinds.includes('treasure') ? undefined : 'a treasure X'),
  },
  commands: { move, ...OUTSIDE_THE_RULES },
  afterAction: [],
  afterTurn: [creatureTurns],
};
