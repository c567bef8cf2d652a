import { playerFolders } from '../../storage/folders';
import { Saves } from '../../storage/saves/saves';

/** The player's saved runs. Each one that ends leaves a score, a replay and a report. */
export function playerSaves(): Saves {
  return new Saves(playerFolders().data, (run, outcome) => {
    const { reportText } = require('../records/report') as typeof import('../records/report');
    return reportText(run, outcome);
  });
}
