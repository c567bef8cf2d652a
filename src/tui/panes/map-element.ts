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
    const { scene, extras } = shown();
    const { board, overlay, clickSquare } = extras ?? {};
    box.screen.fillRegion(
      scene.theme.text,
      ' ',
      room.x,
      room.x + room.width,
      room.y,
      room.y + room.height,
    );
    const seen = { ...scene, run: board ?? scene.run };
    // Only a run that is being played has a next step to weigh.
    const viewport = map.draw(app.canvas, room, seen, overlay, clickSquare !== undefined);
    onClick(box, (at) => {
      const [x, y, { rect }] = [room.x + at.x, room.y + at.y, viewport];
      const isOnBoard =
        x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
      return isOnBoard ? () => clickSquare?.(viewport.squareAt({ x, y })) : undefined;
    });
  });
}
