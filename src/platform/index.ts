// The one file that says which platform the game runs on. The page's build swaps in ./web.
import { platform } from './node';

export const { assets, openTerminal, scheduler, store } = platform;
