import { type Command, COMMAND_NAMES, COMMANDS } from '../../../presenter/keys/commands';
import { isBindable, keyLabel, normaliseKey } from '../../../presenter/keys/key-names';
import { type Bindings, Keymap, layoutsOf } from '../../../presenter/keys/keymap';
import type { App, Screen } from '../../kit/app';
import type { KeyEvent } from '../../kit/terminal/input';
import { Dialog, notify } from '../../kit/widgets/dialog';
import type { Element } from '../../kit/widgets/elements';
import { type Hint, keyHint } from '../../kit/widgets/hint-row';
import { Menu, type MenuItem } from '../../kit/widgets/menu';
import { frame } from '../../kit/widgets/panel';

export const isResetKey = (key: string): boolean =>
  ['r', 'backspace', 'delete'].includes(normaliseKey(key));

const LAYOUT_NAMES = { standard: '', quest: 'Quest', arena: 'Arena' };
const REBINDABLE = COMMAND_NAMES.filter((command) => command !== 'settings');

const quotedLabels = (commands: Command[]): string =>
  commands.map((command) => `"${COMMANDS[command].label}"`).join(' and ');

/** "Tab  (Quest: a)": the keys in the first layout that has the command, then what others add. */
function describeKeys(keys: Keymap, command: Command): string {
  const [first, ...others] = layoutsOf(command);
  const usual = keys.allLabels(command, first);
  const extras = others.flatMap((layout) => {
    const extra = keys.allLabels(command, layout).filter((label) => !usual.includes(label));
    return extra.length > 0 ? [`${LAYOUT_NAMES[layout]}: ${extra.join(' ')}`] : [];
  });
  const notes =
    first === 'standard'
      ? extras
      : [first, ...others].map((layout) => layout && LAYOUT_NAMES[layout]);
  return usual.join(' ') + (notes.length > 0 ? `  (${notes.join(', ')})` : '');
}

/** Lists every command with its keys, and rebinds them. */
export class KeysScreen implements Screen {
  private readonly menu: Menu;
  /** The command whose new key is the next one pressed. */
  private waitingFor?: Command;

  constructor(private readonly app: App) {
    this.menu = new Menu(app, () => REBINDABLE.map((command) => this.row(command)));
  }

  build(root: Element): void {
    const size = { width: 80, height: REBINDABLE.length + 3 };
    const box = frame(this.app, root, () => size, { title: () => 'Keys' });
    this.menu.mount(box, {});
  }

  hints(): Hint[] {
    return this.waitingFor
      ? [keyHint('escape', 'cancel')]
      : [
          { label: 'arrows', text: 'choose' },
          keyHint('enter', 'rebind'),
          keyHint('r', 'reset'),
          keyHint('escape', 'back'),
        ];
  }

  key(event: KeyEvent): void {
    const command = this.waitingFor;
    this.waitingFor = undefined;
    if (event.key === 'escape') {
      if (!command) this.app.pop();
    } else if (command) {
      this.rebind(command, normaliseKey(event.key));
    } else if (!this.menu.key(event) && isResetKey(event.key)) {
      const others = { ...this.app.settings.keys };
      delete others[REBINDABLE[this.menu.index] ?? ''];
      this.applyIfAllBound(others, () => this.app.set('keys', others));
    }
  }

  private row(command: Command): MenuItem {
    const { theme, keys, settings } = this.app;
    return {
      label: COMMANDS[command].label,
      detail: command === this.waitingFor ? 'press the new key' : describeKeys(keys, command),
      detailStyle: settings.keys[command] ? theme.good : theme.accent,
      choose: () => (this.waitingFor = command),
    };
  }

  private rebind(command: Command, key: string): void {
    const { app } = this;
    const label = keyLabel(key, app.capabilities.glyphs === 'ascii');
    if (!isBindable(key)) return notify(app, 'Key in use', `${label} belongs to the terminal.`);
    const owner = COMMAND_NAMES.find((other) => COMMANDS[other].fixed?.includes(key));
    if (owner) return notify(app, 'Key in use', `${label} is always ${quotedLabels([owner])}.`);
    const conflicts = app.keys.conflicts(command, key);
    const bindings = app.keys.rebound(command, key);
    const save = (): void => app.set('keys', bindings);
    const text = `${label} is a key for ${quotedLabels(conflicts)}. Give it to ${quotedLabels([command])} instead?`;
    const ask = (): void =>
      app.push(
        new Dialog(app, { title: 'Key in use', text, confirm: { label: 'take it', action: save } }),
      );
    this.applyIfAllBound(bindings, conflicts.length > 0 ? ask : save);
  }

  /** No change may leave a command without any key. */
  private applyIfAllBound(bindings: Bindings, apply: () => void): void {
    const already = this.app.keys.unbound();
    const stranded = new Keymap(bindings).unbound().filter((command) => !already.includes(command));
    if (stranded.length === 0) return apply();
    notify(
      this.app,
      'Key in use',
      `That would leave ${quotedLabels(stranded)} without a key. Give it another one first.`,
    );
  }
}
