import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

/** A package with no licence file may have the text at the end of its README. */
function licenceText(folder: string): string {
  const read = (pattern: RegExp): string =>
    readdirSync(folder)
      .filter((file) => pattern.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join('\n');
  return (
    read(/^(licen[cs]e|copying|notice)/i) ||
    (/^#* *licen[cs]e\b[^]*/im.exec(read(/^readme/i))?.[0] ?? '')
  );
}

function notice(folder: string): string {
  const { name, version, license, author } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as Manifest;
  const by = typeof author === 'object' ? author.name : author;
  const heading = [`${name} ${version}`, license, by && `by ${by}`].filter(Boolean).join(', ');
  return `== ${heading} ==\n\n${licenceText(folder).trim()}`.trim();
}

/** The licence of every package that one of `files`, which are relative to `root`, belongs to. */
export function licencesOf(root: string, files: string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => notice(join(root, folder)));
  return `${['Torchbound bundles code from these packages.', ...notices].join('\n\n')}\n`;
}
