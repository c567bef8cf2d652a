import type { Command } from 'commander';
import { InputError } from '../core/input-error';
import { type Content, inheritedTraits, playableKinds } from '../engine/defs/content';
import type { FightOdds } from '../engine/view';
import { freshSeed } from '../presenter/runs/options';
import { printable } from '../presenter/text';
import {
  aKind,
  capitalised,
  counted,
  kindName,
  narrate,
  percent,
  theKind,
  traitName,
} from '../presenter/words';
import {
  type BattleResult,
  DEFAULT_FIGHTER,
  Duel,
  type Fighter,
  MAX_HEALTH,
  MAX_STRENGTH,
} from '../run/duel';
import { gameContent } from '../run/setup/games';
import { wholeNumber } from './flags';
import { writeOutput } from './io/blocking-io';
import { figure, table } from './io/table';

const MAX_ROLLS = 1_000_000;
const BLOWS_IN_A_ROW = 15;
const MAX_RUNS = 10_000_000;
/** Of all the battles together. */
const MAX_ROUNDS = 100_000_000;

interface DuelFlags {
  strength: string;
  hp: string;
  runs?: string;
  seed?: string;
  json?: boolean;
}

type Pair<T> = [T, T];
type Totals = Record<BattleResult, number>;

/** One figure sets both sides. */
function readPair(flag: string, text: string, most: number): Pair<number> {
  const [first = '', second = first, ...more] = text.split(',');
  if (more.length > 0)
    throw new InputError(`${flag} takes one figure, or two with a comma between: 10 or 10,12`);
  return [wholeNumber(flag, first, most), wholeNumber(flag, second, most)];
}

function namesOf(content: Content, [a, b]: Pair<Fighter>): Pair<string> {
  if (a.kind !== b.kind) return [theKind(content, a.kind), theKind(content, b.kind)];
  const name = kindName(content, a.kind);
  return [`the first ${name}`, `the second ${name}`];
}

function resultLabels([first, second]: Pair<string>): Record<BattleResult, string> {
  return { win: capitalised(`${first} wins`), tie: 'A tie', lose: capitalised(`${second} wins`) };
}

function blowByBlow(duel: Duel, content: Content, names: Pair<string>): string[] {
  const [first, second] = duel.ids;
  const voice = {
    content,
    playerId: first,
    names: new Map([
      [first, names[0]],
      [second, names[1]],
    ]),
  };
  const lines: string[] = [];
  let round = 0;
  const result = duel.battle((events) => {
    lines.push(`Round ${++round}`, ...narrate(voice, events, round).map(({ text }) => `  ${text}`));
  });
  const verdict = result === 'tie' ? 'Both fall: a tie' : resultLabels(names)[result];
  return [...lines, '', `${verdict} after ${counted(round, 'round')}.`];
}

function oddsTable(names: Pair<string>, odds: FightOdds, totals?: Totals): string[] {
  const runs = totals ? totals.win + totals.tie + totals.lose : 0;
  const rows = (['win', 'tie', 'lose'] as const).map((result) => [
    resultLabels(names)[result],
    ...(totals ? [figure(totals[result]), percent(totals[result] / runs, 2)] : []),
    percent(odds[result], 2),
  ]);
  return table([['', ...(totals ? ['Battles', 'Share'] : []), 'Exact odds'], ...rows]);
}

function fightMany(duel: Duel, runs: number): Totals {
  const most = Math.floor(MAX_ROUNDS / duel.likelyRounds());
  if (runs > most) throw new InputError(`these battles are long, so --runs is at most ${most}`);
  const totals = { win: 0, tie: 0, lose: 0 };
  for (let run = 0; run < runs; run++) totals[duel.battle()]++;
  return totals;
}

function duelText(a: string, b: string, flags: DuelFlags): string {
  const content = gameContent('arena');
  const strength = readPair('--strength', flags.strength, MAX_STRENGTH);
  const health = readPair('--hp', flags.hp, MAX_HEALTH);
  const runs = wholeNumber('--runs', flags.runs ?? '1', MAX_RUNS);
  const fighters: Pair<Fighter> = [
    { kind: a.trim().toLowerCase(), strength: strength[0], health: health[0] },
    { kind: b.trim().toLowerCase(), strength: strength[1], health: health[1] },
  ];
  const seed = flags.seed ?? freshSeed();
  const duel = new Duel(content, ...fighters, seed);
  if (flags.json) {
    const { win: wins, tie: ties, lose: losses } = fightMany(duel, runs);
    return JSON.stringify({ odds: duel.odds(), runs, wins, ties, losses, seed });
  }

  const names = namesOf(content, fighters);
  const sides = fighters.map(
    (it) =>
      `${aKind(content, it.kind)} (strength ${it.strength}, ${counted(it.health, 'hit point')})`,
  );
  const heading = [capitalised(sides.join(' against ')), `Seed: ${printable(seed)}`];
  const totals = flags.runs === undefined ? undefined : fightMany(duel, runs);
  const story = totals ? [] : ['', ...blowByBlow(duel, content, names)];
  return [...heading, '', ...oddsTable(names, duel.odds(), totals), ...story].join('\n');
}

interface DamageFlags {
  strength: string;
  rolls: string;
  seed?: string;
}

const rounded = (mean: number): number => Number(mean.toFixed(4));

function samplesOf(kind: string, strength: number, rolls: number, seed: string): string {
  const content = gameContent('arena');
  const fighter = { ...DEFAULT_FIGHTER, kind, strength };
  const duel = new Duel(content, fighter, DEFAULT_FIGHTER, `${kind}:${seed}`);
  let [total, blows] = [0, ''];
  for (let roll = 0; roll < rolls; roll++) {
    const blow = duel.sampleBlow();
    total += blow;
    blows += `${roll % BLOWS_IN_A_ROW === 0 ? '\n' : ''}${String(blow).padStart(5)}`;
  }
  const traits = inheritedTraits(content, kind).map(traitName).join(', ');
  const means = `exact mean ${rounded(duel.meanBlow())}, sample mean ${rounded(total / rolls)}`;
  return `${kindName(content, kind)}${traits && ` (${traits})`}: ${means}${blows}`;
}

function damage(flags: DamageFlags): void {
  const strength = wholeNumber('--strength', flags.strength, MAX_STRENGTH);
  const rolls = wholeNumber('--rolls', flags.rolls, MAX_ROLLS);
  const seed = flags.seed ?? freshSeed();
  writeOutput(`Blows at strength ${strength}\nSeed: ${printable(seed)}\n`);
  for (const kind of playableKinds(gameContent('arena'))) {
    if (!writeOutput(`\n${samplesOf(kind, strength, rolls, seed)}\n`)) return;
  }
}

export function register(program: Command): void {
  program
    .command('duel')
    .description('fight an Arena battle, blow by blow, with its exact odds')
    .argument('<a>', 'a creature, such as human, elf, cyberdemon, balrog, troll or imp')
    .argument('<b>', 'its opponent')
    .option(
      '--strength <n[,m]>',
      `up to ${MAX_STRENGTH}; one figure sets both sides`,
      `${DEFAULT_FIGHTER.strength}`,
    )
    .option('--hp <n[,m]>', `hit points, up to ${MAX_HEALTH}`, `${DEFAULT_FIGHTER.health}`)
    .option(
      '--runs <n>',
      `fight up to ${MAX_RUNS} battles, of about ${MAX_ROUNDS} rounds in all, and print totals`,
    )
    .option('--seed <text>', 'the same seed gives the same battles')
    .option('--json', "print the odds and totals, from A's side, as JSON")
    .action((a: string, b: string, flags: DuelFlags) => {
      writeOutput(`${duelText(a, b, flags)}\n`);
    });
  program
    .command('damage')
    .description("sample each Arena creature's blows, beside their exact mean")
    .option(
      '--strength <n>',
      `the strength of every creature, up to ${MAX_STRENGTH}`,
      `${DEFAULT_FIGHTER.strength}`,
    )
    .option('--rolls <n>', `blows to sample for each, up to ${MAX_ROLLS}`, '10')
    .option('--seed <text>', 'the same seed gives the same blows')
    .action(damage);
}
