import { creatureTurns } from '../../systems/ai/creature-turns';
import { winWhenCleared } from '../../systems/combat/defeat';
import { attack, spray } from '../../systems/commands/attack';
import { move } from '../../systems/commands/move';
import { OUTSIDE_THE_RULES, wait } from '../../systems/commands/simple';
import { foesLeft, type Game, lacksFoe } from '../game';
import { generateTown } from './town';

export const bugHunt: Game = {
  facts: { hasMap: true, keyLayout: 'standard' },
  playerKind: () => 'hunter',
  generate: generateTown,
  boards: { reserved: ['hunter', 'bug', 'torch', 'boots', 'raid'], lacks: lacksFoe },
  commands: { move, wait, attack, spray, ...OUTSIDE_THE_RULES },
  extraView: (world) => ({ foesLeft: foesLeft(world) }),
  afterAction: [winWhenCleared],
  afterTurn: [creatureTurns],
};
