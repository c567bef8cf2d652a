/** Works out how the game was started: by `npm start` in a clone, by npx, or as an installed command. */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, delimiter, dirname, join, sep } from 'node:path';
import { quietly } from '../core/quietly';
import { assetPath } from '../platform/node/assets';

const NAME = 'torchbound';

function isSameFile(a: string | undefined, b: string): boolean {
  return quietly(() => a !== undefined && realpathSync(a) === realpathSync(b)) ?? false;
}

/**
 * The folder in which the user typed this package's `npm start`, which then moved to the package's
 * root. Any other npm script leaves INIT_CWD to its children too, so that alone proves nothing.
 */
export function npmStartFolder(env = process.env): string | undefined {
  const isOurs =
    env.npm_lifecycle_event === 'start' &&
    isSameFile(env.npm_package_json, assetPath('..', 'package.json'));
  return isOurs ? env.INIT_CWD : undefined;
}

/** Where `npm start` typed in `folder` would look for its script. */
function nearestPackage(folder: string): string {
  const isPackage = ['package.json', 'node_modules'].some((it) => existsSync(join(folder, it)));
  return isPackage || dirname(folder) === folder ? folder : nearestPackage(dirname(folder));
}

/** What npx was asked for, which it notes beside the copy that it fetched. */
function npxRequest(root: string): string | undefined {
  return quietly(() => {
    const text = readFileSync(join(root, 'package.json'), 'utf8');
    return (JSON.parse(text) as { _npx: { packages: string[] } })._npx.packages[0];
  });
}

/** The words that start this copy of the game again from the same folder. */
export function launcherWords(env = process.env, script = process.argv[1] ?? NAME): string[] {
  const root = dirname(assetPath());
  const typedIn = npmStartFolder(env);
  if (typedIn !== undefined) {
    const prefix = isSameFile(nearestPackage(typedIn), root) ? [] : ['--prefix', root];
    return ['npm', ...prefix, 'start', '--'];
  }
  const bin = (env.PATH ?? '').split(delimiter).find((it) => existsSync(join(it, NAME)));
  // On Windows the command is a script beside node_modules, and not a link.
  const isOurs =
    bin !== undefined &&
    [
      NAME,
      join('node_modules', NAME, 'scripts', `${NAME}.js`),
      join('..', NAME, 'scripts', `${NAME}.js`),
    ].some((it) => isSameFile(join(bin, it), script));
  if (!isOurs) return ['node', script];
  if (basename(bin) !== '.bin') return [NAME];
  // npm puts node_modules/.bin on the PATH only for as long as its command runs.
  const request = bin.includes(`${sep}_npx${sep}`) ? npxRequest(join(bin, '..', '..')) : NAME;
  return request === undefined ? ['node', script] : ['npx', request];
}
