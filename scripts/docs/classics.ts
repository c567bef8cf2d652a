// The four classics' rules from their help pages, with the figures of their data.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inheritedTraits } from '../../src/engine/defs/content';
import type { CombatRatings } from '../../src/engine/defs/kinds';
import { type Command, COMMANDS, type KeyLayout } from '../../src/presenter/keys/commands';
import { itemEffects, responseText, traitName } from '../../src/presenter/words';
import { gameContent } from '../../src/run/setup/games';
import { keyText } from './keys';
import { capitalised, table } from './markdown';

/** A help page, one level down, with the default keys. */
function helpPage(name: string, layout: KeyLayout = 'standard'): string {
  const keyOf = (_: string, command: Command): string => {
    const { keys, fixed } = COMMANDS[command];
    const key = keys[layout]?.[0] ?? fixed?.[0];
    if (!key) throw new Error(`${command} has no key in the ${layout} layout`);
    return keyText(key);
  };
  return readFileSync(join(__dirname, '..', '..', 'assets', 'help', `${name}.md`), 'utf8')
    .replaceAll('\r', '')
    .trim()
    .replace(/^#/gm, (_, at) => (at === 0 ? '##' : '###'))
    .replace(/\{(\w+)\}/g, keyOf);
}

function questFigures(): string[] {
  const content = gameContent('quest');
  const races = Object.values(content.creatures).flatMap((def) => {
    const row = (
      name: string,
      { attack, attackChance, defence, defenceChance, response }: CombatRatings,
    ): unknown[] => [
      name,
      def.health,
      def.strength,
      attack,
      attackChance,
      defence,
      defenceChance,
      responseText(response),
    ];
    if (!def.fighting) return [];
    return def.nightFighting
      ? [row(`${def.name} by day`, def.fighting), row(`${def.name} by night`, def.nightFighting)]
      : [row(def.name, def.fighting)];
  });
  const items = Object.entries(content.items).map(([kind, { name, category, weight }]) => [
    name,
    category,
    weight,
    itemEffects(content, kind).join(', '),
  ]);
  return [
    '### Figures',
    table(
      ['Race', 'Health', 'Strength', 'Attack', 'Hits', 'Defence', 'Holds', 'When it holds'],
      races,
    ),
    table(['Item', 'Category', 'Weight', 'Effect'], items),
  ];
}

function arenaFigures(): string[] {
  const content = gameContent('arena');
  const creatures = Object.entries(content.creatures)
    .filter(([, def]) => def.playable)
    .map(([kind, { name, strength, health }]) => [
      name,
      strength,
      health,
      inheritedTraits(content, kind).map(traitName).join(', ') || 'none',
    ]);
  const rewards = Object.entries(content.items).map(([kind, { name }]) => [
    name,
    itemEffects(content, kind).join(', '),
  ]);
  // The help describes the creatures' own traits.
  const described = new Set(Object.values(content.creatures).flatMap(({ traits }) => traits ?? []));
  const otherTraits = Object.entries(content.traits ?? {})
    .filter(([name]) => !described.has(name))
    .map(([name, { description }]) => `${capitalised(name)} is ${description}.`);
  return [
    '### Starting figures and rewards',
    table(['Creature', 'Strength', 'Hit points', 'Traits'], creatures),
    table(['Reward', 'Effect'], rewards),
    otherTraits.join(' '),
  ];
}

export const classics = (): string[] => [
  helpPage('maps'),
  helpPage('bugs'),
  helpPage('crawl'),
  helpPage('quest', 'quest'),
  ...questFigures(),
  helpPage('arena', 'arena'),
  ...arenaFigures(),
];
