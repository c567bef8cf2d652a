// The sessions of this process that still hold their folders: those being played, and those that
// were put away while the disk refused them, which go on trying until the process ends.

interface OpenSession {
  /** Returns what is still not saved, as a sentence. */
  saveNow(): string | undefined;
  release(): void;
}

export const openSessions = new Set<OpenSession>();

let listener: (() => void) | undefined;

/** `changed` is called when a session's warning comes or goes by itself. */
export function watchSaving(changed: () => void): void {
  listener = changed;
}

export const savingChanged = (): void => listener?.();

/** Tries once more to save everything, and says in sentences what is still not saved. */
export const saveAll = (): string[] => [...openSessions].flatMap((one) => one.saveNow() ?? []);

/** The same for a process that is ending, which also gives up its locks. */
export function closeAll(): string[] {
  const unsaved = saveAll();
  for (const session of openSessions) session.release();
  return unsaved;
}
