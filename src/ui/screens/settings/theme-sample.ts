import type { Canvas } from '../../terminal/canvas';
import { over } from '../../terminal/style';
import type { Theme } from '../../theme/theme';

const SCENE = ['.......b...T', '....@.......', '..!.........'];
const HUES: Partial<Record<string, string>> = { b: 'orange', T: 'purple', '!': 'green' };
const TORCH = { x: 4, reach: 3 };

/** Three rows that show what play looks like in a theme. */
export function drawThemeSample(theme: Theme, canvas: Canvas, left: number, top: number): void {
  SCENE.forEach((row, y) => {
    [...row].forEach((thing, x) => {
      const distance = Math.abs(x - TORCH.x) / TORCH.reach;
      const ground = distance > 1 ? theme.remembered : theme.torch(distance);
      const own = thing === '@' ? theme.player : theme.hue(HUES[thing] ?? '');
      const style = thing === '.' || distance > 1 ? ground : over(own, ground);
      canvas.text(left + 2 * x, top + y, thing === '.' ? '· ' : `${thing} `, style);
    });
  });
  const x = left + 28;
  canvas.text(x, top, 'You squash a bug.', theme.good);
  canvas.text(x, top + 1, 'A bug crawls up your leg.', theme.bad);
  canvas.text(x, top + 2, 'Something laughs at your torch.', theme.dim);
}
