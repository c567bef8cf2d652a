import { readAsset } from '../../../content/assets';
import type { BoardFile } from '../../../content/board/file';
import { cycled } from '../../../core/cycled';
import { type Content, inheritedTraits, type OptionDef } from '../../../engine/defs/content';
import {
  completeRequest,
  initialChoices,
  modeText,
  offeredContent,
  ordealText,
  ownOptions,
  presetOf,
  ROW_WORDS,
  stepped,
} from '../../../presenter/runs/options';
import { type Span, wrapSpans } from '../../../presenter/text';
import { traitText } from '../../../presenter/words';
import { capitalised } from '../../../presenter/words/phrases';
import { MAX_SEED_LENGTH, type RunRequest } from '../../../run/run';
import { loadPuzzle, type Puzzle, puzzlesOf } from '../../../run/setup/boards';
import { gameFacts } from '../../../run/setup/games';
import type { Choices } from '../../../storage';
import type { App, Screen } from '../../kit/app';
import { BLANK_ROW, paragraphs, type Row as TextRow } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import { attempt } from '../../kit/widgets/dialog';
import { type Element, group, type Place, type Size, text } from '../../kit/widgets/elements';
import { commandHint, type Hint, hintRow, keyHint } from '../../kit/widgets/hint-row';
import { Menu } from '../../kit/widgets/menu';
import { centred, panel } from '../../kit/widgets/panel';
import { inlineSpans } from '../help/markdown';
import { mapSwitchRow, onOff, type SettingRow } from '../settings/map-switches';
import { creatureTable } from './creature-table';
import { previewPane } from './preview';

interface OptionRow extends SettingRow {
  /** Gets each key before the menu does. Returns whether it used the key. */
  type?(key: string): boolean;
}

type Tips = Partial<Record<string, { tip: string }>>;

const WIDTH = 80;
const EXPLANATION_ROWS = 8;
const MIN_PREVIEW_ROWS = 7;
const MAX_PREVIEW_ROWS = 20;
const MENU_WIDTH = 38;
const SEED_SHOWN = 16;

/** A game's options. Enter begins the run from any row. */
export class NewGameScreen implements Screen {
  readonly typeAhead = true;
  private readonly content: Content;
  private readonly menu: Menu<OptionRow>;
  private readonly choices: Choices;
  private readonly puzzles: (Puzzle & BoardFile)[];
  /** The chosen one, which sets the board and the options in place of the other choices. */
  private puzzle?: Puzzle & BoardFile;
  private readonly tip: string;
  private seed = '';
  /** The option whose digits are being typed. The first digit replaces the old number. */
  private typing?: string;

  constructor(
    private readonly app: App,
    private readonly game: string,
  ) {
    this.content = offeredContent(game);
    this.tip = readAsset<Tips>('help', 'tips.json')[game]?.tip ?? '';
    this.choices = initialChoices(this.content, app.settings.lastChoices[game]);
    this.puzzles = puzzlesOf(game).map((it) => ({ ...it, ...loadPuzzle(it, game, this.content) }));
    this.menu = new Menu(app, () => this.rows());
  }

  /** The options, over a picture of the game where the terminal has room for one. */
  build(root: Element): void {
    const { app, game } = this;
    let below: TextRow[] = [];
    let previewRows = 0;
    let margin = 1;
    const size = (room: Size): Size => {
      below = [...this.creatureRows(), ...this.tipRows()];
      const height = Math.max(EXPLANATION_ROWS, this.rows().length) + below.length + 4;
      margin = height > room.height ? 0 : 1;
      const spare = gameFacts(game).hasMap ? room.height - height : 0;
      previewRows = spare >= MIN_PREVIEW_ROWS ? Math.min(MAX_PREVIEW_ROWS, spare) : 0;
      return { width: WIDTH, height: height + previewRows };
    };
    const area = group(root, centred(size));
    hintRow(app, area);
    const box = panel(app, area, () => ({ bottom: previewRows + 1 }), {
      title: () => `New game: ${this.content.name}`,
    });
    const preview: Place = () => previewRows > 0 && { bottom: 1, height: previewRows + 1 };
    previewPane(app, area, preview, (seed) => this.request(seed));
    const top = group(box, () => ({ top: margin, bottom: below.length }));
    this.menu.mount(top, { width: MENU_WIDTH });
    text(top, { left: MENU_WIDTH + 2 }, ({ width }) => paragraphs(this.explanation(), width));
    const foot: Place = () => ({ left: 2, bottom: 0, height: below.length });
    text(box, foot, () => below);
  }

  hints(): Hint[] {
    return [
      keyHint('enter', 'begin'),
      { label: 'arrows', text: 'change' },
      commandHint(this.app, 'help', 'rules'),
      keyHint('escape', 'back'),
    ];
  }

  key(event: KeyEvent): void {
    const { app } = this;
    if (this.menu.selected?.type?.(event.key)) return;
    this.typing = undefined;
    const command = app.keys.command(event.key);
    if (event.key === 'enter') this.begin();
    else if (app.isBack(event.key)) app.pop();
    else if (command === 'help') app.go.help(this.game);
    else this.menu.key(event);
  }

  paste(text: string): void {
    for (const character of text) this.menu.selected?.type?.(character);
  }

  private request(seed: string | undefined): RunRequest {
    const { board, options = this.choices } = this.puzzle ?? {};
    return completeRequest({ game: this.game, seed, board, options }, this.app.settings);
  }

  private begin(): void {
    const { app, game, choices } = this;
    attempt(app, 'Cannot begin', () => {
      app.go.startRun(this.request(this.seed.trim() || undefined));
      app.set('lastChoices', { ...app.settings.lastChoices, [game]: choices });
    });
  }

  private creatureRows(): TextRow[] {
    const { app, content } = this;
    const option = ownOptions(content).find(([, def]) => def.type === 'creature')?.[0];
    if (!option) return [];
    const creatureRows = creatureTable(app.theme, content, {
      kind: String(this.puzzle?.options[option] ?? this.choices[option]),
      change: (kind) => (this.choices[option] = kind),
    });
    return [BLANK_ROW, ...creatureRows];
  }

  private tipRows(): TextRow[] {
    const { app, tip } = this;
    const words = [{ text: 'Tip: ', style: app.theme.title }, ...inlineSpans(app, tip, 'standard')];
    return tip ? [BLANK_ROW, ...wrapSpans(words, WIDTH - 8).map((left) => ({ left }))] : [];
  }

  private explanation(): Span[] {
    const { theme } = this.app;
    const texts = (this.menu.selected?.about ?? '').split('\n');
    return texts.map((text, index) => ({ text, style: index === 0 ? theme.text : theme.dim }));
  }

  private rows(): OptionRow[] {
    const { app, content } = this;
    const switches = gameFacts(this.game).hasMap ? (['night', 'obstacles'] as const) : [];
    const generated = [
      ...(content.presets ? [this.presetRow(content.presets)] : []),
      ...ownOptions(content).map(([name, def]) => this.optionRow(name, def)),
      ...switches.map((name) => mapSwitchRow(app, name, content)),
    ];
    // A puzzle fixes these options. Their rows stay, greyed out, so that no other row moves.
    const disabled = generated.map(({ label }) => ({
      label,
      detail: ' ',
      about: '',
      style: app.theme.dim,
    }));
    const rows = [
      ...(this.puzzle ? disabled : generated),
      ...(this.puzzles.length > 0 ? [this.puzzleRow()] : []),
      this.seedRow(),
    ];
    return rows.map((row) => ({ detailStyle: app.theme.accent, ...row }));
  }

  private puzzleRow(): OptionRow {
    const { puzzles, puzzle } = this;
    const titles = puzzles.map(({ title }) => title).join(', ');
    return {
      label: 'Board',
      detail: puzzle?.title ?? 'random',
      about: puzzle?.about ?? `A new board every time, or a puzzle.\nPuzzles: ${titles}.`,
      adjust: (step) => (this.puzzle = cycled([undefined, ...puzzles], puzzle, step)),
    };
  }

  private presetRow(presets: NonNullable<Content['presets']>): OptionRow {
    const current = presetOf(this.content, this.choices) ?? ROW_WORDS.noPreset;
    const names = Object.keys(presets);
    return {
      label: ROW_WORDS.presets,
      detail: current,
      about: `${this.content.tagline}\nChoose ${names.join(', ')}, or set the numbers yourself.`,
      adjust: (step) => Object.assign(this.choices, presets[cycled(names, current, step)]),
    };
  }

  private optionRow(name: string, def: OptionDef): OptionRow {
    const { content, choices } = this;
    const value = choices[name];
    const { mode } = gameFacts(this.game);
    if (name === mode?.option) {
      return {
        label: ROW_WORDS.mode,
        detail: modeText(mode, value),
        about: `${capitalised(mode.name)}: ${mode.about}\nIt has high scores of its own.`,
        adjust: () => (choices[name] = value ? 0 : mode.offered),
      };
    }
    const row: OptionRow = {
      label: def.label,
      detail: typeof value === 'boolean' ? onOff(value) : String(value),
      about: def.description,
      adjust: (step) => (choices[name] = stepped(content, def, value, step)),
    };
    if (def.type === 'creature') return { ...row, about: this.describeCreature(String(value)) };
    if (def.type !== 'number') return row;
    const rule = name === 'ordeal' ? ordealText(content, Number(value)) : undefined;
    const about = `${rule ?? def.description}\nFrom ${def.min} to ${def.max}. Type a number, or step with the arrows.`;
    return { ...row, about, type: (key) => this.typeDigit(name, key, def.max) };
  }

  private describeCreature(kind: string): string {
    const { content } = this;
    const traits = inheritedTraits(content, kind).map((trait) => traitText(content, trait));
    const { description, ability } = content.creatures[kind] ?? {};
    const power = ability
      ? [`${ability.name}, every ${ability.cooldown} turns: ${ability.description}`]
      : [];
    return [description, ...power, ...traits].join('\n');
  }

  private typeDigit(name: string, key: string, max: number): boolean {
    const old = String(this.choices[name]);
    if (key !== 'backspace' && !/^\d$/.test(key)) return false;
    const digits = key === 'backspace' ? old.slice(0, -1) : (this.typing === name ? old : '') + key;
    if (digits.length <= String(max).length) this.choices[name] = Number(digits);
    this.typing = name;
    return true;
  }

  private seedRow(): OptionRow {
    const typed = [...this.seed];
    return {
      label: 'Seed',
      detail:
        typed.length > SEED_SHOWN ? `…${typed.slice(-SEED_SHOWN).join('')}` : this.seed || 'random',
      about: 'Type any text. The same seed and options always give the same run.',
      // Selectable, though only typing changes it.
      choose: () => undefined,
      type: (key) => {
        const character = key === 'space' ? ' ' : key;
        if (key === 'backspace') this.seed = typed.slice(0, -1).join('');
        else if ([...character].length > 1) return false;
        else if (this.seed.length + character.length <= MAX_SEED_LENGTH) this.seed += character;
        return true;
      },
    };
  }
}
