import { SeededDice } from '../../src/core/seeded-dice';
import { Run } from '../../src/run/run';

/** The run that a Descent scenario is, for what only a run can answer. */
export function runOf({ world }) {
  const dice = Object.fromEntries(
    Object.keys(world.dice).map((name) => [name, new SeededDice(name).state()]),
  );
  const state = {
    progress: world.progress,
    level: world.level.state(),
    store: world.entities.state(),
    dice,
  };
  return Run.restore({ game: 'descent', seed: '', options: world.options }, world.content, state);
}
