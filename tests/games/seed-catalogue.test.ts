import { Run } from '../../src/run/run';

const { entriesOf, replayEntry } = require('../../scripts/seed-catalogue');

describe.each(['bugs', 'crawl', 'quest', 'arena'])('G5: the seed catalogue of %s', (game) => {
  test.each(entriesOf(game))('seed $seed generates and plays as recorded', (entry) => {
    expect(replayEntry(Run, game, entry)).toEqual(entry);
  });

  test('an entry would not hold on another seed', () => {
    const [entry] = entriesOf(game);
    const other = replayEntry(Run, game, { ...entry, seed: 'other' });
    expect(other.start).not.toEqual(entry.start);
    expect(other.end.course).not.toEqual(entry.end.course);
  });
});
