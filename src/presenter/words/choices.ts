import { type Content, inheritedTraits } from '../../engine/defs/content';
import type { Choice } from '../../engine/view';
import { boonDef, boonText } from './boons';
import { fightOddsText } from './odds';
import { itemParts, kindDescription } from './describe';
import { counted, kindName, listOf, traitName } from './names';

export interface ChoiceWords {
  label: string;
  /** What it costs or pays, if it is about gold. */
  terms?: string;
  detail: string;
}

function itemWords(content: Content, kind: string): ChoiceWords {
  const parts = itemParts(content, kind).join(', ');
  return {
    label: kindName(content, kind),
    detail: `${kindDescription(content, kind)}${parts && ` (${parts})`}`,
  };
}

export function choiceWords(content: Content, choice: Choice): ChoiceWords {
  switch (choice.type) {
    case 'opponent': {
      const { health, strength, purse, odds, kind } = choice;
      const figures = [
        `health ${health}`,
        `strength ${strength}`,
        ...inheritedTraits(content, kind).map(traitName),
      ];
      return {
        label: `${kindName(content, kind)} (${figures.join(', ')})`,
        terms: `${purse} gold`,
        detail: fightOddsText(odds),
      };
    }
    case 'reward':
      return itemWords(content, choice.kind);
    case 'boon':
      return { label: boonDef(content, choice.kind).name, detail: boonText(content, choice.kind) };
    case 'ware':
      return { ...itemWords(content, choice.kind), terms: `${choice.price} gold` };
    case 'rest':
      return {
        label: `rest: +${choice.health} Health, +${choice.resolve} Resolve`,
        detail: 'Free, but there is time for only one rest.',
      };
    case 'retire':
      return {
        label: 'retire',
        terms: `keep ${choice.gold}`,
        detail: `Ends the run. A defeat further down would leave you ${content.rules.salvage ?? 100}% of your gold.`,
      };
    case 'deeper': {
      const things = Object.entries(choice.holds).filter(([, count]) => count > 0);
      const holds = listOf(things.map(([kind, count]) => counted(count, kindName(content, kind))));
      return { label: 'go deeper', detail: `Board ${choice.board} holds ${holds}.` };
    }
    case 'surface':
      return {
        label: 'climb out',
        detail: `Ends the run as a win, with a streak of ${choice.streak}.`,
      };
    case 'leave':
      return { label: 'move on', detail: 'Leave the rest behind.' };
  }
}

export function choiceText(content: Content, choice: Choice): string {
  const { label, terms, detail } = choiceWords(content, choice);
  return `${label}${terms ? ` for ${terms}` : ''}: ${detail}`;
}
