// Plays generated floors by Tab, explore and travel. The judge is the game itself: where a step
// led to harm, a copy of the run waits instead.
import { cellOf } from '../../../src/core/grid';
import { enterFloor } from '../../../src/games/descent/floors';
import { canEngage, engage, explore, isStop, travel } from '../../../src/run/auto';
import { Run } from '../../../src/run/run';

const [SEEDS, PRESSES] = [28, 60];
const WAIT = { type: 'wait' };

/** Attacks by foes that were in view, and one more for being hurt on a square shown as harmful. */
function harmShownIn(before, after) {
  const { id } = before.player;
  const attacks = after.events.filter(
    (it) => it.type === 'attack' && it.on === id && before.entities.some((foe) => foe.id === it.by),
  );
  const fires = before.ground?.filter(({ kind }) => kind === 'fire') ?? [];
  const isOnShown = [...(before.marks ?? []), ...fires].some(
    ({ x, y }) => x === after.player.x && y === after.player.y,
  );
  return attacks.length + Number(isOnShown && after.player.health < before.player.health);
}

/** How the turn would have ended, had the player waited from a saved state. */
function waitedOut({ setup, content }, saved) {
  const copy = Run.restore(setup, content, JSON.parse(saved));
  for (let left = copy.view.actionsLeft; left > 0; left--) copy.act(WAIT);
  return copy.view;
}

function playFloor(seed, tally) {
  const run = Run.start({ game: 'descent', seed: `${seed}` });
  const world = run['world'];
  if (seed % 7 > 0) enterFloor(world, 1 + (seed % 7));
  run.act(seed % 2 ? { type: 'torch' } : WAIT);

  /** The step that is on trial until the turn ends: a turn's last, or Tab's first. */
  let trial;
  const act = (action, isTab, isAsked) => {
    const before = run.view;
    const isNearHarm = before.entities.some(({ foe }) => foe) || before.marks?.length > 0;
    if (action.type === 'move' && isNearHarm && !isAsked && (isTab || before.actionsLeft === 1)) {
      trial = { before, saved: JSON.stringify(run.state()) };
      tally.steps++;
    }
    const after = run.act(action);
    tally.blows += Number(action.type === 'attack');
    // A step that leads to a blow is what Tab is pressed for.
    if (action.type === 'attack') trial = undefined;
    if (!trial || after.turn === before.turn) return;
    const harm = harmShownIn(trial.before, after);
    if (harm > 0 && harmShownIn(trial.before, waitedOut(run, trial.saved)) < harm)
      tally.blunders.push({ seed, turn: before.turn });
    trial = undefined;
  };

  let idle = 0;
  const visits = new Map();
  for (let press = 0; press < PRESSES && !run.view.ending; press++) {
    // The player is kept alive, to meet more of the floor.
    Object.assign(world.player.stats, { health: 500, maxHealth: 500, resolve: 99, maxResolve: 99 });
    if (run.view.choices.length > 0)
      run.act({ type: 'choose', index: run.view.choices.length - 1 });
    const { entities, map, player } = run.view;
    const foe = entities.find((it) => it.foe);
    const isTab = canEngage(run) && press % 5 > 0;
    const pilot = isTab ? engage(run, press % 5 === 1) : foe ? travel(run, foe) : explore(run);
    const { actions } = run.chronicle;
    let step = pilot.next();
    for (; !isStop(step); step = pilot.next()) act(step, isTab, pilot.acceptsRisk);
    const hasActed = run.chronicle.actions > actions;
    if (pilot.acceptsRisk && !hasActed && !['marked', 'ground', 'fatal'].includes(step.stop))
      tally.refusals.push({ seed, press, ...step });
    idle = hasActed ? 0 : idle + 1;
    if (idle > 2) act(WAIT);

    // A dance is coming back to a square again and again, with the same foes as they were.
    if (!foe || cellOf(map, player) === cellOf(map, run.view.player)) continue;
    const position = JSON.stringify([cellOf(map, player), entities]);
    visits.set(position, (visits.get(position) ?? 0) + 1);
    if (visits.get(position) === 5) tally.dances.push({ seed, press });
  }
}

describe('on generated floors', () => {
  const tally = { blunders: [], refusals: [], dances: [], steps: 0, blows: 0 };
  beforeAll(() => {
    for (let seed = 0; seed < SEEDS; seed++) playFloor(seed, tally);
  });

  test('no step brings harm that was in view and that waiting would have avoided', () => {
    expect(tally.blunders).toEqual([]);
    expect(tally.steps).toBeGreaterThan(100);
  });

  test('Tab goes on when asked again, does not dance, and gets its blows in', () => {
    expect([tally.refusals, tally.dances]).toEqual([[], []]);
    expect(tally.blows).toBeGreaterThan(100);
  });
});
