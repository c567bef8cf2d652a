// Jest loads the game afresh for each test file, and Node 20 would optimise all of it each time,
// which took a third of the suite's CPU. With this it optimises only the code that runs longest.
import { setFlagsFromString } from 'node:v8';

// Later versions lack the flag.
export const V8_FLAGS = process.version.startsWith('v20.') ? ['--interrupt-budget=1000000'] : [];

V8_FLAGS.forEach((flag) => setFlagsFromString(flag));
