// `npm start`: installs and builds if need be, then plays.
const WATCH_MS = 100;
const parent = process.ppid;

require('./ensure-built.js');

// npm passes SIGTERM on to the shell that runs this script, and some shells die without passing it
// further. Being handed to a new parent is then the only sign of it.
if (process.ppid !== parent) process.exit(143);
const watch = setInterval(() => {
  if (process.ppid === parent) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, WATCH_MS).unref();

require('./torchbound.js');
