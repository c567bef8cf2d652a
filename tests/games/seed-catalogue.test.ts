import { entriesOf, replayEntry } from '../../scripts/seed-catalogue';

describe.each(['bugs', 'crawl', 'quest', 'arena'])('G5: the seed catalogue of %s', (game) => {
  test.each(entriesOf(game))('seed $seed generates and plays as recorded', (entry) => {
    expect(replayEntry(game, entry)).toEqual(entry);
  });

  test('an entry would not hold on another seed', () => {
    const [entry] = entriesOf(game);
    const other = replayEntry(game, { ...entry, seed: 'other' });
    expect(other.start).not.toEqual(entry.start);
    expect(other.end.course).not.toEqual(entry.end.course);
  });
});
