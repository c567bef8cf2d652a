import { type DiceState, SeededDice } from '../../core/seeded-dice';
import { STREAMS, type Streams } from '../../engine/world';

type Stream = keyof Streams;

function eachStream<T>(make: (stream: Stream) => T): Streams<T> {
  const streams = {} as Streams<T>;
  for (const stream of STREAMS) streams[stream] = make(stream);
  return streams;
}

export const seededStreams = (seed: string): Streams<SeededDice> =>
  eachStream((stream) => new SeededDice(`${stream}:${seed}`));

export const restoredStreams = (states: Streams<DiceState>): Streams<SeededDice> =>
  eachStream((stream) => new SeededDice(states[stream]));

export const streamStates = (streams: Streams<SeededDice>): Streams<DiceState> =>
  eachStream((stream) => streams[stream].state());
