// Ways to get deep into the Descent at once, where a bot would take seconds to play there.
import { Run } from '../../src/run/run';
import { updateSight } from '../../src/systems/perception/sight';

/** The run with its foes gone, and the player on the stairs with gold for any ware. */
export function onTheStairs(run: Run): Run {
  return Run.restore(run.setup, run.content, structuredClone(run.state()), (world) => {
    for (const foe of [...world.entities.having('foe')]) world.destroy(foe);
    const stairs = [...world.entities.all()].find(({ kind }) => kind === 'stairs');
    world.place(world.player, stairs.position);
    world.player.inventory.gold = 500;
    updateSight(world);
  });
}

/** A run at its first camp, with the first boon on offer taken on each floor. */
export function atFirstCamp(request = {}): Run {
  let run = Run.start({ game: 'descent', seed: 'camp', ...request });
  while (!run.view.floor.camp) {
    run = onTheStairs(run);
    run.act({ type: 'interact' });
    expect(run.view.choices[0].type).toBe('boon');
    run.act({ type: 'choose', index: 0 });
  }
  return run;
}
