import { Run } from '../../../../src/run/run';
import { openRouteMap } from '../../../../src/tui/screens/play/route-map';
import { fakeApp } from '../../../support/fake-terminal';

test('no name on the route is cut short at 80 columns', () => {
  for (let seed = 0; seed < 12; seed++) {
    const { app, terminal } = fakeApp();
    openRouteMap(app, Run.start({ game: 'descent', seed: `${seed}` }));
    expect(terminal.text()).toContain('Balrog');
    expect(terminal.text()).not.toContain('…');
  }
});
