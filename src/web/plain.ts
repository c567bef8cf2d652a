import { playPlainly, tellingErrors } from '../plain/play';
import { Prompter, QuitSignal } from '../plain/prompter';
import { offerTitle } from '../plain/title';
import { causeText } from '../presenter/reports/result-words';
import { playerSaves } from '../presenter/runs/saves';
import { SettingsStore } from '../storage';
import { byId, type FrontEnd } from './front-end';

const MOST_PARAGRAPHS = 1000;

/** Plain mode as a log that a screen reader follows, and a field to type in. */
export function openPlain(): FrontEnd {
  const [log, field] = [byId('log'), byId<HTMLInputElement>('command')];
  const settings = new SettingsStore();
  let answer: ((line?: string) => void) | undefined;
  /** What is to come before the title menu, once the open question has been dropped. */
  const tasks: (() => unknown)[] = [];

  function write(text: string): void {
    const shown = text.replace(/ ?> $/, '').trimEnd();
    if (shown) log.appendChild(document.createElement('p')).textContent = shown;
    if (log.childElementCount > MOST_PARAGRAPHS) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }

  const read = (): Promise<string | undefined> =>
    new Promise((resolve) => (tasks.length > 0 ? resolve(undefined) : (answer = resolve)));
  const prompter = new Prompter({ read, write, echoes: true, ascii: false });

  byId('plain').onsubmit = (event) => {
    event.preventDefault();
    write(`> ${field.value}`);
    answer?.(field.value);
    field.value = '';
  };

  function interrupt(task: () => unknown): void {
    tasks.push(task);
    answer?.();
  }

  async function loop(): Promise<never> {
    for (;;) {
      try {
        await tellingErrors(prompter, tasks.shift() ?? (() => offerTitle(prompter, settings)));
      } catch (error) {
        if (!(error instanceof QuitSignal)) throw error;
      }
    }
  }

  prompter.say(...settings.problems.map((problem) => `Settings: ${problem}`));
  void loop();
  return {
    settings,
    home: () => interrupt(() => undefined),
    tell: (title, text) => prompter.say(`${title}: ${text}`),
    ask: (title, text, choices) =>
      interrupt(async () => {
        prompter.say(`${title}: ${text}`);
        const entries = choices.map((choice) => ({ ...choice, names: [choice.label] }));
        (await prompter.menu('Type a number, or back', entries))?.choose();
      }),
    play: (run) => interrupt(() => playPlainly(prompter, playerSaves().create(run), settings)),
    watch: ({ result }) =>
      prompter.say(`That run's end: ${causeText(result)}. Only the full screen shows a replay.`),
    focus: () => field.focus(),
  };
}
