import { winWhenCleared } from '../../systems/combat/defeat';
import { drop, inventory, look, pickup } from '../../systems/commands/items';
import { move } from '../../systems/commands/move';
import { COMMON_COMMANDS, simpleCommand } from '../../systems/commands/simple';
import { announcePhase } from '../../systems/perception/sight';
import { foesLeft, type Game, lacksFoe } from '../game';
import { exchange, questOdds } from './fight';
import { armEnemies, generateLand } from './land';
import { endWhenTimeIsUp, turnsLeft } from './limit';

const exit = simpleCommand({ type: 'exit' }, (world) => world.end({ status: 'quit', how: 'exit' }));

export const quest: Game = {
  facts: {
    hasMap: true,
    keyLayout: 'quest',
    fightsAreExchanges: true,
    mode: {
      name: 'against the clock',
      short: 'Clock',
      about: 'as much gold as you can get in 200 commands. Every step counts.',
      option: 'limit',
      offered: 200,
    },
  },
  playerKind: (options) => String(options.race),
  generate: generateLand,
  begin: armEnemies,
  boards: { reserved: [], lacks: lacksFoe },
  commands: { move, pickup, drop, attack: exchange, look, inventory, exit, ...COMMON_COMMANDS },
  refusalsTakeTime: true,
  extraView: (world) => ({
    foesLeft: foesLeft(world),
    ...(turnsLeft(world) < Infinity && { turnsLeft: turnsLeft(world) }),
  }),
  afterAction: [winWhenCleared],
  afterTurn: [],
  newTurn: [endWhenTimeIsUp, announcePhase],
  fightOdds: questOdds,
};
