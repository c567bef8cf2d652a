// Writes docs/classics.md from the help pages and the rules data, so that the three cannot disagree.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameContent } from '../src/run/setup/games';
import { type Command, COMMANDS, type KeyLayout } from '../src/presenter/keys/commands';
import { itemEffects, responseText, traitName } from '../src/presenter/words';
import { inheritedTraits, type OptionDef, playableKinds } from '../src/engine/defs/content';
import type { CombatRatings } from '../src/engine/defs/kinds';

export const PAGE = join(__dirname, '..', 'docs', 'classics.md');
const KEY_NAMES: Record<string, string> = { tab: 'Tab', escape: 'Esc', enter: 'Enter' };

function table(header: string[], rows: unknown[][]): string {
  const cells = [header, ...rows].map((row) => row.map(String));
  const widths = header.map((_, at) => Math.max(3, ...cells.map((row) => row[at]?.length ?? 0)));
  const line = (row: string[]): string =>
    `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`;
  return cells
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map(line)
    .join('\n');
}

/** A help page, one level down, with the default keys. */
function helpPage(name: string, layout: KeyLayout = 'standard'): string {
  const keyOf = (_: string, command: Command): string => {
    const { keys, fixed } = COMMANDS[command];
    const key = keys[layout]?.[0] ?? fixed?.[0];
    if (!key) throw new Error(`${command} has no key in the ${layout} layout`);
    return KEY_NAMES[key] ?? `\`${key}\``;
  };
  return readFileSync(join(__dirname, '..', 'assets', 'help', `${name}.md`), 'utf8')
    .replaceAll('\r', '')
    .trim()
    .replace(/^#/gm, (_, at) => (at === 0 ? '##' : '###'))
    .replace(/\{(\w+)\}/g, keyOf);
}

function options(game: string): string[] {
  const content = gameContent(game);
  const values = (def: OptionDef): string =>
    def.type === 'number'
      ? `${def.min} to ${def.max}`
      : def.type === 'switch'
        ? 'true, false'
        : playableKinds(content).join(', ');
  const rows = Object.entries(content.options).map(([name, def]) => [
    `\`${name}\``,
    def.default,
    values(def),
    def.description,
  ]);
  const levels = Object.entries(content.presets ?? {}).map(
    ([name, preset]) =>
      `${name} (${Object.entries(preset)
        .map((pair) => pair.join(' '))
        .join(', ')})`,
  );
  return [
    `### Options for \`${game}\``,
    table(['Option', 'Default', 'Values', 'Meaning'], rows),
    ...(levels.length > 0 ? [`The menu offers ${levels.join(', ')}.`] : []),
  ];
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
  const traits = Object.entries(content.traits ?? {}).map(([name, { description }]) => [
    name,
    description,
  ]);
  return [
    '### Starting figures and rewards',
    table(['Creature', 'Strength', 'Hit points', 'Traits'], creatures),
    table(['Reward', 'Effect'], rewards),
    table(['Trait', 'Effect'], traits),
  ];
}

export function classicsPage(): string {
  const parts = [
    '<!-- Written by `npm run classics-doc` from assets/help and assets/games. Edit those. -->',
    '# The four classics',
    'These are the rules that `?` shows in each game, with the default keys, all the figures and the house rulings. A † marks a house ruling: a point on which [other versions](contributing/origins.md) of the game differ. Set an option in the new-game menu, or as in `torchbound play bugs --set smart=3`.',
    helpPage('maps'),
    ...[helpPage('bugs'), ...options('bugs')],
    ...[helpPage('crawl'), ...options('crawl')],
    ...[helpPage('quest', 'quest'), ...questFigures(), ...options('quest')],
    ...[helpPage('arena', 'arena'), ...arenaFigures(), ...options('arena')],
  ];
  return `${parts.join('\n\n')}\n`;
}

if (require.main === module) writeFileSync(PAGE, classicsPage());
