import { SeededDice } from '../../core/seeded-dice';
import { STREAMS, type Streams } from '../../engine/world';

export const seededStreams = (seed: string): Streams<SeededDice> =>
  Object.fromEntries(
    STREAMS.map((stream) => [stream, new SeededDice(`${stream}:${seed}`)]),
  ) as Streams<SeededDice>;
