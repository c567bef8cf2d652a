import type { Store } from './store';
import type { TerminalDevice, TerminalDeviceListener } from './terminal';

/** The files that ship with the game. A path is relative to assets/, with `/` between its parts. */
export interface Assets {
  read(path: string): string;
  /** The files in a folder and its subfolders, relative to it and sorted; none if it is missing. */
  list(folder: string): string[];
}

/** Stops a task from running. It does nothing once the task has run. */
export type Cancel = () => void;

export interface Scheduler {
  /** A `background` task is dropped if the program has nothing else to wait for. */
  after(milliseconds: number, task: () => void, options?: { background?: boolean }): Cancel;
}

/** All that the game needs from the system that it runs on. */
export interface Platform {
  /** Takes over the terminal. Throws an InputError if it cannot show a full screen. */
  openTerminal(listener: TerminalDeviceListener): TerminalDevice;
  store: Store;
  assets: Assets;
  scheduler: Scheduler;
}
