// The frozen fixtures: a folder for each version of each format, and a list of those released.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import * as path from 'node:path';

export const FIXTURES = path.join(__dirname, '..', '..', 'tests', 'fixtures', 'formats');

export const folderOf = (format: string, version: number, root = FIXTURES): string =>
  path.join(root, format, `v${version}`);
const readText = (file: string): string => fs.readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
const contentsOf = (file: string): string | Buffer =>
  file.endsWith('.br') ? fs.readFileSync(file) : readText(file);
const digestOf = (file: string): string =>
  createHash('sha256').update(contentsOf(file)).digest('hex').slice(0, 16);

/** `{ "save/v1": { FILE: DIGEST } }` */
type Released = Record<string, Record<string, string>>;

export const readReleased = (root = FIXTURES): Released =>
  JSON.parse(readText(path.join(root, 'released.json'))) as Released;

export function markReleased(format: string, version: number, root = FIXTURES): void {
  const folder = folderOf(format, version, root);
  const digests = fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => fs.statSync(path.join(folder, file)).isFile())
    .sort()
    .map((file) => [file.replaceAll(path.sep, '/'), digestOf(path.join(folder, file))]);
  const released = readReleased(root);
  const key = `${format}/v${version}`;
  released[key] = { ...Object.fromEntries(digests), ...released[key] };
  fs.writeFileSync(path.join(root, 'released.json'), `${JSON.stringify(released, null, 2)}\n`);
}

/** Each way in which the code or the fixtures break faith with a released format. */
export function brokenPromises(
  versions: Record<string, number>,
  schemas: Record<string, string>,
  root = FIXTURES,
): string[] {
  const released = readReleased(root);
  const problems: string[] = [];
  for (const [key, digests] of Object.entries(released)) {
    for (const [name, digest] of Object.entries(digests)) {
      const file = path.join(root, key, name);
      if (!fs.existsSync(file) || digestOf(file) !== digest)
        problems.push(`${key}/${name} is frozen, but has been changed or removed`);
    }
    const [format = '', version] = key.split('/v');
    if ((versions[format] ?? 0) < Number(version))
      problems.push(`${key} is released, but the game no longer reads it`);
  }
  for (const [format, version] of Object.entries(versions)) {
    const schema = path.join(folderOf(format, version, root), 'schema.txt');
    if (!fs.existsSync(schema)) {
      problems.push(`${format} version ${version} has no fixtures: run "npm run fixtures"`);
    } else if (released[`${format}/v${version}`] && readText(schema) !== schemas[format]) {
      problems.push(
        `the schema of ${format} has changed since version ${version} was released: ` +
          'raise its version, as docs/contributing/formats.md describes',
      );
    }
  }
  return problems;
}
