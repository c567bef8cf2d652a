import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Assets } from '../platform';

// The build keeps this path true from dist/, which it would not do for one made from __dirname.
const ROOT = dirname(require.resolve('../../../assets/tiles.json'));

export const assetPath = (...parts: string[]): string => join(ROOT, ...parts);

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? filesIn(join(folder, entry.name)).map((file) => `${entry.name}/${file}`)
      : [entry.name],
  );
}

export const nodeAssets: Assets = {
  read: (path) => readFileSync(assetPath(path), 'utf8'),
  list: (folder) => (existsSync(assetPath(folder)) ? filesIn(assetPath(folder)).sort() : []),
};
