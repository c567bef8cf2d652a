import type { Row } from '../../kit/terminal/markup';
import type { Light } from '../../kit/theme/palette';
import type { Theme } from '../../kit/theme/theme';

const SCENE = ['############', '....@.b.....', '..!.......^.'];
const HUES: Partial<Record<string, string>> = { b: 'orange', '^': 'purple', '!': 'green' };
const TORCH = { x: 4, y: 1, reach: 4 };

function lightAt({ palette }: Theme, x: number, y: number): Light {
  const level = 1 - Math.hypot(x - TORCH.x, y - TORCH.y) / TORCH.reach;
  const rounded = Math.round(level * palette.levels) / palette.levels;
  return level < 0 ? 'remembered' : { level: rounded, rgb: palette.glow('orange') };
}

/** Three rows that show what play looks like in a theme. */
export function themeSample(theme: Theme): Row[] {
  const log = [
    { text: '    You squash a bug.', style: theme.good },
    { text: '    A bug crawls up your leg.', style: theme.bad },
    { text: '    Something laughs at your torch.', style: theme.dim },
  ];
  const { paint, thing } = theme.palette;
  return SCENE.map((row, y) => {
    const squares = [...row].map((sign, x) => {
      const light = lightAt(theme, x, y);
      const { style, fill } = paint(
        sign === '#' ? 'wall' : 'ground',
        'grey',
        light,
        theme.glyphs !== 'ascii',
      );
      if ('#.'.includes(sign))
        return { text: fill?.repeat(2) ?? (sign === '#' ? '##' : '· '), style };
      const own = sign === '@' ? theme.player : theme.hue(HUES[sign] ?? '');
      return {
        text: `${sign} `,
        style: thing(light === 'remembered' ? theme.recalled : own, style),
      };
    });
    return { left: [...squares, ...log.slice(y, y + 1)] };
  });
}
