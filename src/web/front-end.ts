import type { Run } from '../run/run';
import type { Replay, Settings } from '../storage';

export interface Choice {
  label: string;
  choose(): void;
}

/** What the page asks of the full screen, or of plain mode, when a link or a file arrives. */
export interface FrontEnd {
  readonly settings: {
    readonly values: Readonly<Settings>;
    set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void;
  };
  /** Saves and leaves whatever is open, and shows the title. */
  home(): void;
  tell(title: string, text: string): void;
  /** The player may choose nothing. */
  ask(title: string, text: string, choices: Choice[]): void;
  play(run: Run): void;
  watch(replay: Replay): void;
  focus(): void;
}

/** An element of page.html. */
export const byId = <T extends HTMLElement = HTMLElement>(id: string): T =>
  document.getElementById(id) as T;
