import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';

const ROOT = join(__dirname, '../..');
const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name));
const pages = [join(ROOT, 'README.md'), join(ROOT, 'CHANGELOG.md'), ...filesIn('docs')].filter(
  (file) => file.endsWith('.md'),
);

const prose = (file) => readFileSync(file, 'utf8').replace(/^```[^]*?^```/gm, '');

/** As GitHub makes them. */
const anchorsOf = (file) =>
  [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .trim()
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const links = pages.flatMap((page) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(
    ([link, path, anchor]) => ({
      where: `${relative(ROOT, page)}: ${link}`,
      file: path ? resolve(dirname(page), path) : page,
      anchor,
    }),
  ),
);

test('every link leads to a file, and to a heading of it', () => {
  const isBroken = ({ file, anchor }) =>
    !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  expect(links.filter(isBroken).map(({ where }) => where)).toEqual([]);
});

test("no link leads to the game's help, whose keys are placeholders", () => {
  const help = join(ROOT, 'assets', 'help');
  expect(links.filter(({ file }) => file.startsWith(help)).map(({ where }) => where)).toEqual([]);
});

test('the README leads to every page', () => {
  const linked = links.filter(({ where }) => where.startsWith('README')).map(({ file }) => file);
  expect(pages.slice(1).filter((page) => !linked.includes(page))).toEqual([]);
});

test('every source file and folder that a page names exists', () => {
  const bases = ['', 'src', 'src/tui', 'src/tui/kit', 'src/systems', 'src/presenter/lessons'];
  const isSource = /^(?:(?:assets|scripts|src|tests)\/[\w./-]*|[a-z/-]+\.ts)$/;
  const missing = pages.flatMap((page) =>
    [...prose(page).matchAll(/`([^`]+)`/g)]
      .map(([, path]) => path)
      .filter((path) => isSource.test(path) && !/[A-Z]/.test(path))
      .filter((path) => !bases.some((base) => existsSync(join(ROOT, base, path))))
      .map((path) => `${relative(ROOT, page)}: ${path}`),
  );
  expect(missing).toEqual([]);
});

test('every page that the source, a script or the help names exists', () => {
  const missing = ['src', 'scripts', 'assets/help']
    .flatMap(filesIn)
    .filter((file) => /\.(ts|js|md|html)$/.test(file))
    .flatMap((file) => readFileSync(file, 'utf8').match(/docs\/[\w/-]+\.md/g) ?? [])
    .filter((page) => !existsSync(join(ROOT, page)));
  expect(missing).toEqual([]);
});

test('every npm script that a page names exists', () => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const named = pages.flatMap((page) => [
    ...readFileSync(page, 'utf8').matchAll(/npm run ([\w:-]+)/g),
  ]);
  expect(named.map(([, name]) => name).filter((name) => !scripts[name])).toEqual([]);
});
