// Plays one short run of a game through the real saving code, and keeps the files that it leaves.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { pick } from '../../src/core/dice';
import { SeededDice } from '../../src/core/seeded-dice';
import { Run } from '../../src/run/run';
import { gameContent } from '../../src/run/setup/games';
import type { SavedSession } from '../../src/storage/saves/saved-session';
import { Saves } from '../../src/storage/saves/saves';
import { SettingsStore } from '../../src/storage/settings';
import type { Settings } from '../../src/storage/settings/schema';

type Writer = (folder: string) => void;

const ACTIONS_A_SITTING = 8;
const MOST_ACTIONS = 60;

function play(session: SavedSession, dice: SeededDice, count: number): void {
  for (let n = 0; n < count && !session.run.view.ending; n++) {
    const legal = session.run.view.legal.filter(({ type }) => type !== 'exit' && type !== 'yield');
    session.act(pick(dice, legal));
  }
}

/** What a player would notice if it were lost. */
function landmarks({ view: { turn, status, player }, chronicle }: Run): Record<string, unknown> {
  const { kind, x, y, health, resolve, gold } = player;
  return {
    actions: chronicle.actions,
    turn,
    status,
    player: { kind, x, y, health, resolve, gold },
  };
}

/** A file or a folder as `{ PATH: TEXT }`, compressed, since a save's files repeat each other. */
function packed(from: string, name: string): Buffer {
  const parts = fs.statSync(from).isDirectory() ? fs.readdirSync(from) : [''];
  const files = parts.map((part) => [
    path.posix.join(name, part),
    fs.readFileSync(path.join(from, part), 'utf8'),
  ]);
  return brotliCompressSync(JSON.stringify(Object.fromEntries(files)));
}

/** For each format, a function that writes the game's fixture into a folder. */
export function sampleRun(game: string, scratch: string, attempt = 1): Record<string, Writer> {
  const data = path.join(scratch, `${game}-${attempt}`);
  const saves = new Saves(data);
  const dice = new SeededDice(game);
  const first = saves.create(
    Run.start({ game, seed: `fixture-${attempt}`, content: gameContent(game) }),
  );
  play(first, dice, ACTIONS_A_SITTING);
  first.close();
  if (first.run.view.ending) return sampleRun(game, scratch, attempt + 1);
  const session = saves.resume();
  play(session, dice, ACTIONS_A_SITTING);
  if (session.run.view.ending) return sampleRun(game, scratch, attempt + 1);

  // Copied in mid-run, as a crash would leave it: the journal is ahead of its backup.
  const crashed = path.join(data, 'crashed');
  const filter = (file: string): boolean => !path.basename(file).startsWith('lock-');
  fs.cpSync(path.join(data, 'saves', session.id), crashed, { recursive: true, filter });
  const saved = landmarks(session.run);
  play(session, dice, MOST_ACTIONS);
  session.act({ type: 'resign' });
  const { id, replay } = session.outcome() ?? {};
  if (!replay) throw new Error(`The sample run of ${game} left no replay`);
  const ended = landmarks(session.run);

  const keep =
    (from: string, name: string, expected: object): Writer =>
    (folder) => {
      fs.writeFileSync(path.join(folder, `${game}.json.br`), packed(from, name));
      fs.writeFileSync(path.join(folder, `${game}.expected`), `${JSON.stringify(expected)}\n`);
    };
  const { status, turn: turns } = ended;
  return {
    save: keep(crashed, game, saved),
    replay: keep(replay, `${game}.jsonl`, ended),
    scores: keep(path.join(data, 'scores', `${id}.json`), `${game}.json`, { game, status, turns }),
  };
}

export function sampleSettings(folder: string): void {
  const store = new SettingsStore(path.join(folder, 'settings.json'));
  const values: Partial<Settings> = {
    night: false,
    obstacles: true,
    reveal: true,
    theme: 'light',
    animation: false,
    mouse: false,
    hints: false,
    hintsSeen: ['move'],
    keys: { wait: ['z'] },
    lastChoices: { quest: { race: 'elf', width: 40 } },
  };
  for (const [name, value] of Object.entries(values)) store.set(name as keyof Settings, value);
  fs.writeFileSync(path.join(folder, 'settings.expected'), `${JSON.stringify(values)}\n`);
}
