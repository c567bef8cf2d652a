import type Screen from 'blessed/lib/widgets/screen';
import { openTerminal } from '../../../platform';
import type { Capabilities, TerminalDevice } from '../../../platform/terminal';
import type { Canvas } from './canvas';
import { Display } from './display';
import { createTokeniser, type InputEvent } from './input';
import { KeyTiming } from './key-timing';
import { SlowLineThrottle } from './slow-line';

export interface TerminalListener {
  input(burst: InputEvent[]): void;
  /** The screen is blank: after a resize, or on coming back from Ctrl-Z. */
  blanked(): void;
  /** The program is about to end, for whatever reason. This is the last chance to save. */
  exiting(): void;
}

const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1000l\x1b[?1006l';
/** Pastes are marked, and the keypad types its digits: in application mode, PuTTY's Num Lock is F1. */
const KEYBOARD_ON = '\x1b[?2004h\x1b[?1l\x1b>';
const KEYBOARD_OFF = '\x1b[?2004l';

/** The platform's terminal, with its bytes read as input events and a blessed screen drawn on it. */
export class Terminal {
  readonly capabilities: Capabilities;
  private readonly device: TerminalDevice;
  private readonly display: Display;
  private readonly timing = new KeyTiming();
  private readonly throttle: SlowLineThrottle;
  private listener?: TerminalListener;
  private mouse = false;

  constructor() {
    const device = (this.device = openTerminal({
      data: (bytes) => read(bytes),
      cleared: () => this.redrawAll(),
      leaving: () => this.unsetModes(),
      exiting: () => this.listener?.exiting(),
    }));
    const read = createTokeniser((burst) => this.receive(burst), {
      timing: this.timing,
      onStatusReport: () => this.throttle.statusReported(),
      isLinuxConsole: device.isLinuxConsole,
    });
    this.capabilities = { ...device.capabilities };
    this.throttle = new SlowLineThrottle(device);
    this.display = new Display(device.size(), this.capabilities.glyphs, (text) =>
      device.write(text),
    );
    device.write(KEYBOARD_ON);
  }

  get screen(): Screen {
    return this.display.screen;
  }

  get canvas(): Canvas {
    return this.display.canvas;
  }

  listen(listener: TerminalListener): void {
    this.listener = listener;
  }

  render(): void {
    if (!this.device.isOpen) return;
    this.timing.frameSent();
    this.throttle.send(() => this.screen.render());
  }

  setMouse(on: boolean): void {
    if (on !== this.mouse) this.device.write(on ? MOUSE_ON : MOUSE_OFF);
    this.mouse = on;
  }

  /** Keeps to ASCII, whatever the locale says. */
  setAscii(on: boolean): void {
    this.capabilities.glyphs = on ? 'ascii' : this.device.capabilities.glyphs;
    this.display.glyphs = this.capabilities.glyphs;
    // A terminal that drew signs two columns wide has left stray figures all over the screen.
    this.display.reset(this.device.size());
  }

  copy(text: string): void {
    this.device.copy?.(text);
  }

  /** Restores the terminal, prints `farewell` on it and ends the program. */
  quit(farewell?: string): void {
    this.device.quit(farewell);
  }

  private receive(arrived: InputEvent[]): void {
    const burst = this.throttle.dropExcessRepeats(arrived);
    if (burst.length === 0) return;
    const keys = burst.map((event) => (event.type === 'key' ? event.key : ''));
    const at = keys.findIndex((key) => key === 'ctrl+c' || key === 'ctrl+z');
    if (at !== 0) this.listener?.input(at < 0 ? burst : burst.slice(0, at));
    if (keys[at] === 'ctrl+c') this.device.interrupt?.();
    else if (keys[at] === 'ctrl+z') this.device.suspend?.();
    else if (keys.includes('ctrl+l')) this.redrawAll();
  }

  /** Sets every mode again too, since a shell may have had the terminal. */
  private redrawAll(): void {
    if (!this.device.isOpen) return;
    this.display.reset(this.device.size());
    this.device.write(KEYBOARD_ON + (this.mouse ? MOUSE_ON : ''));
    this.listener?.blanked();
  }

  private unsetModes(): void {
    this.device.write((this.mouse ? MOUSE_OFF : '') + KEYBOARD_OFF);
    this.display.leave();
    this.throttle.discardPendingReports();
  }
}
