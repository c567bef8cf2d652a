/** The panes of a game with a map. */
import { spansWidth } from '../../presenter/text';
import type { App } from '../kit/app';
import { type Row, span } from '../kit/rows';
import { type Element, group, type Size, text } from '../kit/widgets/elements';
import { panel } from '../kit/widgets/panel';
import { choiceList, choicesTitle, offerHeight } from './choices-pane';
import { type Area, cover, layOut, type PaneLayout, sharedRoom, SIDE_COLUMNS } from './layout';
import { mapElement } from './map-element';
import { mapTitle, twistCaption } from './map/captions';
import type { Picture } from './picture';
import { riskLine } from './risk-signs';
import { carriedRows, carriedTitle } from './sidebar/carried';
import { type Listing, pressingRows, withScenery } from './sidebar/in-sight';

/** What each of the two keeps, however much the other has to show. */
const LEAST_ROWS = { sight: 2, carried: 1 };
/** The inventory gives up rows beyond its first two, so that this many can name what lies about. */
const SCENERY_ROWS = 2;
/** An offer leaves the map this many rows, with its border. */
const LEAST_MAP_ROWS = 4;

export function boardPanes(app: App, parent: Element, picture: Picture): void {
  let sight: Listing;
  let carried: Row[];
  let layout: PaneLayout;
  let offered = 0;
  // Threats take their rows first, then the inventory, and scenery has what is left.
  const body = group(parent, { top: 1, bottom: 1 }, (size) => {
    const { width, height } = sharedRoom(size);
    const pressing = pressingRows(picture, { width, height: height - LEAST_ROWS.carried });
    const left = height - Math.max(LEAST_ROWS.sight, pressing.rows.length);
    const named = withScenery(picture.scene, pressing, {
      width,
      height: pressing.rows.length + SCENERY_ROWS,
    });
    carried = carriedRows(picture, {
      width,
      height: Math.min(left, Math.max(2, height - named.rows.length)),
    });
    sight = withScenery(picture.scene, pressing, { width, height: height - carried.length });
    layout = layOut(size, carried.length);
    const { map } = layout;
    offered = Math.min(map.height - LEAST_MAP_ROWS, offerHeight(picture.scene, map.width));
  });

  panel(app, body, () => layout.sight, {
    rows: () => sight.rows,
    title: () => 'In sight',
    topRight() {
      if (sight.more === 0) return picture.tab('sight');
      return [picture.key('threats') ?? [], span(` ${sight.more} more`, app.theme.warning)].flat();
    },
  });
  panel(app, body, () => layout.carried, {
    rows: () => carried,
    title: () => carriedTitle(picture.scene),
    topRight: () => picture.tab('carried'),
  });
  picture.logPane(body, () => layout.log);
  const map = panel(app, body, () => layout.map, {
    margin: 0,
    title: () => mapTitle(picture.scene),
    topRight: () => twistCaption(picture.scene),
  });
  mapElement(
    app,
    map,
    () => ({ bottom: Math.max(0, offered - 1) }),
    () => picture,
  );
  const offerArea = (): Area | false =>
    offered > 0 && { ...layout.map, top: layout.map.height - offered, height: offered };
  const offer = panel(app, body, offerArea, { title: () => choicesTitle(picture.scene.run.view) });
  choiceList(offer, () => ({ scene: picture.scene, choosing: picture.extras.choosing }));

  let cardRows: Row[] = [];
  const cardArea = (): Area | undefined => {
    const { card } = picture.extras;
    cardRows = card?.rows(layout.sight.width - SIDE_COLUMNS) ?? [];
    return card && cover(layout, cardRows.length);
  };
  panel(app, body, cardArea, {
    isRaised: true,
    title: () => picture.extras.card?.title ?? '',
    rows: () => cardRows,
  });

  // The risk line lies on the bottom border, and may run on under the sidebar.
  let risk: Row;
  const riskArea = (room: Size): Area | false => {
    risk = { left: riskLine(picture, room.width - SIDE_COLUMNS) };
    const width = spansWidth(risk.left);
    const left = Math.min(2, room.width - width);
    return width > 0 && { left, top: layout.map.height - 1, width, height: 1 };
  };
  text(body, riskArea, () => [risk]);
}
