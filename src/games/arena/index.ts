import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { Command } from '../../engine/rulebook';
import { attack, targetOf } from '../../systems/commands/attack';
import { chooseCommand, COMMON_COMMANDS, simpleCommand } from '../../systems/commands/simple';
import type { Game } from '../game';
import { arenaOdds, emptyArena, fightRound } from './battle';
import { endBout, offerOpponents, takeChoice } from './ladder';

const exchangeBlows: Command<ActionOf<'attack'>> = {
  ...attack,
  perform(world, action) {
    const foe = required(targetOf(world, action), 'opponent');
    const result = fightRound(world, world.player, foe);
    if (result) endBout(world, foe, result);
  },
};

export const arena: Game = {
  facts: { hasMap: false, keyLayout: 'arena', fightsAreExchanges: true },
  playerKind: (options) => String(options.creature),
  generate: emptyArena,
  begin: offerOpponents,
  commands: {
    choose: chooseCommand(takeChoice),
    attack: exchangeBlows,
    yield: simpleCommand({ type: 'yield' }, (world) =>
      world.end({ status: 'quit', how: 'yielded' }),
    ),
    ...COMMON_COMMANDS,
  },
  afterAction: [],
  afterTurn: [],
  fightOdds: arenaOdds,
};
