import { InputError } from '../core/input-error';
import { type Article, articleHeading, bodyLines, listOf } from '../presenter/words';
import { type Chapter, compendium } from '../presenter/words/compendium';
import { chosenFrom, quoted } from './talk';

function articleLines(article: Article): string[] {
  const [description, ...facts] = bodyLines(article);
  return [`${articleHeading(article)}: ${description}`, ...facts];
}

/** Beyond this many, articles that fit a name are listed and not told. */
const MOST_TOLD = 3;

export function lookUp(chapters: readonly Chapter[], wanted: string): string[] {
  const listed = (articles: readonly Article[]): string => listOf(articles.map(({ name }) => name));
  const next = 'Type compendium and one of these.';
  if (!wanted)
    return [
      `The compendium has ${listOf(chapters.map(({ name }) => name.toLowerCase()))}.`,
      'Type compendium and one of these, or any name.',
    ];
  const entries = [...chapters, ...chapters.flatMap(({ articles }) => articles)];
  const found = chosenFrom(
    entries.map((it) => ({ names: [it.name], it })),
    wanted,
  ).map(({ it }) => it);
  if (found.length === 0 || /^\d/.test(wanted))
    throw new InputError(
      `the compendium has no ${quoted(wanted)}: type compendium for its chapters`,
    );
  if (found.length > MOST_TOLD)
    return [
      `That could be ${listOf(
        found.map(({ name }) => name),
        'or',
      )}.`,
      next,
    ];
  return found.flatMap((it) =>
    'articles' in it ? [`${it.name}: ${listed(it.articles)}.`, next] : articleLines(it),
  );
}
