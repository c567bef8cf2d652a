import { type Capabilities, TRUE_COLOUR } from '../terminal';

type Environment = Record<string, string | undefined>;

const BASIC_TERMINALS = /^(linux|ansi|cons25|cygwin|pcansi|rxvt|Eterm)|-(8|16)?color$/;

/** What the terminal can show. It is read from the environment, because blessed misreads modern terminfo. */
export function detectCapabilities(
  env: Environment,
  platform: string = process.platform,
): Capabilities {
  const term = env.TERM ?? '';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const utf8 = locale ? /utf-?8/i.test(locale) : platform === 'win32';
  // GNU screen names the terminal that it runs in after a dot, as in screen.linux.
  const outer = term.replace(/^screen\./, '');
  const basic = BASIC_TERMINALS.test(outer) && !/256|direct/.test(outer);
  // GNU screen passes COLORTERM on, but not 24-bit colour. tmux, which may say screen, converts it.
  const exact = /^(truecolor|24bit)$/i.test(env.COLORTERM ?? '') && !env.STY;
  const colourless = /^vt\d|-m(ono)?$/.test(term);
  return {
    glyphs: !utf8 ? 'ascii' : outer.startsWith('linux') ? 'console' : 'full',
    colours: colourless ? 0 : basic ? 16 : exact ? TRUE_COLOUR : 256,
    lightBackground: /;(7|15)$/.test(env.COLORFGBG ?? ''),
    prefersNoColour: Boolean(env.NO_COLOR),
  };
}
