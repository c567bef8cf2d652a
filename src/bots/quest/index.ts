import type { BotMaker, GameBots } from '../bot';
import { CarefulQuester } from './careful';
import { TimedQuester } from './timed';
import { QuestMap } from './quest-map';

/** Picks up what it steps on, and fights the nearest enemy that it has any chance against. */
const rush: BotMaker = (run) => {
  const questMap = new QuestMap(run);
  const hopeless = new Set<number>();
  let fighting: number | undefined;
  return () => {
    const here = questMap.look();
    if (here?.foe && here.id !== fighting && run.odds(here.id)?.win === 0) hopeless.add(here.id);
    fighting = here?.id;
    if (here?.foe && !hopeless.has(here.id)) return { type: 'attack', target: here.id };
    if (here && !run.refusal({ type: 'pickup' })) return { type: 'pickup' };
    return questMap.seek(({ foe, id }) => foe === true && !hopeless.has(id)) ?? { type: 'exit' };
  };
};

const careful: BotMaker = (run) => {
  const quester =
    run.view.turnsLeft === undefined ? new CarefulQuester(run) : new TimedQuester(run);
  return () => quester.choose();
};

export const bots: GameBots = { rush, careful };
