import { characters, toAscii, wrap } from '../presenter/text';

/** Where plain mode reads and writes whole lines. */
export interface Line {
  /** The next line typed, or undefined at the end of the input. */
  read(): Promise<string | undefined>;
  write(text: string): void;
  /** Whether what is typed shows by itself, as it does on a terminal. */
  readonly echoes: boolean;
  /** Lines are not wrapped if this is unknown. */
  readonly columns?: number;
  readonly ascii: boolean;
}

/** Thrown to leave plain mode from however deep: the player quit, or the input ended. */
export class QuitSignal extends Error {}

export interface Named {
  /** The first is the one shown. */
  names: readonly string[];
  /** Understood only in full, so that they take no abbreviation from a name. */
  synonyms?: readonly string[];
}

export const WORDS_FOR_BACK = ['back', 'cancel', 'none', 'esc', 'escape'];

const squashed = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, '');

/** Those with a name that is the text; or else, those with a name that begins with it. */
export function matching<T extends Named>(options: readonly T[], text: string): T[] {
  const typed = squashed(text);
  const where = (test: (name: string) => boolean): T[] =>
    typed === '' ? [] : options.filter(({ names }) => names.map(squashed).some(test));
  const exact = where((name) => name === typed);
  if (exact.length === 0)
    exact.push(...options.filter(({ synonyms }) => synonyms?.map(squashed).includes(typed)));
  return exact.length > 0 ? exact : where((name) => name.startsWith(typed));
}

/** As `matching`, but "nor" begins three directions, and means the one that begins the other two. */
export function likeliest<T extends Named>(options: readonly T[], text: string): T[] {
  const begun = matching(options, text);
  const begins = (a: T, b: T): boolean =>
    a !== b && String(b.names[0]).startsWith(String(a.names[0]));
  return begun.filter((it) => !begun.some((other) => begins(other, it)));
}

/** By its number in the list, counting from 1, or by its name or any word of it. */
export function chosenFrom<T extends Named>(options: readonly T[], text: string): T[] {
  if (/^\d+\.?$/.test(text)) return options.filter((_, index) => index + 1 === parseInt(text));
  const byName = matching(options, text);
  if (byName.length > 0) return byName;
  const words = ({ names }: T): Named => ({ names: names.flatMap((name) => name.split(' ')) });
  return options.filter((option) => matching([words(option)], text).length > 0);
}

const isBack = (text: string): boolean => WORDS_FOR_BACK.includes(text.toLowerCase());

export const quoted = (text: string): string => `"${text.slice(0, 40)}"`;

export interface MenuEntry extends Named {
  about?: string;
}

export interface MenuAction extends MenuEntry {
  choose(): unknown;
}

/** Prints lines and asks questions, with no escape code and nothing ever redrawn. */
export class Prompter {
  constructor(private readonly line: Line) {}

  say(...lines: string[]): void {
    const { columns } = this.line;
    const rows = lines
      .map((text) => this.printable(text))
      .flatMap((text) => (columns ? wrap(text, columns - 1, 2) : text));
    if (rows.length > 0) this.line.write(`${rows.join('\n')}\n`);
  }

  async ask(question = ''): Promise<string> {
    this.line.write(`${this.printable(question)}${question && ' '}> `);
    const answer = await this.line.read();
    if (answer === undefined || !this.line.echoes)
      this.line.write(`${this.printable(answer ?? '')}\n`);
    if (answer === undefined) throw new QuitSignal();
    return answer.trim().replace(/\s+/g, ' ');
  }

  /** Empty if the player goes back. */
  async askOrBack(question: string): Promise<string> {
    const answer = await this.ask(question);
    return isBack(answer) ? '' : answer;
  }

  /** Anything but a yes is a no. */
  async confirm(question: string): Promise<boolean> {
    return /^y(es)?[.!]?$/i.test(await this.ask(`${question} (yes or no)`));
  }

  /** Asks until one entry is named. An empty line picks `usual`, and going back picks nothing. */
  async menu<T extends MenuEntry>(
    question: string,
    entries: readonly T[],
    usual?: T,
  ): Promise<T | undefined> {
    const row = ({ names, about }: T, index: number): string =>
      `${index + 1}. ${names[0]}${about ? `: ${about}` : ''}`;
    this.say(...entries.map(row));
    for (;;) {
      const answer = await this.ask(question);
      if (answer === '') return usual;
      const found = chosenFrom(entries, answer);
      if (found.length === 1) return found[0];
      if (isBack(answer)) return undefined;
      if (/^(q|quit|exit)$/i.test(answer)) throw new QuitSignal();
      if (/^(\?|help)$/i.test(answer)) this.say(...entries.map(row));
      else
        this.say(`Type a number from 1 to ${entries.length}, or enough of a name to tell it by.`);
    }
  }

  private printable(text: string): string {
    const shown = characters(text);
    return (this.line.ascii ? shown.map(toAscii) : shown).join('');
  }
}
