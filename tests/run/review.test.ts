import fs from 'node:fs';
import { join } from 'node:path';
import { workOutReview } from '../../src/run/review';
import { riskOf } from '../../src/run/forecast/risk';
import { Run } from '../../src/run/run';
import { store } from '../../src/platform';
import { recordReplay } from '../../src/storage/replays/record-replay';
import { openFinishedRun } from '../../src/presenter/reports/finished-run';
import { momentText, reviewSummary } from '../../src/presenter/words/review';
import { command, expectRefusal } from '../support/command';
import { tempHome } from '../support/pty';

const WAIT = { type: 'wait' };
const step = (dir) => ({ type: 'move', dir });
const newFile = () => join(tempHome(), 'run.jsonl');

function recorded(request, actions) {
  const path = newFile();
  store.write(path, recordReplay(request, actions));
  return path;
}

/** The replay of the first seed on which this way of playing comes to what is `wanted`. */
function planted(request, play, wanted = (run) => run.view.status === 'lost') {
  for (let seed = 0; seed < 200; seed++) {
    const run = Run.start({ ...request, seed: String(seed) });
    const actions = [];
    while (!run.view.ending && actions.length < 400)
      run.act((actions[actions.length] = play(run, actions.length)));
    if (wanted(run)) return recorded({ ...request, seed: String(seed) }, actions);
  }
  throw new Error('No seed gives what is wanted');
}

const reviewOf = (path) => workOutReview(openFinishedRun(path));
const crawl = (rows, options = {}) => ({ game: 'crawl', seed: '1', options, board: { rows } });
const descent = (rows, legend) => ({
  game: 'descent',
  board: { rows, legend: { '>': 'stairs', ...legend } },
});
const INTO_A_TRAP = [
  crawl(['.......', '@..T..X', '.......']),
  [step('e'), step('e'), step('e')],
] as const;

describe('a blunder is found', () => {
  test('a step onto a trap in plain view', () => {
    const review = reviewOf(recorded(...INTO_A_TRAP));
    expect(review.moments).toMatchObject([
      {
        after: 2,
        verdict: 'mistake',
        played: [step('e')],
        risk: { death: 1 },
        riskIfBetter: { death: 0 },
      },
    ]);
    expect(momentText(review.moments[0])).toMatch(
      /^You chose to step east, with certain death. It ended the run. It was better to step \w+, with no chance of death.$/,
    );
  });

  test('waiting on a mark, in a run that went on; and the better play is safe in the real run', () => {
    const request = descent(['......', '@..C..', '.....>'], { C: 'sentinel' });
    const play = (run) =>
      run.view.player.health < run.view.player.maxHealth ? { type: 'resign' } : WAIT;
    const [moment, ...others] = reviewOf(planted(request, play, () => true)).moments;
    expect(others).toEqual([]);
    expect(moment).toMatchObject({
      verdict: 'mistake',
      played: [WAIT, WAIT],
      riskIfBetter: { harm: 0 },
    });
    for (const action of moment.better) moment.run.act(action);
    expect(moment.run.view.player.health).toBe(moment.run.view.player.maxHealth);
  });

  test('in the middle of a long and calm run, most of which is not played again', () => {
    const request = { ...descent(['@T..>'], { T: 'trap' }), seed: '1' };
    const calm = Array(250).fill(WAIT);
    const tape = openFinishedRun(
      recorded(request, [...calm, step('e'), step('e'), ...calm, { type: 'resign' }]),
    );
    const resumed = jest.spyOn(tape, 'resumed');
    expect(workOutReview(tape).moments).toMatchObject([{ after: 250, verdict: 'mistake' }]);
    expect(resumed.mock.calls.length).toBeLessThan(5);
  });

  test('and a supply that would have saved the player is named', () => {
    const request = descent(['#####', '#@R>#', '#####'], { R: 'troll' });
    const { moments } = reviewOf(planted({ ...request, options: { race: 'dwarf' } }, () => WAIT));
    const last = moments.at(-1);
    expect(last.supply.risk.death).toBeLessThan(last.risk.death);
    expect(momentText(last)).toMatch(/Shove/);
  });
});

describe('nobody is blamed', () => {
  test('for bad luck on the only way there was', () => {
    const request = crawl(['######', '###.##', '#@.E.#', '###.##', '#X####']);
    const review = reviewOf(planted(request, (_, n) => (n === 0 ? step('e') : { type: 'resign' })));
    expect(review.moments).toMatchObject([{ verdict: 'luck', risk: { death: 1 / 4 }, blame: 0 }]);
    expect(reviewSummary(review)).toBe('I found no mistake. The last turn was bad luck.');
  });

  test('for a run of misses in a fight that was right', () => {
    const request = { game: 'bugs', options: {}, board: { rows: ['####', '#@b#', '####'] } };
    const stomp = (run) => run.view.legal.find(({ type }) => type === 'attack');
    const isUnlucky = ({ view }) => view.player.resolve === view.player.maxResolve - 2;
    const review = reviewOf(planted(request, stomp, isUnlucky));
    expect(review.moments.map(({ verdict }) => verdict)).toEqual(['luck']);
    expect(reviewSummary(review)).toMatch(/^I found no mistake/);
  });

  test('when nothing happened', () => {
    const review = reviewOf(recorded(crawl(['@X..']), [step('e')]));
    expect(review.moments).toEqual([]);
    expect(reviewSummary(review)).toContain('nothing to put right');
  });
});

describe('the review knows what the screen showed', () => {
  const DOUSE = { type: 'torch' };

  test('a gator that was adjacent, stepped away from in the dark, is not out of sight', () => {
    const request = {
      ...descent(['>@.', '...', '...', '~G~'], { G: 'gator on water', '~': 'water' }),
      options: { race: 'dwarf', night: true },
    };
    const play = (run) => {
      const { fuel, y } = run.view.player;
      if (fuel > 0) return WAIT;
      const isDeadly = riskOf(run).death > 0;
      if (y === 2) return isDeadly ? step('n') : WAIT;
      return isDeadly ? WAIT : step('s');
    };
    const review = reviewOf(planted(request, play));
    const last = review.moments.at(-1);
    expect(last).toMatchObject({ isFatal: true, verdict: 'mistake', played: [step('n'), WAIT] });
    expect([last.risk.death > 0, last.riskIfBetter.death]).toEqual([true, 0]);
    expect(review.moments.map(momentText).join()).not.toContain('out of sight');
    expect(reviewSummary(review)).toMatch(/^Your torch ran out/);
    last.run.act(step('n'));
    expect(last.run.view.sensed).toMatchObject([{ kind: 'gator' }]);
  });

  test('the risk of a turn that was waited out is the one that was shown', () => {
    const request = descent(['>.....', '.@..w.', '......'], { w: 'warg' });
    const { moments } = reviewOf(planted(request, (run) => (run.view.player.torch ? DOUSE : WAIT)));
    const last = moments.at(-1);
    expect(last.risk).toEqual(riskOf(last.run));
    expect(moments.map(({ verdict }) => verdict)).not.toContain('unseen');
  });

  test('a trap that no light had shown was out of sight', () => {
    const request = descent([`@......${'T'.repeat(20)}>`], { T: 'trap' });
    const { moments } = reviewOf(planted(request, (_, n) => (n === 0 ? DOUSE : step('e'))));
    expect(moments.at(-1)).toMatchObject({ verdict: 'unseen', risk: { death: 0 } });
    expect(momentText(moments.at(-1))).toContain(
      'A spike trap was out of sight until it was too late.',
    );
  });
});

describe('a cause a few turns back is named first', () => {
  const firstSteps = (steps) => (_, n) => steps[n] ?? WAIT;

  test('a spent torch', () => {
    const request = descent([`@${'.'.repeat(14)}w>`], { w: 'warg' });
    const play = ({ view: { player } }) => (player.fuel > 0 || player.x > 12 ? WAIT : step('e'));
    const review = reviewOf(planted(request, play, (run) => run.view.player.fuel === 0));
    expect(reviewSummary(review)).toMatch(/^Your torch ran out \d+ turns before the end/);
  });

  test('a supply not used, if it cures what ended the run', () => {
    const holding = (kind) =>
      reviewOf(
        planted(
          descent(['@s.w>'], { s: kind, w: 'warg' }),
          firstSteps([step('e'), { type: 'pickup' }]),
        ),
      );
    expect(reviewSummary(holding('bandage'))).toMatch(/^You needed the bandage .* left it unused/);
    expect(holding('brandy').causes).toEqual([]);
  });

  test('a step between two foes', () => {
    const rows = ['...w.', '@...>', '...w.'];
    const request = { ...descent(rows, { w: 'warg' }), options: { difficulty: 'hard' } };
    const isQuick = ({ view }) => view.status === 'lost' && view.turn < 5;
    const review = reviewOf(planted(request, firstSteps([step('e'), step('e')]), isQuick));
    expect(reviewSummary(review)).toMatch(
      /^You stepped between a warg and another warg \d turns? before/,
    );
    expect(reviewOf(planted(request, () => WAIT)).causes).toEqual([]);
  });
});

describe('the commands', () => {
  test('review prints each board, and JSON', () => {
    const { stdout } = command(['review', recorded(...INTO_A_TRAP)]);
    expect(stdout).toMatch(/Turn 3: a mistake\n[^]*@ [^]*certain death[^]*--from 2\n$/);
    const path = recorded(...INTO_A_TRAP);
    const { moments, status } = JSON.parse(command(['review', path, '--json']).stdout);
    expect(status).toBe('lost');
    const risk = { harm: expect.any(Number), death: expect.any(Number) };
    const mistake = moments.find(({ verdict }) => verdict === 'mistake');
    expect(mistake).toMatchObject({ after: expect.any(Number), risk, riskIfBetter: risk });
    expect(mistake.better).not.toEqual(mistake.played);
  });

  test('practice goes on from action N, and stores nothing', () => {
    const args = ['replay', recorded(...INTO_A_TRAP), '--from', '2', '--plain'];
    const { stdout, status } = command(args, 'risk\nnorth\neast 4\nsouth\n');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /This is practice[^]*100% of death: 1 east[^]*treasure[^]*practice is over/,
    );
  });

  test('what is no finished run, or outside one, is refused with the cause', () => {
    const [junk, unfinished] = [newFile(), recorded(INTO_A_TRAP[0], [step('e')])];
    fs.writeFileSync(junk, 'hello');
    expectRefusal(['review', junk], 'is not a Torchbound replay');
    expectRefusal(['review', unfinished], 'is no finished run');
    expectRefusal(['replay', recorded(...INTO_A_TRAP), '--from', '3'], 'from 0 to 2, not "3"');
    expectRefusal(['replay', recorded(...INTO_A_TRAP), '--from', 'x'], 'from 0 to 2, not "x"');
  });
});
