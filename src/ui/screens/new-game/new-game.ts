import { readAsset } from '../../../content/assets';
import { type Content, inheritedTraits, type OptionDef } from '../../../engine/defs/content';
import { gameContent, gameFacts } from '../../../run/setup/games';
import { MAX_SEED_LENGTH } from '../../../run/run';
import type { Choices } from '../../../storage/settings-schema';
import type { App, Screen } from '../../app';
import { completeRequest } from '../../runs/run-request';
import { startRun } from '../../runs/start-run';
import type { Canvas, Rect } from '../../terminal/canvas';
import type { KeyEvent, MouseEvent } from '../../terminal/input';
import { type Span, wrapSpans } from '../../terminal/text';
import { attempt } from '../../widgets/dialog';
import { commandHint, keyHint } from '../../widgets/hint-row';
import { cycled, Menu } from '../../widgets/menu';
import { drawFrame } from '../../widgets/panel';
import { drawParagraphs } from '../../widgets/paragraphs';
import { traitText } from '../../words/describe';
import { HelpScreen } from '../help/help';
import { inlineSpans } from '../help/rules-page';
import { mapSwitchRow, onOff, type SettingRow } from '../settings/map-switches';
import { initialChoices, ownOptions, presetOf, stepped } from './choices';
import { creatureTableHeight, drawCreatureTable } from './creature-table';
import { PuzzlePicker } from './puzzle-picker';

interface Row extends SettingRow {
  /** Offered each key first; returns whether it took it. */
  type?(key: string): boolean;
}

type Tips = Partial<Record<string, { tip: string; firstPreset?: string }>>;

const WIDTH = 80;
const EXPLANATION_ROWS = 7;
const MENU_WIDTH = 38;
const SEED_SHOWN = 16;

/** A game's options. Enter begins the run from any row. */
export class NewGameScreen implements Screen {
  readonly typeAhead = true;
  private readonly content: Content;
  private readonly menu: Menu<Row>;
  private readonly choices: Choices;
  private readonly puzzles: PuzzlePicker;
  private readonly tip: string;
  private seed = '';
  /** The option whose digits are being typed. The first digit replaces the old number. */
  private typing?: string;

  constructor(
    private readonly app: App,
    private readonly game: string,
  ) {
    this.content = gameContent(game);
    const { tip = '', firstPreset } = readAsset<Tips>('help', 'tips.json')[game] ?? {};
    this.tip = tip;
    this.choices = initialChoices(this.content, app.settings.lastChoices[game], firstPreset);
    this.puzzles = new PuzzlePicker(game, this.content);
    this.menu = new Menu(app, () => this.rows());
  }

  draw(canvas: Canvas): void {
    const { app, content } = this;
    const hints = [
      keyHint('enter', 'begin'),
      { label: 'arrows', text: 'change' },
      commandHint(app, 'help', 'rules'),
      keyHint('escape', 'back'),
    ];
    const tip = [
      { text: 'Tip: ', style: app.theme.title },
      ...inlineSpans(app, this.tip, 'standard'),
    ];
    const tipLines = this.tip ? wrapSpans(tip, WIDTH - 8) : [];
    const creature = ownOptions(content).find(([, def]) => def.type === 'creature')?.[0];
    const tableHeight = creature ? creatureTableHeight(content) : 0;
    const height =
      Math.max(EXPLANATION_ROWS, this.rows().length) + tableHeight + tipLines.length + 6;
    const inside = drawFrame(app, canvas, `New game: ${content.name}`, hints, WIDTH, height);
    const tipTop = inside.y + inside.height - tipLines.length;
    tipLines.forEach((line, row) => canvas.spans(inside.x + 2, tipTop + row, line));

    const top: Rect = { ...inside, y: inside.y + 1, height: tipTop - tableHeight - inside.y - 2 };
    this.menu.draw(canvas, { ...top, width: MENU_WIDTH });
    const beside = { ...top, x: top.x + MENU_WIDTH + 2, width: top.width - MENU_WIDTH - 2 };
    drawParagraphs(canvas, beside, this.explanation());
    if (!creature) return;
    const table = {
      ...inside,
      x: inside.x + 2,
      width: inside.width - 2,
      y: top.y + top.height,
      height: tableHeight,
    };
    const change = (kind: string): void => void (this.choices[creature] = kind);
    drawCreatureTable(canvas, table, app.theme, content, {
      kind: String(this.puzzles.chosen?.options?.[creature] ?? this.choices[creature]),
      change,
    });
  }

  key(event: KeyEvent): void {
    const { app } = this;
    if (this.menu.selected?.type?.(event.key)) return;
    this.typing = undefined;
    const command = app.keys.command(event.key);
    if (event.key === 'enter') this.begin();
    else if (event.key === 'escape' || command === 'quit') app.pop();
    else if (command === 'help') app.push(HelpScreen.forGame(app, this.game));
    else this.menu.key(event);
  }

  paste(text: string): void {
    for (const character of text) this.menu.selected?.type?.(character);
  }

  mouse(event: MouseEvent): void {
    this.menu.mouse(event);
  }

  private begin(): void {
    const { app, game, choices } = this;
    const wanted = {
      game,
      options: choices,
      seed: this.seed.trim() || undefined,
      ...this.puzzles.chosen,
    };
    attempt(app, 'Cannot begin', () => {
      startRun(app, completeRequest(wanted, app.settings));
      app.set('lastChoices', { ...app.settings.lastChoices, [game]: choices });
    });
  }

  private explanation(): Span[] {
    const { theme } = this.app;
    const paragraphs = (this.menu.selected?.about ?? '').split('\n');
    return paragraphs.map((text, index) => ({ text, style: index === 0 ? theme.text : theme.dim }));
  }

  private rows(): Row[] {
    const { app, content } = this;
    const switches = gameFacts(this.game).hasMap ? (['night', 'obstacles'] as const) : [];
    const generated = [
      ...(content.presets ? [this.presetRow(content.presets)] : []),
      ...ownOptions(content).map(([name, def]) => this.optionRow(name, def)),
      ...switches.map((name) => mapSwitchRow(app, name, content)),
    ];
    // A puzzle settles these. They stay, greyed out, so that no row moves.
    const settled = generated.map(({ label }) => ({
      label,
      detail: ' ',
      about: '',
      style: app.theme.dim,
    }));
    const rows = [
      ...(this.puzzles.chosen ? settled : generated),
      ...this.puzzles.rows(),
      this.seedRow(),
    ];
    return rows.map((row) => ({ detailStyle: app.theme.accent, ...row }));
  }

  private presetRow(presets: NonNullable<Content['presets']>): Row {
    const current = presetOf(this.content, this.choices) ?? 'custom';
    const names = Object.keys(presets);
    return {
      label: 'Difficulty',
      detail: current,
      about: `${this.content.tagline}\nChoose ${names.join(', ')}, or set the numbers yourself.`,
      adjust: (step) => Object.assign(this.choices, presets[cycled(names, current, step)]),
    };
  }

  private optionRow(name: string, def: OptionDef): Row {
    const { content, choices } = this;
    const value = choices[name];
    const row: Row = {
      label: def.label,
      detail: typeof value === 'boolean' ? onOff(value) : String(value),
      about: def.description,
      adjust: (step) => (choices[name] = stepped(content, def, value, step)),
    };
    if (def.type === 'creature') return { ...row, about: this.describeCreature(String(value)) };
    if (def.type !== 'number') return row;
    const about = `${def.description}\nFrom ${def.min} to ${def.max}. Type a number, or step with the arrows.`;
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

  private seedRow(): Row {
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
