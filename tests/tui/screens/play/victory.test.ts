import { Run } from '../../../../src/run/run';
import { boonIds } from '../../../../src/engine/boons';
import { gameContent } from '../../../../src/run/setup/games';
import { TitleScreen } from '../../../../src/tui/screens/title/title';
import { fakeApp } from '../../../support/fake-terminal';
import { tempSaves } from '../../../support/saves';

/** A saved run with a winner's share of boons, which is ended by hand. */
function victory() {
  const boons = boonIds(gameContent('descent')).slice(0, 8).join();
  const session = tempSaves().create(Run.start({ game: 'descent', seed: '1', options: { boons } }));
  session.run.world.end({ status: 'won', how: 'victory', by: 'balrog' });
  session.act({ type: 'wait' });
  return session;
}

test('at 80×24 a victory with many boons tells its ending whole', () => {
  const { app, terminal } = fakeApp();
  Object.assign(app.settings, { hints: false, animation: false });
  app.push(new TitleScreen(app));
  const session = victory();
  app.go.play(session);
  expect(terminal.text()).toMatch(/Victory[^]*The Balrog goes out[^]*bill\.[^]*gold[^]*Play again/);
  expect(terminal.text()).not.toContain('…');
});
