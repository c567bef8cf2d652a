import { readAsset } from '../../../content/assets';
import { required } from '../../../core/required';
import type { Content } from '../../../engine/defs/content';
import { freshSeed } from '../../../presenter/runs/options';
import { listOf } from '../../../presenter/words/names';
import { gameContent, GAMES_WITH_MAPS } from '../../../run/setup/games';
import type { App } from '../../kit/app';
import type { RunControls } from '../../kit/routes';
import { attempt, Dialog } from '../../kit/widgets/dialog';
import type { MenuItem } from '../../kit/widgets/menu';

export interface SettingRow extends MenuItem {
  about?: string;
  reset?(): void;
}

export const onOff = (on: boolean): string => (on ? 'on' : 'off');

type MapSwitch = 'night' | 'obstacles';

type Words = Record<'label' | 'about', string>;
const WORDS = readAsset<Record<string, Words>>('words', 'settings.json');

export const settingWords = (name: string): Words => required(WORDS[name], name);

const defaultIn = (content: Content, name: MapSwitch): boolean =>
  content.options[name]?.default === true;

function describeDefaults(name: MapSwitch): string {
  const games = GAMES_WITH_MAPS.map((game) => gameContent(game));
  const lists = [true, false].flatMap((on) => {
    const names = games.filter((game) => defaultIn(game, name) === on).map((game) => game.name);
    return names.length > 0 ? [`${onOff(on)} in ${listOf(names)}`] : [];
  });
  return `One switch for all games. By default it is ${lists.join('; ')}.`;
}

/** Asks whether to start again on a new map with one option changed. */
export function offerRestart(app: App, controls: RunControls, name: string, value: boolean): void {
  const { setup, content, nightMode, view } = controls.run;
  const label = content.options[name]?.label;
  if (!label || setup.options[name] === value || view.status !== 'playing') return;
  if (setup.board && name === 'obstacles') return;
  const options = { ...setup.options, night: nightMode, [name]: value };
  const restart = (): void => controls.restart({ ...setup, seed: freshSeed(), options, content });
  app.push(
    new Dialog(app, {
      title: `${label}: ${onOff(value)}`,
      text: 'This applies from the next run. Restart now, on a new map?',
      confirm: { label: 'restart now', action: () => attempt(app, 'Cannot restart', restart) },
      cancelLabel: 'keep playing',
    }),
  );
}

/** The row for Night mode or Obstacles. Untouched, it shows the default of the game `content`. */
export function mapSwitchRow(
  app: App,
  name: MapSwitch,
  content: Content,
  controls?: RunControls,
): SettingRow {
  const stored = app.settings[name];
  const value = stored ?? defaultIn(content, name);
  const inRun =
    controls &&
    (name === 'night' ? controls.run.nightMode : controls.run.setup.options[name] === true);
  // A flag, or a run begun earlier, may differ from the setting. A press flips what is in force.
  const inForce = name === 'night' || stored === undefined ? (inRun ?? value) : value;
  const differs = inRun !== undefined && inRun !== value;

  function change(setting: boolean | undefined): void {
    app.set(name, setting);
    const wanted = setting ?? defaultIn(content, name);
    if (!controls || wanted === inRun) return;
    if (name === 'night') controls.setNight(wanted);
    else offerRestart(app, controls, name, wanted);
  }

  return {
    label: settingWords(name).label,
    detail:
      (stored === undefined ? `game default (${onOff(value)})` : onOff(stored)) +
      (differs ? `, but ${onOff(inRun)} in this run` : ''),
    about: `${settingWords(name).about}\n${describeDefaults(name)}`,
    adjust: () => change(!inForce),
    reset: () => change(undefined),
  };
}
