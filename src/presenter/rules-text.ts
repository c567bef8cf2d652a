import { existsSync, readFileSync } from 'node:fs';
import { assetPath } from '../content/assets';
import type { KnownRun } from '../run/run';

/** A game's rules, from assets/help/GAME.md. Those of the map follow, unless its torch burns fuel. */
export function rulesText({ setup, facts, content }: KnownRun): string {
  const fileOf = (name: string): string => assetPath('help', `${name}.md`);
  const files = [
    fileOf(setup.game),
    ...(facts.hasMap && !content.rules.fuel ? [fileOf('maps')] : []),
  ];
  const text = files
    .filter((file) => existsSync(file))
    .map((file) => readFileSync(file, 'utf8').trim())
    .join('\n\n')
    // A line that begins nothing new continues the one before it.
    .replace(/(\S)\r?\n *(?![-#\s])(?=\S)/g, '$1 ');
  // The marks of house rulings are for the manual.
  return text.replaceAll('†', '');
}
