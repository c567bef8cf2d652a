import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** Runs one of the entry points on a Node.js that claims to be `version`. */
function onNode(version, script) {
  const file = join(__dirname, '../../scripts', script);
  const code = `Object.defineProperty(process.versions, 'node', { value: '${version}' });
    require(process.argv[1]);`;
  return spawnSync(process.execPath, ['-e', code, file, '--version'], { encoding: 'utf8' });
}

test.each([
  ['18.19.0', 'ensure-built.js'],
  ['20.12.2', 'torchbound.js'],
  ['21.7.3', 'torchbound.js'],
  ['22.1.0', 'ensure-built.js'],
])('Node.js %s gets one line from %s', (version, script) => {
  expect(onNode(version, script)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: `torchbound: needs Node.js 20.17 or a later 20, or 22.2 or later; this is ${version}.\n`,
  });
});

test.each(['20.17.0', '22.2.0', '24.0.0'])('Node.js %s runs the game', (version) => {
  expect(onNode(version, 'torchbound.js')).toMatchObject({ status: 0, stderr: '' });
});
