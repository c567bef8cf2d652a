import { choicesOf, resolveOptions } from '../content/options';
import type { Content, OptionDef, OptionValue } from '../engine/defs/content';
import {
  completeRequest,
  initialChoices,
  modeText,
  offeredContent,
  ordealText,
  ownOptions,
  presetOf,
  ROW_WORDS,
} from '../presenter/runs/options';
import { creatureParts, kindDescription, kindName, sentences } from '../presenter/words';
import { Run, type RunRequest } from '../run/run';
import { loadPuzzle, puzzlesOf } from '../run/setup/boards';
import { gameFacts, type GameMode } from '../run/setup/games';
import type { SettingsStore } from '../storage';
import { tellingErrors } from './play';
import { type MenuAction, type Prompter, WORDS_FOR_BACK } from './prompter';
import { valueText } from './settings';

/** What the player gives for an option, unchecked; undefined to leave it. */
async function askValue(
  prompter: Prompter,
  content: Content,
  def: OptionDef,
): Promise<string | undefined> {
  prompter.say(def.description);
  if (def.type === 'number' || def.type === 'switch') {
    const range = def.type === 'number' ? `${def.min} to ${def.max}` : 'on or off';
    return (await prompter.askOrBack(`${def.label}? (${range})`)) || undefined;
  }
  const entries = choicesOf(content, def).map((value) => ({
    value,
    names: [kindName(content, value)],
    about: sentences(kindDescription(content, value), creatureParts(content, value).join('; ')),
  }));
  return (await prompter.menu(`${def.label}?`, entries))?.value;
}

/** Asks for a game's options until they make a run. Undefined if the player goes back. */
export async function askForRun(
  prompter: Prompter,
  store: SettingsStore,
  game: string,
): Promise<Run | undefined> {
  const content = offeredContent(game);
  const choices = initialChoices(content, store.values.lastChoices[game]);
  let seed: string | undefined;
  let run: Run | undefined;
  const start = (wanted: Pick<RunRequest, 'board' | 'options'>): void => {
    run = Run.start(completeRequest({ game, seed, ...wanted }, store.values));
  };
  const begin = (): void => {
    start({ options: choices });
    store.set('lastChoices', { ...store.values.lastChoices, [game]: choices });
  };

  const optionRow = ([name, def]: [string, OptionDef]): MenuAction => ({
    names: [def.label],
    about:
      (name === 'ordeal' && ordealText(content, Number(choices[name]))) || valueText(choices[name]),
    async choose() {
      const value = await askValue(prompter, content, def);
      if (value !== undefined)
        choices[name] = resolveOptions(content, { [name]: value })[name] as OptionValue;
    },
  });
  const { mode } = gameFacts(game);
  const modeRow = (mode: GameMode): MenuAction => ({
    names: [ROW_WORDS.mode],
    about: modeText(mode, choices[mode.option]),
    async choose() {
      const entries = [
        { names: [ROW_WORDS.noMode], value: 0 },
        { names: [mode.name], about: mode.about, value: mode.offered },
      ];
      const chosen = await prompter.menu(`${ROW_WORDS.mode}?`, entries);
      if (chosen) choices[mode.option] = chosen.value;
    },
  });
  const presetRow = (): MenuAction => ({
    names: [ROW_WORDS.presets],
    about: presetOf(content, choices) ?? ROW_WORDS.noPreset,
    async choose() {
      const presets = Object.entries(content.presets ?? {});
      const entries = presets.map(([name, values]) => ({ names: [name], values }));
      Object.assign(choices, (await prompter.menu(`${ROW_WORDS.presets}?`, entries))?.values);
    },
  });
  const seedRow = (): MenuAction => ({
    names: ['Seed'],
    about: seed ?? 'random',
    choose: async () =>
      (seed = (await prompter.askOrBack('Seed? (Enter for a random one)')) || undefined),
  });
  const puzzleRow: MenuAction = {
    names: ['Puzzles'],
    about: 'set boards, each with a trick to it',
    async choose() {
      const entries = puzzlesOf(game).map((puzzle) => {
        const { title = puzzle.id, board } = loadPuzzle(puzzle, game, content);
        return { names: [title], about: puzzle.about, board, options: puzzle.options };
      });
      const puzzle = await prompter.menu('Which puzzle?', entries);
      if (puzzle) start({ board: puzzle.board, options: puzzle.options });
    },
  };
  const back: MenuAction = { names: ['Back'], synonyms: WORDS_FOR_BACK, choose: () => undefined };

  while (!run) {
    prompter.say(`${content.name}. ${content.tagline}`);
    const row = await prompter.menu('Enter to begin, or change what?', [
      ...(content.presets ? [presetRow()] : []),
      ...ownOptions(content).map((option) =>
        option[0] === mode?.option ? modeRow(mode) : optionRow(option),
      ),
      seedRow(),
      ...(puzzlesOf(game).length > 0 ? [puzzleRow] : []),
      back,
    ]);
    if (row === back) return undefined;
    await tellingErrors(prompter, row?.choose ?? begin);
  }
  return run;
}
