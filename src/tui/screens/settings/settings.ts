import { cycled } from '../../../core/cycled';
import type { Content } from '../../../engine/defs/content';
import { gameContent, GAMES_WITH_MAPS } from '../../../run/setup/games';
import { DEFAULT_SETTINGS, THEME_NAMES } from '../../../storage';
import type { App, Screen } from '../../kit/app';
import type { RunControls } from '../../kit/routes';
import { paragraphs } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import { themesFor } from '../../kit/theme/theme';
import { type Element, type Place, text } from '../../kit/widgets/elements';
import { type Hint, keyHint } from '../../kit/widgets/hint-row';
import { Menu } from '../../kit/widgets/menu';
import { frame } from '../../kit/widgets/panel';
import { isResetKey, KeysScreen } from './keys';
import { mapSwitchRow, offerRestart, onOff, type SettingRow, settingWords } from './map-switches';
import { themeSample } from './theme-sample';

const SWITCHES = [
  'ascii',
  'largeSquares',
  'animation',
  'mouse',
  'hints',
  'keypadDiagonals',
] as const;
const THEME_LABEL = 'Theme';
const ABOUT_ROWS = 4;
const SAMPLE_ROWS = 3;

export class SettingsScreen implements Screen {
  private readonly menu: Menu<SettingRow>;
  private readonly controls?: RunControls;
  private readonly exits?: Pick<RunControls, 'quit' | 'giveUp'>;
  private readonly content: Content;

  /** Give `controls` during play. Otherwise "game default" shows the default of `game`. */
  constructor(
    private readonly app: App,
    controls?: RunControls,
    game?: string,
  ) {
    this.exits = controls;
    this.controls = controls?.run.facts.hasMap ? controls : undefined;
    const shown = GAMES_WITH_MAPS.find((id) => id === game) ?? GAMES_WITH_MAPS[0] ?? '';
    this.content = this.controls?.run.content ?? gameContent(shown);
    this.menu = new Menu(app, () => this.rows());
  }

  build(root: Element): void {
    const { app } = this;
    const box = frame(app, root, () => ({ width: 80, height: 28 }), { title: () => 'Settings' });
    const height = this.rows().length;
    this.menu.mount(box, { top: 1, height });
    text(box, { left: 2, right: 2, top: height + 2 }, ({ width }) => {
      const problem = { text: app.store.saveProblem ?? '', style: app.theme.warning };
      const about = { text: this.menu.selected?.about ?? '', style: app.theme.text };
      return paragraphs([problem, about], width);
    });
    // During play a small terminal has room for the sample only beside the theme's short description.
    const place: Place = (room) =>
      !app.store.saveProblem &&
      (!this.exits ||
        room.height > height + 2 + ABOUT_ROWS + SAMPLE_ROWS ||
        this.menu.selected?.label === THEME_LABEL) && {
        left: 2,
        bottom: 0,
        height: SAMPLE_ROWS,
      };
    text(box, place, () => themeSample(app.theme));
  }

  hints(): Hint[] {
    return [
      { label: 'arrows', text: 'choose' },
      keyHint('enter', 'change'),
      keyHint('r', 'reset'),
      keyHint('escape', 'back'),
    ];
  }

  key(event: KeyEvent): void {
    if (this.menu.key(event)) return;
    if (isResetKey(event.key)) this.menu.selected?.reset?.();
    else if (this.app.isBack(event.key)) this.app.pop();
  }

  private rows(): SettingRow[] {
    const { app, content, controls } = this;
    const rebound = Object.keys(app.settings.keys).length;
    const rows: SettingRow[] = [
      mapSwitchRow(app, 'night', content, controls),
      mapSwitchRow(app, 'obstacles', content, controls),
      this.switchRow('reveal'),
      ...(this.exits ? [] : [{ label: '' }]),
      this.themeRow(),
      ...SWITCHES.map((name) => this.switchRow(name)),
      {
        label: 'Keys',
        detail: rebound > 0 ? `${rebound} changed` : 'standard',
        about: 'Give any command a key of your own.',
        choose: () => app.push(new KeysScreen(app)),
        reset: () => app.set('keys', {}),
      },
    ];
    return [...rows, ...this.exitRows()].map((row) => ({ ...row, detailStyle: app.theme.accent }));
  }

  private exitRows(): SettingRow[] {
    const { app, exits } = this;
    if (!exits) return [];
    const saved = 'The run is saved, and goes on from this move.';
    const giveUp = (): void => {
      app.pop();
      exits.giveUp();
    };
    return [
      { label: '' },
      { label: 'Save and quit', about: saved, choose: () => exits.quit() },
      { label: 'Title screen', about: saved, choose: () => app.home() },
      { label: 'Give up this run', about: 'Ends it for good.', choose: giveUp },
    ];
  }

  private switchRow(name: 'reveal' | (typeof SWITCHES)[number]): SettingRow {
    const { app, controls } = this;
    const change = (value: boolean): void => {
      app.set(name, value);
      if (controls) offerRestart(app, controls, name, value);
    };
    return {
      ...settingWords(name),
      detail: onOff(app.settings[name]),
      adjust: () => change(!app.settings[name]),
      reset: () => {
        if (name === 'hints') app.set('hintsSeen', []);
        change(DEFAULT_SETTINGS[name]);
      },
    };
  }

  private themeRow(): SettingRow {
    const { app } = this;
    const setting = app.settings.theme;
    const choices = themesFor(app.capabilities);
    return {
      label: THEME_LABEL,
      detail: setting === app.theme.name ? app.theme.label : `automatic (${app.theme.label})`,
      about:
        choices.length < THEME_NAMES.length
          ? 'This terminal has too few colours for some themes.'
          : "Monochrome keeps your terminal's colours. The rest have a background.",
      adjust: (step) => app.set('theme', cycled(['auto', ...choices], setting, step)),
      reset: () => app.set('theme', DEFAULT_SETTINGS.theme),
    };
  }
}
