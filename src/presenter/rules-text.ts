import { assets } from '../platform';
import type { KnownRun } from '../run/run';

/** A game's rules, from assets/help/GAME.md. Those of the map follow, unless its torch burns fuel. */
export function rulesText({ setup, facts, content }: KnownRun): string {
  const pages = [setup.game, ...(facts.hasMap && !content.rules.fuel ? ['maps'] : [])];
  const text = pages
    .filter((page) => assets.list('help').includes(`${page}.md`))
    .map((page) => assets.read(`help/${page}.md`).trim())
    .join('\n\n')
    // A line that begins nothing new continues the one before it.
    .replace(/(\S)\r?\n *(?![-#\s])(?=\S)/g, '$1 ');
  // The marks of house rulings are for the manual.
  return text.replaceAll('†', '');
}
