/**
 * The one shape in which anything is described. describe.ts, offers.ts and compendium.ts make
 * articles from a game's data, and the front ends only lay them out.
 */
import type { Hue } from '../../engine/defs/hues';
import type { Tone } from './events/log-writer';
import { capitalised, sentences } from './phrases';

export interface Article {
  name: string;
  /** The kind whose picture it has, or else the hue of its name. */
  kind?: string;
  hue?: Hue;
  /** A few words beside the name: what sort of thing it is, or its price. */
  tag: string;
  description: string;
  facts: Fact[];
}

export interface Phrase {
  text: string;
  tone?: Tone | 'dim' | 'title';
}

export interface Fact extends Phrase {
  label?: string;
  /** The colour of the label, or of the text if there is no label. */
  hue?: Hue;
  /** Plain mode says all such facts on one line. */
  isFigure?: true;
  /** It comes before the description. */
  leads?: boolean;
  /** A figure at the end of its row, and a quiet line under it. */
  value?: string;
  detail?: string;
  /** The text as a list whose parts have a tone each. */
  parts?: Phrase[];
  /** How plain mode says it, where the text relies on columns or arrows. */
  sentence?: string;
}

/** The description and the facts in reading order, without the empty ones. */
export function articleBody({ description, facts }: Article): Fact[] {
  return [
    ...facts.filter(({ leads }) => leads),
    { text: description },
    ...facts.filter(({ leads }) => !leads),
  ].filter((fact) => fact.text || fact.sentence);
}

/** A line of text for each fact, and one for all the figures together. */
export function bodyLines(article: Article): string[] {
  const body = articleBody(article);
  const figures = body.filter(({ isFigure }) => isFigure);
  return body.flatMap((fact) => {
    if (fact.isFigure)
      return fact === figures[0] ? sentences(figures.map(({ text }) => text).join('; ')) : [];
    return sentences(fact.sentence ?? (fact.label ? `${fact.label}: ${fact.text}` : fact.text));
  });
}

export const articleHeading = ({ name, tag }: Article): string =>
  `${capitalised(name)}${tag && ` (${tag})`}`;

/** A whole article in one paragraph: "Brand (Flame): With your torch lit..." */
export const articleText = (article: Article): string =>
  [articleHeading(article), bodyLines(article).join(' ')].filter(Boolean).join(': ');
