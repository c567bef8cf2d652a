/** Turns the events of an action into a few brief frames. A plain step has none. */
import { entry, kindDef, tileSymbol } from '../../../engine/defs/content';
import type { AttackEvent, GameEvent, Subject } from '../../../engine/events';
import { hurtsToTouch } from '../../../run/forecast';
import type { KnownRun } from '../../../run/run';
import type { App } from '../../kit/app';
import { blast, entrance, flight, type Frame } from '../../panes/map/effects';
import { pictureOf, signOf } from '../../../presenter/glyphs';
import type { MapOverlay } from '../../panes/map/map-pane';
import { bold, INVERSE, type Style } from '../../kit/terminal/style';
import type { Theme } from '../../kit/theme/theme';
import { kindName, signed } from '../../../presenter/words';

export type { Frame };

const BEAT_MS = 260;
const STRIDE_MS = 60;
/** However much happened, it is shown in this long. */
const LONGEST_MS = 1600;

function attackWord(event: AttackEvent, next: GameEvent | undefined): string {
  const { hit, working, mist, defender } = event;
  if (!hit) return 'miss';
  if (working?.change === 0) return 'no harm';
  // The working stops short of multipliers and perks.
  if (next?.type === 'health' && next.who.id === defender.id) return signed(next.change);
  if (working) return signed(working.change);
  if (next?.type === 'resolve') return `${signed(next.change)} Resolve`;
  return next?.type === 'fell' ? 'splat!' : mist ? 'mist!' : 'hit';
}

const bossesMet = new WeakMap<KnownRun, Set<number>>();

/** The bosses that are in sight for the first time since the run was opened. */
function newBosses(run: KnownRun): Subject[] {
  const met = bossesMet.get(run) ?? new Set();
  bossesMet.set(run, met);
  return run.view.entities.filter(
    ({ id, kind }) => entry(run.content.creatures, kind)?.boss && !met.has(id) && met.add(id),
  );
}

export function framesOf(run: KnownRun, theme: Theme): Frame[] {
  const { content, view } = run;
  const hueOf = (kind: string): string => kindDef(content, kind)?.hue ?? 'orange';
  const { events, player } = view;
  const frames: Frame[] = [];
  // The player stays where the latest event found them.
  let you: Subject | undefined;
  const harm = (who: Subject): Style => (who.id === player.id ? theme.bad : theme.good);
  const show = (cast: Subject[], word: string, style: Style, flash = false, ms = BEAT_MS): void => {
    const [at] = cast as [Subject];
    you = cast.find(({ id }) => id === player.id) ?? you;
    const actors = [...cast.filter(({ id }) => id !== player.id), ...(you ? [you] : [])];
    const label = { at, text: ` ${word} `, style: bold(style) | INVERSE };
    const tints = flash ? [{ at, tint: 'flash' as const }] : [];
    frames.push({ milliseconds: ms, overlay: { actors, tints, label } });
  };

  for (const [index, event] of events.entries()) {
    if (event.type === 'attack') {
      const { attacker, defender, hit, working } = event;
      const hurts = hit && (working?.change ?? -1) < 0;
      const word = attackWord(event, events[index + 1]);
      show([defender, attacker], word, hurts ? harm(defender) : theme.dim, hurts);
    } else if (event.type === 'stunned') {
      show([event.who], 'stunned', harm(event.who));
    } else if (event.type === 'lost-turn' && event.who.id === player.id) {
      show([event.who], 'turn lost', theme.warning);
    } else if (event.type === 'fizzled') {
      show([event.who], 'too wet', harm(event.who));
    } else if (event.type === 'contact') {
      const { who, with: other } = event;
      if (hurtsToTouch(content, who.kind) || hurtsToTouch(content, other.kind))
        frames.push({ milliseconds: BEAT_MS, overlay: { tints: [{ at: who, tint: 'flash' }] } });
      you = [who, other].find(({ id }) => id === player.id) ?? you;
    } else if (event.type === 'unleashed') {
      for (const frame of blast(theme, view.map, event.who, event.squares, hueOf(event.who.kind)))
        frames.push({ ...frame, overlay: { ...frame.overlay, actors: [event.who] } });
    } else if (event.type === 'caught' && event.blast) {
      const origin = event.squares[event.squares.length >> 1] ?? player;
      frames.push(...blast(theme, view.map, origin, event.squares, 'orange'));
    } else if (event.type === 'thrown' || event.type === 'kicked') {
      const tile = entry(content.tiles, tileSymbol(content, event.kind) ?? '');
      const text = tile ? pictureOf(tile, theme.glyphs) : signOf(content, event.kind, theme.glyphs);
      const isAlight =
        event.kind === content.rules.fuel?.torch && view.entities.some(({ lit }) => lit);
      frames.push(...flight(theme, event.path, text, hueOf(event.kind), isAlight));
    } else if (event.type === 'stage') {
      frames.push(...entrance(theme, event.who, 'enraged', hueOf(event.who.kind)));
    } else if (event.type === 'panic' || event.type === 'shoved') {
      const cry = event.type === 'panic' ? 'aaah!' : 'oof!';
      for (const square of event.path) {
        show([{ ...event.who, ...square }], cry, harm(event.who), false, STRIDE_MS);
      }
    }
  }
  const total = frames.reduce((sum, frame) => sum + frame.milliseconds, 0);
  for (const frame of frames) frame.milliseconds *= Math.min(1, LONGEST_MS / total);
  for (const boss of newBosses(run))
    frames.push(...entrance(theme, boss, kindName(content, boss.kind), hueOf(boss.kind)));
  return frames;
}

/** Plays frames on the app's timers. Once they are over, no timer is left running. */
export class Animator {
  private frames: Frame[] = [];
  private cancel?: () => void;

  constructor(private readonly app: App) {}

  get overlay(): MapOverlay | undefined {
    return this.frames[0]?.overlay;
  }

  play(frames: Frame[]): void {
    this.cancel?.();
    this.frames = frames;
    const [frame, ...rest] = frames;
    if (frame) this.cancel = this.app.after(frame.milliseconds, () => this.play(rest));
  }

  skip(): void {
    this.play([]);
  }
}
