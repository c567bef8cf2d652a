import fs from 'node:fs';
import { join } from 'node:path';
import { openSession } from '../../../src/ui/runs/start-run';
import { TitleScreen } from '../../../src/ui/screens/title';
import { fakeApp } from '../../support/fake-terminal';
import { releasedText } from '../../support/released';
import { tempSaves } from '../../support/saves';

/** The recorded victory as a save, one blow short of its end. */
function beforeTheLastBlow() {
  const saves = tempSaves();
  const folder = join(saves.data, 'saves', 'nearly');
  const [header, ...lines] = releasedText('descent-victory.jsonl', '1.1').split('\n');
  const journal = lines.filter((line) => /^{"sum":"\w+","(about|content|step)"/.test(line));
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(
    join(folder, 'journal.jsonl'),
    [header.replace('replay', 'save'), ...journal.slice(0, -1), ''].join('\n'),
  );
  return saves.resume();
}

test('at 80×24 a victory with many boons tells its ending whole', () => {
  const { app, terminal } = fakeApp();
  Object.assign(app.settings, { hints: false, animation: false });
  app.push(new TitleScreen(app));
  openSession(app, beforeTheLastBlow());
  terminal.press('tab');
  expect(terminal.text()).toMatch(
    /Victory[^]*Cornered rat[^]*Ordeal 1[^]*The Balrog goes out[^]*the bill\.[^]*Play again/,
  );
});
