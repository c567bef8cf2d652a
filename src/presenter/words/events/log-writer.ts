import type { Grid } from '../../../core/grid';
import type { Content } from '../../../engine/defs/content';
import type { GameEvent, Subject } from '../../../engine/events';
import type { Autopilot } from '../../../run/auto';
import { theKind } from '../names';
import { briefSentence, sentence, type Slots, YOU } from '../phrases';

export type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;

export type Teller<T extends GameEvent['type']> = (tell: LogWriter, event: EventOf<T>) => void;
export type Tellers = { [T in GameEvent['type']]: Teller<T> };

/** Whether a line is good or bad news. Each is also the name of a theme role. */
export type Tone = 'good' | 'bad' | 'warning' | 'info' | 'text';

export interface LogLine {
  text: string;
  /** Without the arithmetic, for the log pane. */
  brief?: string;
  tone: Tone;
  /** A wound to the player, a fall or the like. A full log pane drops other lines first. */
  isVital?: true;
  /** Equal for lines that say the same in different words, so that repeats can be folded. */
  key: string;
}

/** From whose side events are told. */
export interface Voice {
  content: Content;
  /** Whose gain is `good`. They are "you" unless `names` has them. */
  playerId: number;
  names?: ReadonlyMap<number, string>;
  /** Needed only to tell directions across a wrapped edge. */
  grid?: Grid;
  /** How a wait is told. Without it, as one that was asked for. */
  waits?: Autopilot['waits'] | 'untold';
}

/** The events of one action being put into words, a line at a time. */
export class LogWriter {
  readonly lines: LogLine[] = [];
  readonly content: Content;
  private untold: GameEvent[];
  /** The lines that later events of the action add to, by topic. */
  private readonly topics = new Map<string, LogLine>();

  constructor(
    readonly voice: Voice,
    events: readonly GameEvent[],
    private readonly salt: number,
  ) {
    this.content = voice.content;
    // Last first, so that the next is taken from the end.
    this.untold = events.toReversed();
  }

  next(): GameEvent | undefined {
    return this.untold.pop();
  }

  /** Whether such an event is still to be told. */
  isComing<T extends GameEvent['type']>(
    type: T,
    test: (event: EventOf<T>) => boolean = () => true,
  ): boolean {
    return this.untold.some((event) => event.type === type && test(event as EventOf<T>));
  }

  /** Takes the next event if it is of this type and passes the test, so that one line tells both. */
  take<T extends GameEvent['type']>(
    type: T,
    test: (event: EventOf<T>) => boolean = () => true,
  ): EventOf<T> | undefined {
    const event = this.untold.at(-1);
    if (event?.type !== type || !test(event as EventOf<T>)) return undefined;
    this.untold.pop();
    return event as EventOf<T>;
  }

  /** Takes every such event that is still to be told, however far ahead. */
  takeAll<T extends GameEvent['type']>(
    type: T,
    test: (event: EventOf<T>) => boolean,
  ): EventOf<T>[] {
    const isTaken = (event: GameEvent): event is EventOf<T> =>
      event.type === type && test(event as EventOf<T>);
    const taken = this.untold.filter(isTaken).reverse();
    this.untold = this.untold.filter((event) => !isTaken(event));
    return taken;
  }

  isPlayer({ id }: Subject): boolean {
    return id === this.voice.playerId;
  }

  name(who: Subject): string {
    const given = this.voice.names?.get(who.id);
    return given ?? (this.isPlayer(who) ? YOU : theKind(this.content, who.kind, who.elite));
  }

  /** The tone of something bad that happens to `who`. */
  harmTo(who: Subject): Tone {
    return this.isPlayer(who) ? 'bad' : 'good';
  }

  helpTo(who: Subject): Tone {
    return this.isPlayer(who) ? 'good' : 'bad';
  }

  /** Starts a line with text that is already in words. */
  write(tone: Tone, text: string): void {
    this.lines.push({ text, brief: text, tone, key: text });
  }

  /** Starts a line with the first of these phrases that exists. */
  say(tone: Tone, keys: string | readonly string[], slots: Slots = {}): void {
    this.write(tone, '');
    this.add(keys, slots);
  }

  /** Goes on with this action's line on a topic, which becomes the latest. */
  resume(topic: string, tone: Tone): void {
    const line = this.topics.get(topic);
    if (line) this.lines.push(...this.lines.splice(this.lines.indexOf(line), 1));
    else this.write(tone, '');
    this.topics.set(topic, this.lines.at(-1) as LogLine);
  }

  /** Whether any line of this action has these words. */
  hasSaid(words: string): boolean {
    return this.lines.some(({ text }) => text.includes(words));
  }

  markVital(): void {
    (this.lines.at(-1) as LogLine).isVital = true;
  }

  /** Adds a sentence to the latest line. */
  add(keys: string | readonly string[], slots: Slots = {}): void {
    const line = this.lines.at(-1) as LogLine;
    const list = typeof keys === 'string' ? [keys] : keys;
    const salt = this.salt * 31 + this.lines.length;
    line.text = `${line.text} ${sentence(list, slots, salt)}`.trim();
    line.brief = `${line.brief} ${briefSentence(list, slots, salt)}`.trim();
    line.key += `${list[0]}(${Object.values(slots).join()})`;
  }
}
