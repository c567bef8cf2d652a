import type { App } from '../app';
import { type Element, group, insideOf, onClick, type Place } from '../widgets/elements';
import { MapPane } from './map-pane';
import type { Extras } from './picture';
import type { Scene } from './rows';

/** A box whose cells the map paints itself: content with a style for each cell is too slow. */
export function mapElement(
  app: App,
  parent: Element,
  place: Place,
  shown: () => { scene: Scene; extras?: Extras },
): void {
  const map = new MapPane();
  const box = group(parent, place);
  box.on('render', () => {
    const { scene, extras: { board, overlay, showThreats, clickSquare } = {} } = shown();
    const room = insideOf(box);
    const seen = { ...scene, run: board ?? scene.run };
    const viewport = map.draw(app.canvas, room, seen, overlay, showThreats);
    onClick(box, (at) => {
      const [x, y, { rect }] = [room.x + at.x, room.y + at.y, viewport];
      const isOnBoard =
        x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
      return isOnBoard ? () => clickSquare?.(viewport.squareAt({ x, y })) : undefined;
    });
  });
}
