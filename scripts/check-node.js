// Ends the process with one line on a Node.js that cannot run the game. This file, and those that
// require it, keep to syntax that an old Node.js can read.
const { engines } = require('../package.json');

/** `range` is alternatives of the forms ^20.17 and >=22.2. */
function satisfies(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return range.split('||').some((part) => {
    const [leastMajor, leastMinor] = part.match(/\d+/g).map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.includes('>=');
  });
}

if (!satisfies(process.versions.node, engines.node)) {
  const needed = engines.node
    .replace(/\^(\d+)(\S+)/g, '$1$2 or a later $1')
    .replace(/>=(\S+)/, '$1 or later')
    .replace(/ \|\|/g, ', or');
  console.error(`torchbound: needs Node.js ${needed}; this is ${process.versions.node}.`);
  process.exit(1);
}
