import fs from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

export const RELEASES = join(__dirname, '..', 'fixtures', 'releases');

export const releasedPath = (name: string, release = '1.0') => join(RELEASES, release, name);

/** A file that a release wrote. They are kept compressed, which makes them a fortieth the size. */
export const releasedText = (name: string, release?: string) =>
  brotliDecompressSync(fs.readFileSync(releasedPath(`${name}.br`, release))).toString();
