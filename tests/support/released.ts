import fs from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';

export const RELEASES = join(__dirname, '..', 'fixtures', 'releases');

export const releasedPath = (name: string) => join(RELEASES, '1.0', name);

/** A file that release 1.0 wrote. They are kept compressed, which makes them a fortieth the size. */
export const releasedText = (name: string) =>
  brotliDecompressSync(fs.readFileSync(releasedPath(`${name}.br`))).toString();
