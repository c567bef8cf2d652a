import { gameContent } from '../../src/run/setup/games';

const shipped = gameContent('descent');
const strike = { name: 'strike', range: [1, 1], effects: [{ do: 'wound' }] };

/** The Descent with a looter, a miner and an archer that strike at once and mark nothing. */
export function withStrikers(...behaviours) {
  const behaviour = behaviours.map((it) => ({ do: it }));
  const armed = (kind, attack) => ({ ...shipped.creatures[kind], attacks: [attack], behaviour });
  return {
    ...shipped,
    attacks: { ...shipped.attacks, punch: strike, dart: { ...strike, range: [2, 6] } },
    creatures: {
      ...shipped.creatures,
      looter: armed('looter', 'punch'),
      miner: armed('miner', 'punch'),
      archer: armed('archer', 'dart'),
    },
  };
}
