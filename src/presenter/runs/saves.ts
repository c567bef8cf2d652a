import { type Narrator, openSaves, type Reporter, Saves } from '../../storage';
import { reportText } from '../reports/report';
import { latestLines } from '../words/events/narrate';

const report: Reporter = (run, outcome) => reportText(run, outcome);

const narrator: Narrator = (run) => {
  return latestLines(run).map(({ tone, brief, text }) => [tone, brief ?? text]);
};

/** The player's saved runs. Each one that ends leaves a score, a replay and a report. */
export function playerSaves(): Saves {
  return openSaves(report, narrator);
}
