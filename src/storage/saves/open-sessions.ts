// The sessions of this process that still hold their folders: those being played, and those that
// were put away while the disk refused them, which go on trying until the process ends.
import type { SavedSession } from './saved-session';

export const openSessions = new Set<SavedSession>();

let listener: (() => void) | undefined;

/** `changed` is called when a session's warning comes or goes by itself. */
export function watchSaving(changed: () => void): void {
  listener = changed;
}

export const savingChanged = (): void => listener?.();

/** The session that was put away, but has yet to be written to this folder. */
export const stillSaving = (folder: string): SavedSession | undefined =>
  [...openSessions].find((session) => session.isClosed && session.folder === folder);

/** Tries once more to save everything, and says in sentences what is still not saved. */
export const saveAll = (): string[] => [...openSessions].flatMap((one) => one.saveNow() ?? []);

/** The same for a process that is ending, which also gives up its locks. */
export function closeAll(): string[] {
  const unsaved = saveAll();
  for (const session of openSessions) session.release();
  return unsaved;
}
