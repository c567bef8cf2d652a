import type { OptionValue } from '../engine/defs/content';
import { SHARED_OPTIONS, type SharedOption } from '../presenter/runs/run-request';
import { GAME_IDS, gameContent } from '../run/setup/games';
import type { SettingsStore } from '../storage';
import type { Row, Talk } from './talk';

export const valueText = (value: OptionValue | undefined): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);

function settingRow(talk: Talk, store: SettingsStore, name: SharedOption): Row[] {
  const def = GAME_IDS.map((game) => gameContent(game).options[name]).find(Boolean);
  if (!def) return [];
  const text = (value?: boolean): string =>
    value === undefined ? 'game default' : valueText(value);
  const values = [true, false, ...(name === 'reveal' ? [] : [undefined])];
  const choose = async (): Promise<void> => {
    talk.say(def.description);
    const entries = values.map((value) => ({ value, names: [text(value)] }));
    const chosen = await talk.menu(`${def.label}?`, entries);
    if (chosen) store.set(name, chosen.value);
    if (store.saveProblem) talk.say(store.saveProblem);
  };
  return [{ names: [def.label], about: text(store.values[name]), choose }];
}

export async function changeSettings(talk: Talk, store: SettingsStore): Promise<void> {
  for (;;) {
    const rows = SHARED_OPTIONS.flatMap((name) => settingRow(talk, store, name));
    const row = await talk.menu('Enter to go back, or change what?', rows);
    if (!row) return;
    await row.choose();
  }
}
