import {
  type Command,
  COMMAND_NAMES,
  COMMANDS,
  isCommand,
  type KeyLayout,
  LAYOUTS,
} from './commands';
import { isBindable, keyLabel, normaliseKey } from './key-names';

/** The player's own keys for a command. They replace its default keys, but not its fixed ones. */
export type Bindings = Record<string, string[]>;

export const layoutsOf = (command: Command): KeyLayout[] =>
  LAYOUTS.filter((layout) => COMMANDS[command].keys[layout]);

/** Which key does what. Hints and help ask it for labels, so they always show the real keys. */
export class Keymap {
  /** What was wrong with the bindings, in sentences. The rest of them still apply. */
  readonly problems: string[] = [];
  /** Both are keyed by the layout, a space, and then the key or the command. */
  private readonly commandByKey = new Map<string, Command>();
  private readonly keysByCommand = new Map<string, string[]>();
  private readonly own = new Map<Command, string[]>();

  constructor(
    private readonly bindings: Bindings = {},
    private readonly ascii = false,
    keypadDiagonals = false,
  ) {
    for (const command of COMMAND_NAMES) this.claim(command, COMMANDS[command].fixed ?? []);
    for (const [name, keys] of Object.entries(bindings)) this.bind(name, keys.map(normaliseKey));
    for (const command of keypadDiagonals ? COMMAND_NAMES : []) {
      const { keypad } = COMMANDS[command];
      if (keypad) this.claim(command, [keypad]);
    }
    for (const command of COMMAND_NAMES.filter((name) => !this.own.has(name))) {
      for (const layout of layoutsOf(command)) {
        this.claim(command, COMMANDS[command].keys[layout] ?? [], [layout]);
      }
    }
    for (const command of this.unbound()) {
      this.problems.push(`No key is left for "${COMMANDS[command].label}".`);
    }
  }

  command(key: string, layout: KeyLayout = 'standard'): Command | undefined {
    return this.commandByKey.get(`${layout} ${normaliseKey(key)}`);
  }

  isBound(key: string): boolean {
    return LAYOUTS.some((layout) => this.command(key, layout));
  }

  /** Every key that gives the command, the most natural first. */
  keysOf(command: Command, layout: KeyLayout = 'standard'): readonly string[] {
    return this.keysByCommand.get(`${layout} ${command}`) ?? [];
  }

  /** The command's first key as the player reads it, or '' if this layout lacks the command. */
  label(command: Command, layout: KeyLayout = 'standard'): string {
    return this.allLabels(command, layout)[0] ?? '';
  }

  allLabels(command: Command, layout: KeyLayout = 'standard'): readonly string[] {
    return this.keysOf(command, layout).map((key) => keyLabel(key, this.ascii));
  }

  /** The other commands that have this key, in any game where `command` is used. */
  conflicts(command: Command, key: string): Command[] {
    const holders = layoutsOf(command).map((layout) => this.command(key, layout));
    return COMMAND_NAMES.filter((other) => other !== command && holders.includes(other));
  }

  /** The commands that have no key in some game. */
  unbound(): Command[] {
    return COMMAND_NAMES.filter(
      (command) =>
        !COMMANDS[command].spare &&
        layoutsOf(command).some((layout) => this.keysOf(command, layout).length === 0),
    );
  }

  /** The bindings after giving `key` to `command`, and taking it from whatever has it. */
  rebound(command: Command, key: string): Bindings {
    const bindings = { ...this.bindings, [command]: [normaliseKey(key)] };
    for (const other of this.conflicts(command, key)) {
      const kept = this.own.get(other)?.filter((own) => own !== normaliseKey(key));
      if (kept?.length) bindings[other] = kept;
      else delete bindings[other];
    }
    return bindings;
  }

  private claim(command: Command, keys: readonly string[], layouts = layoutsOf(command)): void {
    for (const layout of layouts) {
      for (const key of keys) {
        if (this.command(key, layout)) continue;
        this.commandByKey.set(`${layout} ${key}`, command);
        this.keysByCommand.set(`${layout} ${command}`, [...this.keysOf(command, layout), key]);
      }
    }
  }

  private bind(name: string, keys: string[]): void {
    if (!isCommand(name)) {
      this.problems.push(`There is no command "${name}" to give a key to.`);
      return;
    }
    const usable = keys.filter((key) => {
      const [holder] = this.conflicts(name, key);
      const fault = !isBindable(key)
        ? 'it is not a key that can be bound'
        : holder && `it is the key for "${COMMANDS[holder].label}"`;
      if (fault) this.problems.push(`"${name}" cannot have "${key}": ${fault}.`);
      return !fault;
    });
    if (usable.length > 0) this.own.set(name, usable);
    this.claim(name, usable);
  }
}
