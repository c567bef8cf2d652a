import { choicesOf, resolveOptions } from '../content/options';
import type { Options } from '../engine/defs/content';
import { gameContent } from '../run/setup/games';
import type { RunSetup } from '../run/run';

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

export const utcDate = (time: Date): string => time.toISOString().slice(0, 10);

export const dailySeed = (time: Date): string => `daily-${utcDate(time)}`;

/**
 * The run that everyone gets on a UTC date. Every option is named, so that no setting can alter it.
 * They are the game's defaults, except that the playable creatures take a day each.
 */
export function dailyRun(
  game: string,
  now = new Date(),
): { game: string; seed: string; options: Options } {
  const content = gameContent(game);
  const day = Math.floor(now.getTime() / DAY_MILLISECONDS);
  const creatures = Object.entries(content.options)
    .filter(([, def]) => def.type === 'creature')
    .map(([name, def]) => {
      const choices = choicesOf(content, def);
      return [name, choices[day % choices.length]];
    });
  const options = resolveOptions(content, Object.fromEntries(creatures));
  return { game, seed: dailySeed(now), options };
}

export function isDailyRun({ game, seed, options }: RunSetup, started: Date): boolean {
  if (seed !== dailySeed(started)) return false;
  const wanted = Object.entries(dailyRun(game, started).options);
  return wanted.every(([name, value]) => options[name] === value);
}
