import type { Command } from 'commander';
import { inheritedTraits, playableKinds } from '../engine/defs/content';
import { freshSeed } from '../presenter/runs/options';
import { kindName, traitName } from '../presenter/words';
import { DEFAULT_FIGHTER, Duel, MAX_STRENGTH } from '../run/duel';
import { gameContent } from '../run/setup/games';
import { wholeNumber } from './flags/whole-number';
import { writeOutput } from './io/blocking-io';
import { withoutControls } from './io/print-error';

const MAX_ROLLS = 1_000_000;
const PER_ROW = 15;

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
    blows += `${roll % PER_ROW === 0 ? '\n' : ''}${String(blow).padStart(5)}`;
  }
  const traits = inheritedTraits(content, kind).map(traitName).join(', ');
  const means = `exact mean ${rounded(duel.meanBlow())}, sample mean ${rounded(total / rolls)}`;
  return `${kindName(content, kind)}${traits && ` (${traits})`}: ${means}${blows}`;
}

function damage(flags: DamageFlags): void {
  const strength = wholeNumber('--strength', flags.strength, MAX_STRENGTH);
  const rolls = wholeNumber('--rolls', flags.rolls, MAX_ROLLS);
  const seed = flags.seed ?? freshSeed();
  writeOutput(`Blows at strength ${strength}\nSeed: ${withoutControls(seed)}\n`);
  for (const kind of playableKinds(gameContent('arena'))) {
    if (!writeOutput(`\n${samplesOf(kind, strength, rolls, seed)}\n`)) return;
  }
}

export function register(program: Command): void {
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
