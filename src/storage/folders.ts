import { store } from '../platform';
import type { Folders } from '../platform/store';

export const playerFolders = (): Folders => store.folders();
