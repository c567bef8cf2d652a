// Round trips, one at a time, against a program that does nothing but parse and answer.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { View } from '../../src/engine/view';
import { BIN, medians, type Row } from './tools';

const TRIPS = 10_000;
const BARE = `
  const reply = JSON.parse(process.argv[1]);
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    JSON.parse(line);
    process.stdout.write(JSON.stringify(reply) + '\\n');
  });`;

interface Client {
  /** Round trips a second. */
  rate(onReply?: (line: string) => void): Promise<number>;
  close(): void;
}

const viewIn = (line: string): View => (JSON.parse(line) as { view: View }).view;

/** A client that plays Bug Hunt at random, whoever is answering. */
function client(args: string[]): Client {
  const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout });
  let sent = 0;
  let view: View | undefined;
  const send = (): void => {
    const choice = Math.imul(++sent, 2654435761) >>> 16;
    const request =
      view?.status === 'playing'
        ? { op: 'act', action: view.legal[choice % view.legal.length] }
        : { op: 'reset', game: 'bugs', seed: `bench-${sent}` };
    child.stdin.write(`${JSON.stringify(request)}\n`);
  };
  const rate: Client['rate'] = (onReply) =>
    new Promise((resolve) => {
      const [start, last] = [performance.now(), sent + TRIPS];
      lines.removeAllListeners('line').on('line', (line) => {
        view = viewIn(line);
        onReply?.(line);
        if (sent < last) send();
        else resolve(TRIPS / ((performance.now() - start) / 1000));
      });
      send();
    });
  return { rate, close: () => child.stdin.end() };
}

export async function benchmark(): Promise<Row[]> {
  const game = client([BIN, 'agent']);
  const replies: string[] = [];
  await game.rate((line) => replies.push(line));
  const meanSize = replies.reduce((sum, line) => sum + line.length, 0) / replies.length;
  const misfit = (line: string): number => Math.abs(line.length - meanSize);
  const typical = replies
    .filter((line) => viewIn(line).status === 'playing')
    .reduce((a, b) => (misfit(a) <= misfit(b) ? a : b));
  const bare = client(['-e', BARE, typical]);

  // The first rounds only warm both programs up.
  await medians(3, [game.rate, bare.rate]);
  const [ours, theirs] = await medians(5, [game.rate, bare.rate]);
  game.close();
  bare.close();
  const detail = `${Math.round(ours)} against ${Math.round(theirs)} a second, of ${typical.length} bytes`;
  const measure = 'Agent round trips against bare Node';
  return [{ measure, value: ours / theirs, unit: 'x', atLeast: 0.5, detail }];
}
