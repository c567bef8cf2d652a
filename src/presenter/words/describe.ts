/** Articles on what is in a run: the things in sight, and what the player has. */
import { type Point, samePoint } from '../../core/grid';
import type { Content } from '../../engine/defs/content';
import type { CarriedItem } from '../../engine/events';
import { isRelic } from '../../engine/relics';
import type { AttackOdds, EntityView } from '../../engine/view';
import { itemInSameSlot, materialAt } from '../../run/forecast/things';
import type { KnownRun } from '../../run/run';
import type { HeldAbility } from './abilities';
import { type Article, type Fact, type Phrase } from './article';
import { abilityTerms, boonDef, boonTerms, costText, familyName } from './boons';
import {
  changesOnTaking,
  changeText,
  figureParts,
  itemParts,
  kindDescription,
  kindParts,
  tileDescription,
} from './figures';
import { attackName, counted, kindName } from './names';
import { attackWords, fightWords, oddsOnArrival, payOf, spikesText } from './odds';
import { capitalised, sentences } from './phrases';
import { statusText, traitsAndStatuses } from './statuses';
import { changeLines } from './ways-down';

export function itemArticle(content: Content, { kind, charges }: CarriedItem): Article {
  const left = charges === undefined ? [] : [counted(charges, 'charge')];
  return {
    name: kindName(content, kind),
    kind,
    tag: [...left, ...itemParts(content, kind)].join(', '),
    description: kindDescription(content, kind),
    facts: [],
  };
}

export function abilityArticle({ def, readyIn }: HeldAbility): Article {
  const readiness = readyIn > 0 ? `ready in ${counted(readyIn, 'turn')}` : 'ready';
  return {
    name: def.name,
    tag: [readiness, costText(def.cost)].filter(Boolean).join(', '),
    description: def.description,
    facts: [{ text: abilityTerms(def), tone: 'dim' }],
  };
}

export function boonArticle(content: Content, id: string): Article {
  const { name, description, family = '' } = boonDef(content, id);
  return {
    name,
    hue: content.families?.[family]?.hue,
    tag: familyName(content, id),
    description,
    facts: [{ text: boonTerms(content, id), tone: 'dim' }],
  };
}

/** How taking an item would change the player's figures. */
export function takingFact({ content, view }: KnownRun, kind: string, namesRival = false): Fact {
  const changes = changesOnTaking(content, view.player, kind);
  const rival = itemInSameSlot(content, view.player, kind);
  const parts = changes.map((change): Phrase => {
    const tone = change.to > change.from ? 'good' : 'bad';
    // No-break spaces keep each change on one row.
    const text = changeText(change, '→').replaceAll(' ', '\xa0');
    return { text, tone: change.figure === 'weight' ? 'text' : tone };
  });
  const unless = isRelic(content, kind) ? ', unless you drop another first' : '';
  if (namesRival && rival && rival !== kind)
    parts.unshift({ text: `replaces your ${kindName(content, rival)}${unless}` });
  const how = rival ? `in place of your ${kindName(content, rival)}${unless}` : 'if you take it';
  return {
    text: parts.map(({ text }) => text).join(', '),
    parts,
    sentence: `${how}: ${changes.map((it) => changeText(it)).join(', ') || 'no figure changes'}`,
  };
}

/** For an item on the ground: why it cannot be taken, if it is underfoot, and what it would change. */
export function pickupFacts(run: KnownRun, item: EntityView): Fact[] {
  if (!run.knows('pickup') || !run.content.items[item.kind]) return [];
  const isHere = !run.view.ending && samePoint(run.view.player, item);
  const refusal = isHere ? run.refusal({ type: 'pickup' }) : undefined;
  return [{ text: refusal ?? '', tone: 'warning' }, takingFact(run, item.kind)];
}

function attackFact(content: Content, whose: 'Your' | 'Its', odds: AttackOdds): Fact {
  const { name, chance, shortChance, damage, range } = attackWords(content, odds);
  const from = range === '0' ? 'on its square' : `from ${range} away`;
  const reach = odds.inReach ? '' : ` ${from}, so not from here`;
  return {
    text: `${whose} ${name}`,
    value: shortChance,
    detail: damage,
    tone: whose === 'Your' ? 'good' : 'bad',
    sentence: sentences(
      `${whose} ${name} lands ${chance} of the time${reach}`,
      damage && `in all: ${damage}`,
    ),
  };
}

/** The whole fight, and each attack that either side has, whether or not it is in reach now. */
export function oddsFacts(run: KnownRun, foe: EntityView): Fact[] {
  const { content } = run;
  const odds = foe.foe && oddsOnArrival(run, foe);
  if (!odds) return [];
  const [fight, pay, spikes] = [fightWords(odds), payOf(run, foe), spikesText(run, foe)];
  return [
    { text: capitalised(fight?.outcomes ?? ''), tone: fight?.tone },
    { text: capitalised(fight?.cost ?? '') },
    { text: pay ? `It pays ${pay} gold.` : '' },
    { text: spikes && `Each hit from beside it costs you ${spikes}.`, tone: 'bad' },
    ...odds.attacks.map((it) => attackFact(content, 'Your', it)),
    ...odds.threats.map((it) => attackFact(content, 'Its', it)),
  ];
}

/** All that is known of a creature, an item or a feature. The player is one of them. */
export function thingArticle(run: KnownRun, thing: EntityView): Article {
  const { content, view } = run;
  const { kind, elite, leadsTo, announced, gold, lit } = thing;
  const isPlayer = thing.id === view.player.id;
  const description = kindDescription(content, kind);
  const figures = run.figures(thing.id);
  // What the player carries is listed by itself.
  const parts = figures
    ? figureParts(content, isPlayer ? { ...figures, items: [] } : figures)
    : kindParts(content, kind);
  const warnings = [
    announced && `Its ${attackName(content, announced)} lands on the marked squares next turn.`,
    gold && !isPlayer && `It carries ${gold} gold.`,
    lit && 'It is burning, and draws foes.',
  ];
  const boons = (isPlayer ? (view.player.boons ?? []) : []).toReversed().map((id): Fact => {
    const { name, hue, description: text } = boonArticle(content, id);
    return { label: name, hue, text };
  });
  return {
    name: kindName(content, kind, elite),
    kind,
    tag: '',
    description: isPlayer ? '' : description,
    facts: [
      { text: leadsTo ? `To the ${leadsTo.floor}` : '', tone: 'title', leads: true },
      ...changeLines(content, leadsTo).map((text): Fact => ({ text, tone: 'info', leads: true })),
      { text: isPlayer ? description : '' },
      ...traitsAndStatuses(content, thing).map((it): Fact => ({
        text: statusText(it),
        tone: 'info',
        hue: it.hue,
      })),
      ...warnings.map((text): Fact => ({ text: text || '', tone: 'warning' })),
      ...parts.map((text): Fact => ({ text, tone: 'info', isFigure: true })),
      ...pickupFacts(run, thing),
      ...boons,
    ],
  };
}

/** A square's material and its tile. A plain tile is told only where nothing is on it. */
export function groundArticles(run: KnownRun, square: Point, isBare: boolean): Article[] {
  const tile = run.map.tile(square.x, square.y);
  if (!tile) return [];
  const material = materialAt(run, square);
  const tellsTile = (isBare && !material) || tile.description;
  return [
    ...(material ? [material] : []),
    ...(tellsTile ? [{ name: tile.name, description: tileDescription(tile) }] : []),
  ].map(({ name, description }) => ({ name, description, tag: '', facts: [] }));
}
