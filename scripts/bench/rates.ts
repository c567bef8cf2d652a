// Actions a second on one core, with every view built and every new run generated.
import { CLASSICS, cpuSeconds, endlessPlay, medians, type Row } from './tools';

const ACTIONS = 20_000;
const FLOOR = 15_000;

export async function benchmark(): Promise<Row[]> {
  const players = CLASSICS.map((game) => endlessPlay(game, 'random'));
  for (const play of players) play(3 * ACTIONS);
  const seconds = await medians(
    5,
    players.map((play) => () => cpuSeconds(() => play(ACTIONS))),
  );
  return CLASSICS.map((game, index) => ({
    measure: `Actions a second, ${game}`,
    value: ACTIONS / (seconds[index] ?? NaN),
    atLeast: FLOOR,
  }));
}
