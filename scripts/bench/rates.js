// Actions a second on one core, with every view built and every new run generated.
const { CLASSICS, cpuSeconds, endlessPlay, medians } = require('./tools');

const ACTIONS = 20_000;
const FLOOR = 15_000;

module.exports = async () => {
  const players = CLASSICS.map((game) => endlessPlay(game, 'random'));
  for (const play of players) play(3 * ACTIONS);
  const seconds = await medians(
    5,
    players.map((play) => () => cpuSeconds(() => play(ACTIONS))),
  );
  return CLASSICS.map((game, index) => ({
    measure: `Actions a second, ${game}`,
    value: ACTIONS / seconds[index],
    atLeast: FLOOR,
  }));
};
