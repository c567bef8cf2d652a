/** Modes in which something else makes the moves, until any key stops it. */
import { type Autopilot, isStop, type Stop } from '../../run/auto/autopilot';
import { mayCloseIn } from '../../run/auto/close-in';
import { bestTarget } from '../../run/auto/targets';
import type { Command } from '../keys/commands';
import { stopLine } from '../words';
import type { Mode, Play } from './play';

const STRIDE_MS = 25;
const BOT_PACE_MS = 220;
const BOT_CHOICE_MS = 1200;

/** Runs `step` at once and after each delay that it returns, until the mode is left. */
function drive(play: Play, hints: Mode['hints'], step: () => number, stopped?: () => void): void {
  let cancel: (() => void) | undefined;
  let isRunning = true;
  play.setMode({
    hints,
    key(event) {
      // The key that set it going may still be down.
      if (event.held) return;
      play.setMode();
      stopped?.();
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

/** The key that goes on from a stop, where there is one. */
function wayOn(play: Play, { stop }: Stop): string {
  const key = (command: Command): string => play.hint(command, '').label;
  if (stop === 'way-down') return ` ${key('interact')} goes there.`;
  const isFoeAhead = (stop === 'danger' || stop === 'barred') && mayCloseIn(play.run);
  return isFoeAhead && !bestTarget(play.run) ? ` ${key('attack')} closes in.` : '';
}

/** `doing` is for the hint row: "exploring". */
export function startAutopilot(play: Play, pilot: Autopilot, doing: string): void {
  let next = pilot.next();
  const hints: Mode['hints'] = () => [{ label: 'any key', text: `stop ${doing}`, key: 'escape' }];
  const step = (): number => {
    let shown = 0;
    while (!isStop(next)) {
      shown = play.act(next);
      // Asked now, so that the frame of the last step already says why it was the last.
      next = pilot.next();
      if (!pilot.isInstant) break;
    }
    if (!isStop(next)) return Math.max(shown, play.app.settings.animation ? STRIDE_MS : 0);
    const line = stopLine(play.run.content, next);
    if (line) play.note(line.text + wayOn(play, next), line.tone);
    play.setMode();
    return 0;
  };
  if (isStop(next)) drive(play, hints, step);
  else play.guarded(next, () => drive(play, hints, step));
}

export function watchBot(play: Play, name: string): void {
  const { createBot } = require('../../bots/bots') as typeof import('../../bots/bots');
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
  drive(play, hints, step, () => play.note('You take over.'));
}
