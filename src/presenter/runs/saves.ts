import { Saves } from '../../storage';
import { reportText } from '../reports/report';
import { latestLines } from '../words/events/narrate';

/** The player's saved runs. Each one that ends leaves a score, a replay and a report. */
export const playerSaves = (): Saves =>
  new Saves(undefined, reportText, (run) =>
    latestLines(run).map(({ tone, brief, text }) => [tone, brief ?? text]),
  );
