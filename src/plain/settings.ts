import type { OptionValue } from '../engine/defs/content';
import { SHARED_OPTIONS, type SharedOption } from '../presenter/runs/options';
import { GAME_IDS, gameContent } from '../run/setup/games';
import type { SettingsStore } from '../storage';
import type { MenuAction, Prompter } from './prompter';

export const valueText = (value: OptionValue | undefined): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);

function settingRow(prompter: Prompter, store: SettingsStore, name: SharedOption): MenuAction[] {
  const def = GAME_IDS.map((game) => gameContent(game).options[name]).find(Boolean);
  if (!def) return [];
  const text = (value?: boolean): string =>
    value === undefined ? 'game default' : valueText(value);
  const values = [true, false, ...(name === 'reveal' ? [] : [undefined])];
  const choose = async (): Promise<void> => {
    prompter.say(def.description);
    const entries = values.map((value) => ({ value, names: [text(value)] }));
    const chosen = await prompter.menu(`${def.label}?`, entries);
    if (chosen) store.set(name, chosen.value);
    if (store.saveProblem) prompter.say(store.saveProblem);
  };
  return [{ names: [def.label], about: text(store.values[name]), choose }];
}

export async function changeSettings(prompter: Prompter, store: SettingsStore): Promise<void> {
  for (;;) {
    const rows = SHARED_OPTIONS.flatMap((name) => settingRow(prompter, store, name));
    const row = await prompter.menu('Enter to go back, or change what?', rows);
    if (!row) return;
    await row.choose();
  }
}
