/** `console` is UTF-8 with a small font: lines and blocks, but no braille or part blocks. */
export type Glyphs = 'ascii' | 'console' | 'full';

export interface Capabilities {
  glyphs: Glyphs;
  colours: 0 | 16 | 256;
  lightBackground: boolean;
}

type Environment = Record<string, string | undefined>;

/** Decided here, from the environment, because blessed misreads modern terminfo. */
export function detectCapabilities(
  env: Environment,
  platform: string = process.platform,
): Capabilities {
  const term = env.TERM ?? '';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const utf8 = locale ? /utf-?8/i.test(locale) : platform === 'win32';
  const basic = /^(linux|ansi|cons25|cygwin|pcansi)|-(8|16)?color$/.test(term);
  const colourless = Boolean(env.NO_COLOR) || /^vt\d|-m(ono)?$/.test(term);
  return {
    glyphs: !utf8 ? 'ascii' : term.startsWith('linux') ? 'console' : 'full',
    colours: colourless ? 0 : basic ? 16 : 256,
    lightBackground: /;(7|15)$/.test(env.COLORFGBG ?? ''),
  };
}
