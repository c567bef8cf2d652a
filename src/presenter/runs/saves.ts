import { playerFolders } from '../../storage/folders';
import type { Narrator } from '../../storage/record/recorder';
import type { Reporter } from '../../storage/saves/finish';
import { Saves } from '../../storage/saves/saves';

const report: Reporter = (run, outcome) =>
  (require('../reports/report') as typeof import('../reports/report')).reportText(run, outcome);

const narrator: Narrator = (run) => {
  const { latestLines } =
    require('../words/events/narrate') as typeof import('../words/events/narrate');
  return latestLines(run).map(({ tone, brief, text }) => [tone, brief ?? text]);
};

/** The player's saved runs. Each one that ends leaves a score, a replay and a report. */
export function playerSaves(): Saves {
  return new Saves(playerFolders().data, report, narrator);
}
