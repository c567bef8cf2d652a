/** The choices on offer (opponents, rewards, boons and wares): their articles and their order. */
import { ofFamily } from '../../engine/boons';
import { type Content, inheritedTraits } from '../../engine/defs/content';
import type { Choice, View } from '../../engine/view';
import { itemInSameSlot } from '../../run/forecast/things';
import type { KnownRun } from '../../run/run';
import type { Article, Fact } from './article';
import { boonDef, boonsUnlocked } from './boons';
import { boonArticle, takingFact } from './describe';
import { kindDescription, traitText } from './figures';
import { counted, kindName, listOf } from './names';
import { fightOddsText, fightWords } from './odds';

const traitFacts = (content: Content, traits: readonly string[] = []): Fact[] =>
  traits.map((trait) => ({ text: traitText(content, trait), tone: 'info' }));

/** The warning against taking an item that the player has. */
const ownedText = ({ content, view }: KnownRun, kind: string): string =>
  itemInSameSlot(content, view.player, kind) === kind ? 'You have one already.' : '';

function itemOffer(run: KnownRun, kind: string, tag: string): Article {
  const { content } = run;
  const taking = takingFact(run, kind, true);
  const facts: Fact[] = [
    { text: ownedText(run, kind), tone: 'warning' },
    ...(taking.text ? [taking] : []),
    ...traitFacts(content, content.items[kind]?.traits),
  ];
  return {
    name: kindName(content, kind),
    kind,
    tag,
    description: kindDescription(content, kind),
    // A long list has room for only the first few rows of each offer.
    facts: facts.map((fact) => ({ ...fact, leads: true })),
  };
}

function boonOffer({ content, view }: KnownRun, id: string): Article {
  const article = boonArticle(content, id);
  const { boons = [] } = view.player;
  const { family = '', pairedWith } = boonDef(content, id);
  const held = ofFamily(content, boons, family).length;
  const unlocked = listOf(boonsUnlocked(content, boons, id).map(({ name }) => name));
  return {
    ...article,
    tag: pairedWith ? article.tag : `${article.tag} family${held > 0 ? `: you have ${held}` : ''}`,
    facts: [
      ...article.facts,
      { text: unlocked && `Unlocks a greater boon: ${unlocked}.`, tone: 'good' },
    ],
  };
}

function option(name: string, description: string, tag = ''): Article {
  return { name, tag, description, facts: [] };
}

export function offerArticle(run: KnownRun, choice: Choice): Article {
  const { content } = run;
  switch (choice.type) {
    case 'opponent': {
      const { health, strength, purse, odds, kind } = choice;
      const facts = [
        { text: fightOddsText(odds), tone: fightWords(odds)?.tone },
        { text: `health ${health}, strength ${strength}` },
        ...traitFacts(content, inheritedTraits(content, kind)),
      ];
      return { ...option(kindName(content, kind), '', `purse ${purse} gold`), kind, facts };
    }
    case 'reward':
      return itemOffer(run, choice.kind, '');
    case 'ware':
      return itemOffer(run, choice.kind, `${choice.price} gold`);
    case 'boon':
      return boonOffer(run, choice.kind);
    case 'rest':
      return option(
        `rest: +${choice.health} Health, +${choice.resolve} Resolve`,
        'Free, but there is time for only one rest.',
      );
    case 'retire':
      return option(
        'retire',
        `Ends the run. A defeat further down would leave you ${content.rules.salvage ?? 100}% of your gold.`,
        `keep ${choice.gold} gold`,
      );
    case 'deeper': {
      const things = Object.entries(choice.holds).filter(([, count]) => count > 0);
      const holds = listOf(things.map(([kind, count]) => counted(count, kindName(content, kind))));
      return option('go deeper', `Board ${choice.board} holds ${holds}.`);
    }
    case 'surface':
      return option('climb out', `Ends the run as a win, with a streak of ${choice.streak}.`);
    case 'leave':
      return option('move on', '');
  }
}

/** A row in a list of offers. `index` is into the view's choices, and is absent once it is gone. */
export interface OfferRow {
  choice: Choice;
  index?: number;
}

const firstOffers = new WeakMap<View['map'], readonly Choice[]>();

/** What stays the same of a choice when its price changes. */
const nameOf = (it: Choice): string =>
  `${it.type} ${'kind' in it ? it.kind : 'on' in it ? it.on : 'health' in it ? it.health : ''}`;

/**
 * The choices as they are listed. At a camp each keeps its place and its number, so that a second
 * press never buys what has slid under the cursor.
 */
export function offerRows({ view: { choices, floor, map } }: KnownRun): OfferRow[] {
  const first = (floor?.camp && firstOffers.get(map)) || choices;
  const left = new Set(choices);
  const kept = first.map((it) => (left.delete(it) ? it : undefined));
  const slots = first.map((old, at): OfferRow => {
    const choice = kept[at] ?? [...left].find((it) => nameOf(it) === nameOf(old));
    if (!choice) return { choice: old };
    left.delete(choice);
    return { choice, index: choices.indexOf(choice) };
  });
  const isWhole = left.size === 0;
  if (floor?.camp) firstOffers.set(map, isWhole ? slots.map((it) => it.choice) : choices);
  return isWhole ? slots : choices.map((choice, index) => ({ choice, index }));
}
