import { risksWithinReach } from '../../run/forecast/risk';
import type { App } from '../kit/app';
import { type Element, onClick, painted, type Place } from '../kit/widgets/elements';
import { MapPane } from './map/map-pane';
import type { Extras } from './picture';
import type { Scene } from '../kit/rows';

/** A box whose cells the map paints itself: content with a style for each cell is too slow. */
export function mapElement(
  app: App,
  parent: Element,
  place: Place,
  shown: () => { scene: Scene; extras?: Extras },
): void {
  const map = new MapPane();
  const box = painted(parent, place, (room) => {
    const { scene, extras: { board, overlay, showThreats, clickSquare } = {} } = shown();
    box.screen.fillRegion(
      scene.theme.text,
      ' ',
      room.x,
      room.x + room.width,
      room.y,
      room.y + room.height,
    );
    const seen = { ...scene, run: board ?? scene.run };
    const laid = showThreats ? { risks: risksWithinReach(scene.run), ...overlay } : overlay;
    const viewport = map.draw(app.canvas, room, seen, laid, showThreats);
    onClick(box, (at) => {
      const [x, y, { rect }] = [room.x + at.x, room.y + at.y, viewport];
      const isOnBoard =
        x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
      return isOnBoard ? () => clickSquare?.(viewport.squareAt({ x, y })) : undefined;
    });
  });
}
