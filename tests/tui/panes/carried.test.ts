import { CarriedPane } from '../../../src/tui/panes/sidebar/carried';
import { board } from '../../support/board';
import { fakeApp } from '../../support/fake-terminal';
import { runOf } from '../../support/run-of';

test('a name too long for its column loses its first words, and no word is cut', () => {
  const items = ['leather-armour', 'veil', 'phoenix-feather', 'bandage', 'hammer'];
  const scene = { run: runOf(board(['@.'], { items })), theme: fakeApp().app.theme };
  const rows = new CarriedPane().rows(scene, { width: 28, height: 6 });
  const text = rows.map(({ left }) => left.map((it) => it.text).join('')).join('\n');
  expect(text).toContain('( veil');
  expect(text).not.toContain('…');
});
