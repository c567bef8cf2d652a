/** Modes in which something else makes the moves, until any key stops it. */
import { createBot } from '../../../../bots/bots';
import type { Action } from '../../../../engine/actions';
import { confirmationFor } from '../../../../presenter/actions/confirmations';
import { type AutopilotOptions, hintAfterStop } from '../../../../presenter/actions/perform';
import type { Command } from '../../../../presenter/keys/commands';
import { stopLine } from '../../../../presenter/words';
import { type Autopilot, isStop, type Stop } from '../../../../run/auto/autopilot';
import type { KeyEvent } from '../../../kit/terminal/input-events';
import { REPEAT_GAP_MS } from '../../../kit/terminal/key-timing';
import { isRisky } from '../is-risky';
import { ROUTINE } from '../key-guard';
import type { Mode, Play } from '../play';

const STRIDE_MS = 25;
const BOT_PACE_MS = 220;
const BOT_CHOICE_MS = 1200;

/** Runs `step` at once and after each delay that it returns, until a key `stops` it. */
function drive(
  play: Play,
  hints: Mode['hints'],
  step: () => number,
  stops: (event: KeyEvent, command?: Command) => boolean,
): void {
  let cancel: (() => void) | undefined;
  let isRunning = true;
  play.setMode({
    hints,
    key(event, command) {
      if (stops(event, command)) play.setMode();
    },
    left() {
      isRunning = false;
      cancel?.();
    },
  });
  const tick = (): void => {
    const delay = step();
    if (isRunning) cancel = play.app.after(delay, tick);
  };
  tick();
}

/** `doing` is for the hint row: "exploring". */
export function startAutopilot(
  play: Play,
  pilot: Autopilot,
  doing: string,
  options: AutopilotOptions & { stopped?(stop: Stop): void } = {},
): void {
  const { press } = play.app.gate;
  // A risk, a chest, a brazier or the stairs are not for a key that is held or was typed blind.
  const wasBlind = Boolean(press && (press.held || press.queued || press.inText));
  if (wasBlind && pilot.acceptsRisk) return;
  let next = pilot.next();
  const question = options.asksFirst && !isStop(next) && confirmationFor(play.run, next);
  if (question && !question.onTheMap) return play.attempt(next as Action);
  let isBlind = wasBlind;
  const meant = next;
  const isLasting = (it: Action | Stop): boolean =>
    !isStop(it) && it !== meant && !ROUTINE.includes(it.type);
  const hints: Mode['hints'] = () => [{ label: 'any key', text: `stop ${doing}`, key: 'escape' }];
  const step = (): number => {
    let shown = 0;
    const isRash = wasBlind && !isStop(next) && next !== meant && isRisky(play.run, next);
    if (isRash || (isBlind && isLasting(next))) next = { stop: 'done' };
    while (!isStop(next)) {
      // Waiting out a turn is told once, and not for each of its actions.
      const isToldLater = pilot.waits === 'asked' && play.run.view.actionsLeft > 1;
      play.panes.log.waits = isToldLater ? 'untold' : (pilot.waits ?? 'untold');
      shown = play.act(next);
      play.panes.log.waits = undefined;
      // Asked now, so that the frame of the last step already says why it was the last.
      next = pilot.next();
      if (!pilot.isInstant) break;
    }
    // In that time a key that is still down repeats.
    if (isLasting(next)) return Math.max(shown, REPEAT_GAP_MS + STRIDE_MS);
    if (!isStop(next)) return Math.max(shown, play.app.settings.animation ? STRIDE_MS : 0);
    const line = stopLine(play.run.content, next);
    if (line)
      play.note(
        line.text + hintAfterStop(play.run, next, (it) => `[${play.hint(it, '').label}]`),
        line.tone,
      );
    play.setMode();
    options.stopped?.(next);
    return 0;
  };
  const stops = ({ held }: KeyEvent, command?: Command): boolean => {
    isBlind ||= held;
    // The key that set it going may still be down.
    return !held && !(command && command === options.again);
  };
  if (isStop(next)) drive(play, hints, step, stops);
  else play.guarded(next, () => drive(play, hints, step, stops));
}

export function watchBot(play: Play, name: string): void {
  const bot = createBot(name, play.run);
  const hints: Mode['hints'] = () => [
    { label: 'any key', text: `take over from the ${name} bot`, key: 'escape' },
  ];
  let hasBegun = false;
  const step = (): number => {
    const shown = hasBegun && play.isOnTop ? play.act(bot()) : BOT_PACE_MS;
    hasBegun = true;
    return shown + (play.run.view.choices.length > 0 ? BOT_CHOICE_MS : BOT_PACE_MS);
  };
  drive(play, hints, step, ({ held }) => {
    if (!held) play.note('You take over.');
    return !held;
  });
}
