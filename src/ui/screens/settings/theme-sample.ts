import type { Row } from '../../terminal/markup';
import { over } from '../../terminal/style';
import type { Theme } from '../../theme/theme';

const SCENE = ['.......b...T', '....@.......', '..!.........'];
const HUES: Partial<Record<string, string>> = { b: 'orange', T: 'purple', '!': 'green' };
const TORCH = { x: 4, reach: 3 };

/** Three rows that show what play looks like in a theme. */
export function themeSample(theme: Theme): Row[] {
  const log = [
    { text: '    You squash a bug.', style: theme.good },
    { text: '    A bug crawls up your leg.', style: theme.bad },
    { text: '    Something laughs at your torch.', style: theme.dim },
  ];
  return SCENE.map((row, y) => {
    const squares = [...row].map((thing, x) => {
      const distance = Math.abs(x - TORCH.x) / TORCH.reach;
      const ground = distance > 1 ? theme.remembered : theme.torch(distance);
      const own = thing === '@' ? theme.player : theme.hue(HUES[thing] ?? '');
      const style = thing === '.' || distance > 1 ? ground : over(own, ground);
      return { text: thing === '.' ? '· ' : `${thing} `, style };
    });
    return { left: [...squares, ...log.slice(y, y + 1)] };
  });
}
