// The one file that says which platform the game runs on.
import { nodeStore } from './node/store';
import type { Store } from './store';

export const store: Store = nodeStore;
