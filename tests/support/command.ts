import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { V8_FLAGS } from './optimise-later';
import { BIN, tempHome } from './pty';

/** Runs a command that needs no terminal, and checks that it left the player's folder alone. */
export function command(args: string | string[], input?: string | Buffer) {
  const home = tempHome();
  const words = typeof args === 'string' ? args.split(' ') : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, [...V8_FLAGS, BIN, ...words], {
    env: { ...process.env, TORCHBOUND_HOME: home },
    encoding: 'utf8',
    input,
    maxBuffer: 64 * 1024 * 1024,
  });
  expect(readdirSync(home)).toEqual([]);
  return { status, stdout, stderr };
}

export function expectRefusal(args: string | string[], cause: string) {
  const { status, stdout, stderr } = command(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^torchbound: .*\n$/);
  expect(stderr).toContain(cause);
}
