/** One-line tips from assets/lessons/tips.json, each shown once, when it first matters. */
import { readAsset } from '../../../content/assets';
import { isCommand } from '../../../presenter/keys/commands';
import { type Cue, holds } from '../../../presenter/lessons/cues';
import { isPassed } from '../../../presenter/lessons/lessons';
import type { Play } from './play';

interface Tip {
  /** How Settings remembers that it has been shown. */
  id: string;
  games: string[];
  /** The lesson that teaches it. Whoever has passed that needs no tip. */
  lesson?: string;
  when: Cue;
  /** {command} stands for its key. */
  say: string;
}

const TIPS = readAsset<Tip[]>('lessons', 'tips.json');
/** The actions between one tip and the next. */
const PAUSE = 4;
/** A tip must not push these out of the log. */
const NEWS: readonly string[] = ['attack', 'floor', 'story', 'ended'];

export class Tips {
  /** Stored only when the run is left, so that no move waits for the disk. */
  private readonly shown: string[] = [];
  private lastAt = -Infinity;
  /** Set by each key or click. A long walk is one press, and gets one tip. */
  isDue = true;

  constructor(private readonly play: Play) {}

  offer(): void {
    const { play, shown } = this;
    const { run } = play;
    const { settings } = play.app;
    const { actions } = run.chronicle;
    if (!settings.hints || !this.isDue || actions - this.lastAt < PAUSE) return;
    if (run.view.events.some(({ type }) => NEWS.includes(type))) return;
    const tip = TIPS.find(
      ({ id, games, lesson, when }) =>
        games.includes(run.setup.game) &&
        !shown.includes(id) &&
        !settings.hintsSeen.includes(id) &&
        !(lesson && isPassed(settings, { id: lesson })) &&
        holds(when, run, run.view.events),
    );
    if (!tip) return;
    shown.push(tip.id);
    [this.lastAt, this.isDue] = [actions, false];
    const key = (whole: string, name: string): string =>
      isCommand(name) ? `[${play.hint(name, '').label}]` : whole;
    play.note(`Tip: ${tip.say.replace(/\{(\w+)\}/g, key)}`);
  }

  store(): void {
    const { app } = this.play;
    if (this.shown.length > 0)
      app.set('hintsSeen', [...app.settings.hintsSeen, ...this.shown.splice(0)]);
  }
}
