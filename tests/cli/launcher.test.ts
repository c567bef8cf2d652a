import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { launcherWords } from '../../src/cli/launcher';
import { BIN, tempHome } from '../support/pty';

const ROOT = join(__dirname, '../..');
const posixTest = process.platform === 'win32' ? test.skip : test;

function shell(command, cwd, extra = {}) {
  const own = Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name));
  const env = { ...Object.fromEntries(own), TORCHBOUND_HOME: 'home', ...extra };
  return spawnSync('sh', ['-c', command], { cwd, env, encoding: 'utf8', input: '' });
}

function linkIn(folder) {
  fs.mkdirSync(folder, { recursive: true });
  fs.symlinkSync(BIN, join(folder, 'torchbound'));
  return join(folder, 'torchbound');
}

const WAYS = {
  'npm start': () => [`npm --prefix '${ROOT}' start --`, /^npm --prefix .* start -- resume/],
  node: () => [`node '${BIN}'`, /^node .*torchbound.js'? resume/],
  'an installed command': (folder) => [
    'torchbound',
    /^torchbound resume/,
    { PATH: dirname(linkIn(join(folder, 'bin'))) + delimiter + process.env.PATH },
  ],
  'npx in a project': (folder) => {
    linkIn(join(folder, 'node_modules/.bin'));
    return ['npx torchbound', /^npx torchbound resume/, { npm_config_offline: 'true' }];
  },
};

posixTest.each(Object.keys(WAYS))(
  "started by %s, it reads the user's files, and prints a command that resumes",
  (way) => {
    const folder = tempHome();
    fs.writeFileSync(join(folder, 'my.txt'), '@..X\n');
    const [start, expected, env] = WAYS[way](folder);
    const { stdout } = shell(`${start} play crawl --board my.txt --plain`, folder, env);
    const [, printed] = /To go on, type: (.*)/.exec(stdout);
    expect(printed).toMatch(expected);
    expect(fs.existsSync(join(folder, 'home'))).toBe(true);
    expect(shell(printed, folder, env).stdout).toMatch(/Dungeon Crawl[^]*Saved/);
  },
  60_000,
);

test('in a clone, or a folder inside it, plain `npm start` is enough', () => {
  const env = { npm_lifecycle_event: 'start', npm_package_json: join(ROOT, 'package.json') };
  for (const INIT_CWD of [ROOT, join(ROOT, 'docs')])
    expect(launcherWords({ ...env, INIT_CWD })).toEqual(['npm', 'start', '--']);
});

posixTest('a copy that npx fetched is asked for in the same words', () => {
  const cache = join(tempHome(), '_npx/1a2b');
  const link = linkIn(join(cache, 'node_modules/.bin'));
  expect(launcherWords({ PATH: dirname(link) }, link)).toEqual(['node', link]);
  fs.writeFileSync(join(cache, 'package.json'), '{"_npx":{"packages":["file:game.tgz"]}}');
  expect(launcherWords({ PATH: dirname(link) }, link)).toEqual(['npx', 'file:game.tgz']);
});

posixTest.each([
  ["another package's start", 'start', '/elsewhere/package.json'],
  ['another of our scripts', 'test', join(ROOT, 'package.json')],
])('under %s, paths are from the current folder', (_, npm_lifecycle_event, npm_package_json) => {
  const folder = tempHome();
  fs.writeFileSync(join(folder, 'my.txt'), '@..X\n');
  const env = { npm_lifecycle_event, npm_package_json, INIT_CWD: tempHome() };
  expect(shell(`node '${BIN}' check my.txt --game crawl`, folder, env)).toMatchObject({
    status: 0,
  });
});
