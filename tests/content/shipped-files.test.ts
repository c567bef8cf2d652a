import { readAsset } from '../../src/content/assets';
import { isRecord } from '../../src/core/plain-data';
import { assets } from '../../src/platform';

/** The dotted path of every value in a file that is not an object. */
const pathsIn = (value, path = '') =>
  isRecord(value)
    ? Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, `${path}.${key}`))
    : [path];

test("no two of the Descent's files set the same field, since one would silently win", () => {
  const files = assets.list('games/descent').filter((file) => file.endsWith('.json'));
  const paths = files.flatMap((file) => pathsIn(readAsset('games', 'descent', file)));
  expect(paths.length).toBeGreaterThan(1000);
  expect(paths.sort().filter((path, index) => path === paths[index + 1])).toEqual([]);
});
