import { subset } from 'semver';
import { packages } from '../../package-lock.json';
import { engines } from '../../package.json';

test('every locked package supports every Node.js that `engines` names', () => {
  const stricter = Object.entries(packages).filter(
    ([, it]) => it.engines?.node && !subset(engines.node, it.engines.node),
  );
  expect(stricter.map(([folder]) => folder)).toEqual([]);
});
