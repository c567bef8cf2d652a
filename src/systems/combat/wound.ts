import { type Dice, roll } from '../../core/dice';
import type { CombatRatings, DefenceResponse } from '../../engine/defs/kinds';
import type { WoundWorking } from '../../engine/events';

function damageAfterDefence(response: DefenceResponse, adjusted: number, dice: Dice): number {
  switch (response.do) {
    case 'block':
      return 0;
    case 'heal':
      return -response.amount;
    case 'graze':
      return dice.between(response.min, response.max);
    case 'soften':
      return Math.floor(adjusted / response.divisor);
  }
}

/** Q4: what an attack that has hit does to a defender. */
export function rollWound(attack: number, defender: CombatRatings, dice: Dice): WoundWorking {
  const { defence, defenceChance, response } = defender;
  const adjusted = Math.max(0, attack - defence);
  const working = { type: 'wound', attack, defence, adjusted } as const;
  if (!roll(dice, defenceChance)) return { ...working, change: 0 - adjusted };
  return {
    ...working,
    response: response.do,
    change: 0 - damageAfterDefence(response, adjusted, dice),
  };
}
