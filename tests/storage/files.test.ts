import fs from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { store } from '../../src/platform';
import { playerFolders } from '../../src/platform/node/store';
import { rename, writeWhole } from '../../src/platform/node/write-whole';
import { filesIn, tempSaves } from '../support/saves';

afterEach(() => jest.restoreAllMocks());

const posixTest = process.platform === 'win32' ? test.skip : test;

posixTest('a file that is replaced stays a link, and stays private', () => {
  const { data } = tempSaves();
  fs.writeFileSync(join(data, 'real'), 'old', { mode: 0o600 });
  fs.symlinkSync('real', join(data, 'link'));
  writeWhole(join(data, 'link'), 'new');
  expect(filesIn(data)).toEqual({ link: 'new', real: 'new' });
  expect(fs.statSync(join(data, 'real')).mode & 0o777).toBe(0o600);
});

posixTest('folders are made private', () => {
  const { data } = tempSaves();
  writeWhole(join(data, 'share', 'scores', 'file'), '');
  store.lock(join(data, 'config', 'torchbound')).release();
  for (const folder of ['share', 'share/scores', 'config', 'config/torchbound'])
    expect([folder, fs.statSync(join(data, folder)).mode & 0o777]).toEqual([folder, 0o700]);
});

test('on Windows alone, a rename waits for whatever holds the file', () => {
  const { data } = tempSaves();
  const [from, to] = [join(data, 'from'), join(data, 'to')];
  fs.writeFileSync(from, 'text');
  const held = () => {
    throw Object.assign(new Error('held'), { code: 'EPERM' });
  };
  const spy = jest.spyOn(fs, 'renameSync');
  for (let times = 0; times < 3; times++) spy.mockImplementationOnce(held);
  expect(() => rename(from, to, 'linux')).toThrow('held');
  rename(from, to, 'win32');
  expect(filesIn(data)).toEqual({ to: 'text' });
});

test('a relative XDG folder is ignored', () => {
  const env = { ...process.env };
  Object.assign(process.env, { XDG_DATA_HOME: 'here', XDG_CONFIG_HOME: './there' });
  const { data, config } = playerFolders({});
  for (const name of ['XDG_DATA_HOME', 'XDG_CONFIG_HOME']) delete process.env[name];
  const usual = playerFolders({});
  Object.assign(process.env, env);
  expect({ data, config }).toEqual(usual);
  expect([data, config].every(isAbsolute)).toBe(true);
});
