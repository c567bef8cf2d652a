// The one file that says which platform the game runs on.
import { platform } from './node';

export const { assets, openTerminal, scheduler, store } = platform;
