// A program to be killed. It plays every game for ever through the real saving code, quitting and
// resuming often, and prints each move once it is made, as the screen would show it.
const fs = require('node:fs');
const { GAME_IDS } = require('../../src/run/setup/games');
const { Run } = require('../../src/run/run');
const { playerSaves } = require('../../src/presenter/runs/saves');

const [label, runs = Infinity, mostActions = 250] = process.argv.slice(2);
const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];
const show = (move) => fs.writeSync(1, `${JSON.stringify(move)}\n`);

async function playRun(saves, request) {
  let session = saves.create(Run.start(request));
  const { id } = session;
  show({ id, request });
  while (!session.run.view.ending) {
    const legal = session.run.view.legal.filter(({ type }) => type !== 'exit');
    const action = session.run.chronicle.actions < mostActions ? pick(legal) : { type: 'resign' };
    session.act(action);
    show({ id, action });
    if (Math.random() < 0.05) await session.catchUp();
    if (Math.random() < 0.01 && !session.run.view.ending) {
      session.close();
      session = saves.resume(id);
    }
  }
  session.close();
}

async function main() {
  for (let count = 0; count < runs; count++)
    await playRun(playerSaves(), { game: pick(GAME_IDS), seed: `${label}-${count}` });
}

main();
