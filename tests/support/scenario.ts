import { resolveOptions } from '../../src/content/options';
import { step } from '../../src/engine/step';
import { gameById } from '../../src/games/catalogue';
import { createWorld } from '../../src/games/create-world';
import { buildView } from '../../src/run/view/build-view';
import { gameContent } from '../../src/run/setup/games';
import { SeenMap } from '../../src/run/view/known-map';
import { seededStreams } from '../../src/run/state/streams';

/** Dice that give the queued answers (a boolean for a chance, a number for a range), in order. */
export class ScriptedDice {
  queue = [];
  /** Every question so far: "60/100" for a chance, "1..5" for a range. */
  asked = [];

  constructor(private readonly fallback?) {}

  will(...answers) {
    this.queue.push(...answers);
  }

  chance(times, outOf) {
    return (
      this.answer(`${times}/${outOf}`, (it) => typeof it === 'boolean') ??
      this.fallback.chance(times, outOf)
    );
  }

  between(min, max) {
    const fits = (it) => typeof it === 'number' && it >= min && it <= max;
    return this.answer(`${min}..${max}`, fits) ?? this.fallback.between(min, max);
  }

  private answer(question, fits) {
    this.asked.push(question);
    if (this.queue.length === 0 && this.fallback) return undefined;
    const next = this.queue.shift();
    if (!fits(next)) throw new Error(`The dice were asked ${question}, but the script has ${next}`);
    return next;
  }
}

export function controls(game, world) {
  const rulebook = gameById(game);
  const view = () => buildView(game, world, rulebook);
  const act = (action) => {
    world.events = [];
    step(world, rulebook, action);
    return view();
  };
  return { world, map: new SeenMap(world), view, act, move: (dir) => act({ type: 'move', dir }) };
}

/**
 * A game on an ASCII board. Every combat roll must be scripted; behaviour rolls may be, and are
 * seeded otherwise.
 */
export function scenario(
  game,
  rows,
  { options = {}, legend = {}, seed = 'scenario', content = gameContent(game) } = {},
) {
  const seeded = seededStreams(seed);
  const dice = {
    ...seeded,
    combat: new ScriptedDice(),
    behaviour: new ScriptedDice(seeded.behaviour),
  };
  const board = rows && { rows, legend };
  const world = createWorld(gameById(game), content, resolveOptions(content, options), dice, board);
  return { ...controls(game, world), combat: dice.combat, behaviour: dice.behaviour };
}

export const eventsOf = (view, type) => view.events.filter((event) => event.type === type);
