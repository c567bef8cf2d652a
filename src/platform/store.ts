export interface Folders {
  /** Holds settings.json. */
  config: string;
  /** Holds saves/, replays/, reports/ and scores/. */
  data: string;
}

export interface FileFacts {
  size: number;
  isFolder: boolean;
  /** In milliseconds since 1970. */
  modified: number;
}

export interface Lock {
  /** False once it is released, or taken for stale while its process was stopped. */
  isHeld(): boolean;
  release(): void;
}

/** The code of the InputError that `lock` throws when another window holds the lock. */
export const RUN_BUSY = 'run-busy';

/** With `sync`, a write returns only once it would outlast a power cut. */
export interface WriteOptions {
  sync?: boolean;
}

export interface StoreError extends Error {
  /** As in POSIX: `ENOENT` for a missing file, `ENOSPC` for a full disk. */
  code?: string;
}

/** Where the player's files are kept. Every call is synchronous, and may throw a StoreError. */
export interface Store {
  /** They may not exist yet. */
  folders(): Folders;
  join(...parts: string[]): string;
  /** Undefined if there is nothing at the path. */
  stat(path: string): FileFacts | undefined;
  /** The names in a folder; none if it does not exist. */
  list(folder: string): string[];
  /** At most `length` bytes of an ordinary file, from byte `start`. */
  read(path: string, length: number, start?: number): Uint8Array;
  /**
   * A file or pipe that a person may have written: UTF-8, or UTF-16 with a byte-order mark.
   * Undefined if it is larger than `maxBytes`.
   */
  readText(path: string, maxBytes: number): string | undefined;
  /** Replaces a file whole or leaves the old one, and makes its folders. It syncs by default. */
  write(path: string, data: string | Uint8Array, options?: WriteOptions): void;
  /** Adds all of the text to a file that exists, or none of it. It does not sync by default. */
  append(path: string, text: string, options?: WriteOptions): void;
  rename(from: string, to: string): void;
  /** A file, or a folder with all that it holds. It is no error if there is neither. */
  remove(path: string): void;
  /** Claims a folder for this window, and makes it if need be. */
  lock(folder: string): Lock;
  isLocked(folder: string): boolean;
  /** For a store that learns only afterwards that a write failed. Returns how to stop listening. */
  onLateError(listener: (error: unknown) => void): () => void;
}
