import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch, tempHome } from '../support/pty';

/** Either key steps east, and taking them in turn spares the pause that a repeated key needs. */
const east = (steps) => Array.from({ length: steps }, (_, step) => (step % 2 ? 'l' : 'right'));

/** The keys, and the prompt that they lead to. The torch key has been changed to z. */
const COURSE: [string[], string][] = [
  [east(4), 'finished with that sword'],
  [[...east(2), 'down'], 'Press [g]'],
  [['g', 'u', ...east(2)], 'is your score'],
  [[...east(2), 'n', 'enter'], 'Lesson 2 of 7'],
  [east(4), 'he did the hitting'],
  [['enter'], 'A turn is two actions'],
  [[...east(2), 'space'], 'his whole turn arriving'],
  [['tab', 'right'], 'Two blows to none'],
  [['enter'], '[Enter] descend'],
  [['>'], 'Lesson 3 of 7'],
  [['tab', 'right'], 'Press [r]'],
  [['r', ...east(8), 'space'], 'Down it comes'],
  [['right', 'tab'], 'flamethrower if'],
  [['enter'], '[Enter] descend'],
  [['>'], 'Lesson 4 of 7'],
  [['space'], 'Squares marked'],
  [['up', 'space'], 'The wall won'],
  [['tab', 'enter'], '[Enter] descend'],
  [['>'], 'Press [z] to put your torch out'],
  [['z', 'space', ...east(7)], 'for a fresh turn'],
  [['space', 'right', 'tab'], 'Unsporting'],
  [['enter'], '[Enter] descend'],
  [['>'], 'Lesson 6 of 7'],
  [east(6), 'So much for hope'],
  [['i', 'enter'], 'does not light itself'],
  [['z', ...east(7), 'enter'], 'Refilled'],
  [[...east(4), 'enter'], 'Lesson 7 of 7'],
  [['x', 'enter', 'space'], 'admire it'],
  [['space', ',', 'space', ','], 'Ash does not burn twice'],
  [east(4), 'The last stairs'],
  [['n', ...east(5), '>'], 'Each stair offers a boon'],
  [['enter'], 'The Balrog is expecting you'],
];

test('every lesson is won by keys, a failure restarts in one, and the last leads to a run', async () => {
  const home = tempHome();
  const settings = { animation: false, keys: { torch: ['z'] } };
  writeFileSync(join(home, 'settings.json'), JSON.stringify(settings));
  const game = launch([], { home });
  await game.waitFor('New here?');
  game.clickOn('Learn to play');
  await game.waitFor('Lesson 1 of 7');
  for (const [keys, prompt] of COURSE) {
    await game.tap(...keys);
    await game.waitFor(prompt);
  }
  const files = readdirSync(home, { recursive: true, withFileTypes: true });
  expect(files.filter((it) => it.isFile()).map((it) => it.name)).toEqual(['settings.json']);
  await game.tap('enter');
  await game.waitFor('floor 1 of 8');
}, 120_000);
