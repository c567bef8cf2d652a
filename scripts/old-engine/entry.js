// What src/storage/record/convert.ts asks of release 1.1. These paths are in that release's tree.
const { Run } = require('./src/run/run');
const { editionOf } = require('./src/run/setup/games');
const { fromFirstFormat } = require('./src/run/state/first-format');
const { latestLines } = require('./src/ui/words/events/narrate');
const { contents } = require('./shipped.json');

exports.start = (setup, content) => Run.start({ ...setup, content });

exports.restore = (setup, content, state) => {
  state.store.entities = state.store.entities.map(fromFirstFormat);
  const run = Run.restore(setup, content, state);
  const last = state.chronicle.entries.at(-1);
  if (last?.action === state.chronicle.actions) run.view.events = last.events;
  return run;
};

exports.logOf = (run) => latestLines(run).map(({ tone, brief, text }) => [tone, brief ?? text]);

exports.rulesIdOf = editionOf;

exports.shippedContents = (game) => contents[game].map((text) => JSON.parse(text));
