/** A review as lines of text, for the command line. */
import type { Review } from '../../run/review';
import { mapLines } from './report';
import { wrap } from '../text';
import {
  momentName,
  momentPlace,
  momentText,
  reviewHeadline,
  reviewSummary,
} from '../words/review';

const WIDTH = 78;
const BOARD = { width: 15, height: 9 };

/** `practise` gives the command that plays on from a moment. */
export function reviewLines(review: Review, practise: (after: number) => string): string[] {
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`.trimEnd());
  return [
    ...wrap(reviewHeadline(review), WIDTH),
    ...wrap(reviewSummary(review), WIDTH),
    ...review.moments.flatMap((moment) => [
      '',
      [momentName(moment), momentPlace(moment)].filter(Boolean).join(', '),
      '',
      ...indented(mapLines(moment.run, BOARD)),
      '',
      ...indented(wrap(momentText(moment), WIDTH - 2)),
      `  Try it from here: ${practise(moment.after)}`,
    ]),
  ];
}
