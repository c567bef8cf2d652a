/** The risk of the turn, in words. */
import { capitalised, whereIs } from '../presenter/words';
import { riskText, safestFirst } from '../presenter/words/risk';
import { riskOf, risksWithinReach } from '../run/forecast/risk';
import type { KnownRun } from '../run/run';

const MOST_NAMED = 6;

/** Nothing where there is no risk. */
export function riskLine(run: KnownRun): string {
  const risk = riskOf(run);
  const scope = run.facts.showsIntents ? '' : ', from what is in sight';
  return risk.harm > 0 ? `If the turn ends here: ${riskText(risk)}${scope}.` : '';
}

/** Every square within reach, the safest first, with those of equal risk on one line. */
export function squareLines(run: KnownRun): string[] {
  const { map, player } = run.view;
  const groups = new Map<string, string[]>();
  const squares = risksWithinReach(run);
  if (squares.every(({ risk }) => risk.harm === 0))
    return ['Nothing that you can see could harm you this turn, on any square within reach.'];
  for (const { to, risk } of squares.toSorted((a, b) => safestFirst(a.risk, b.risk)))
    groups.set(riskText(risk), [...(groups.get(riskText(risk)) ?? []), whereIs(map, player, to)]);
  const lines = [...groups].map(([risk, places]) => {
    const more = places.length > MOST_NAMED ? `; and ${places.length - MOST_NAMED} more` : '';
    return `${capitalised(risk)}: ${places.slice(0, MOST_NAMED).join('; ')}${more}.`;
  });
  return ['If you end the turn on each square, safest first:', ...lines];
}
