// Ends the process with one line on a Node.js that cannot run the game. `engines` in package.json
// is stricter, because it covers the tools too. This file keeps to syntax that old versions read.
const [major, minor] = process.versions.node.split('.').map(Number);

if (!(major > 22 || (major === 22 && minor >= 2) || (major === 20 && minor >= 17))) {
  const needed = '20.17 or a later 20, or 22.2 or later';
  console.error(`torchbound: needs Node.js ${needed}; this is ${process.versions.node}.`);
  process.exit(1);
}
