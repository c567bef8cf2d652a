import { creatureTurns } from '../../systems/ai/creature-turns';
import { COMMON_COMMANDS } from '../../systems/commands/simple';
import type { Game } from '../game';
import { beginStreak, chooseWay, firstBoard, moveOrTakeTreasure } from './streak';

export const dungeonCrawl: Game = {
  facts: {
    hasMap: true,
    keyLayout: 'standard',
    mode: {
      name: 'going deeper',
      short: 'Deeper',
      about: 'each treasure leads to a harder board. How many can you win in a row?',
      option: 'streak',
      offered: 1,
      afterWin: 2,
    },
  },
  playerKind: () => 'explorer',
  generate: firstBoard,
  begin: beginStreak,
  boards: {
    reserved: ['explorer', 'torch'],
    lacks: (_, kinds) => (kinds.includes('treasure') ? undefined : 'a treasure X'),
  },
  commands: { move: moveOrTakeTreasure, choose: chooseWay, ...COMMON_COMMANDS },
  extraView: ({ progress: { streak } }) => (streak === undefined ? {} : { streak }),
  afterAction: [],
  afterTurn: [creatureTurns],
};
