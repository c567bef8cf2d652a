// What saves and replays hold. docs/contributing/formats.md describes the files.
import type { Action } from '../../engine/actions';
import type { Content } from '../../engine/defs/content';
import type { GameEvent } from '../../engine/events';
import type { RunSetup } from '../../run/run';
import type { Chronicle } from '../../run/state/chronicle';
import type { Frame } from '../../run/state/frame';
import type { Result } from '../scores/result';

/** What is settled when a run starts. */
export interface About {
  started: string;
  setup: RunSetup;
  /** Its content had a pack laid over it. */
  pack?: true;
  /** Release 1.1 began it from an older replay's content. */
  earlierRules?: true;
  /** The bot that began it. */
  bot?: string;
}

/** The rules under which the run was played, from action `from` until the next such entry. */
export interface RulesUsed {
  from: number;
  id: number;
  setup: RunSetup;
  /** Its packs, and enough of the rest to draw the run and to carry it over to later rules. */
  content: Content;
}

/** A line of the log, in the words of the release that played it. */
export type LoggedLine = [tone: 'good' | 'bad' | 'warning' | 'info' | 'text', text: string];

/** An action and what the player perceived of it. Step 0 is the start, and has no action. */
export interface Step {
  action?: Action;
  turn: number;
  events?: GameEvent[];
  log?: LoggedLine[];
}

/** A whole position. The chronicle's entries are left out, as the steps hold them. */
export interface Keyframe {
  frame: Frame;
  chronicle: Chronicle;
}

/** The patch of each part of a frame, as JSON; empty where that part is unchanged. */
export type Change = [state: string, seen: string, sight: string];

/** Step `n`, with the position after it: whole, or as a change to the one before. */
export interface StepLine {
  n: number;
  step: Step;
  keyframe?: string;
  change?: Change;
}

/** `count` steps from a keyframe on. Both texts are deflated, and in base64. */
export interface BlockLine {
  from: number;
  count: number;
  steps: string;
  frames: string;
}

/** Each kind of line. */
export interface Lines {
  /** Only a replay has one. */
  result: Result;
  about: About;
  /** A `RulesUsed` as JSON. A replay has it packed, and a save plain, which starts a run sooner. */
  rules: { json?: string; packed?: string };
  /** Action `n`, counted from 1. It is written before anything is shown of it. */
  action: { n: number; action: Action };
  step: StepLine;
  block: BlockLine;
}
