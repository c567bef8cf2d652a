import { creatureTurns } from '../../systems/ai/creature-turns';
import { winWhenCleared } from '../../systems/combat/defeat';
import { attack } from '../../systems/commands/attack';
import { move } from '../../systems/commands/move';
import { COMMON_COMMANDS, wait } from '../../systems/commands/simple';
import { spray } from '../../systems/commands/spray';
import { foesLeft, type Game, lacksFoe } from '../game';
import { nearestBugHeard, noteBugsInSight } from './listening';
import { generateTown } from './town';

export const bugHunt: Game = {
  facts: { hasMap: true, keyLayout: 'standard' },
  playerKind: () => 'hunter',
  generate: generateTown,
  boards: { reserved: ['hunter', 'bug', 'torch', 'boots', 'raid'], lacks: lacksFoe },
  commands: { move, wait, attack, spray, ...COMMON_COMMANDS },
  extraView: (world) => ({ foesLeft: foesLeft(world), ...nearestBugHeard(world) }),
  afterAction: [winWhenCleared, noteBugsInSight],
  afterTurn: [creatureTurns],
  newTurn: [noteBugsInSight],
};
