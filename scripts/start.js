// `npm start`: installs and builds if need be, then plays.

// npm passes SIGTERM on to the shell that runs this script, and some shells die without passing it
// further. Being handed to a new parent is then the only sign of it.
function endWith(parent) {
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100);
  return watch;
}

const parent = process.ppid;
require('./ensure-built.js').ensureBuilt(false);

// Off a terminal, a command such as `agent` may block this thread, so another keeps the watch.
if (require('node:tty').isatty(1)) endWith(parent).unref();
else new (require('node:worker_threads').Worker)(`(${endWith})(${parent})`, { eval: true }).unref();

require('./torchbound.js');
