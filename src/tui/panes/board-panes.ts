/** The panes of a game with a map. */
import { ABILITY_COMMANDS } from '../../presenter/keys/commands';
import { type Span, spansWidth } from '../../presenter/text';
import { riskOf } from '../../run/forecast/risk';
import type { App } from '../kit/app';
import { type Row, type Scene, span } from '../kit/rows';
import { type Element, group } from '../kit/widgets/elements';
import { panel } from '../kit/widgets/panel';
import { bossBar, BossWatch } from './boss-bar';
import { choiceBlocks, choiceList, choicesTitle } from './choices-pane';
import { type Area, carriedRoom, cover, layOut, type PaneLayout } from './layout';
import { mapElement } from './map-element';
import { mapFooter, mapTitle } from './map/map-signs';
import type { Picture } from './picture';
import { riskSpans } from './risk-signs';
import { offerFooter } from './sidebar/boon-rows';
import { CarriedPane, carriedTitle } from './sidebar/carried';
import { foeCard } from './sidebar/foe-card';
import { inSightRows } from './sidebar/in-sight';

/** The corners of the map's bottom border, and the gaps round its two captions. */
const FOOTER_MARGINS = 7;

export function boardPanes(app: App, parent: Element, picture: Picture): void {
  const carried = new CarriedPane();
  const watch = new BossWatch();
  let carriedRows: readonly Row[] = [];
  let layout: PaneLayout;
  const body = group(parent, { top: 1, bottom: 1 }, (size) => {
    carriedRows = carried.rows(
      picture.scene,
      carriedRoom(size),
      [...ABILITY_COMMANDS, 'inventory' as const].map((it) => app.keys.label(it)),
    );
    layout = layOut(
      size,
      picture.scene.run.view.map,
      carriedRows.length,
      picture.scene.theme.largeSquares,
    );
    watch.follow(picture.scene.run);
  });

  let more = 0;
  panel(app, body, () => layout.sight, {
    rows(size) {
      const found = inSightRows(picture.scene, picture.forecasts, size);
      more = found.more;
      return found.rows;
    },
    title: () => (more > 0 ? `In sight +${more}` : 'In sight'),
    topRight: () => picture.tab('sight'),
  });
  let hasFoeCard = false;
  const slot = group(
    body,
    () => layout.card,
    () => {
      // It holds a chart, so only a terminal large enough to show it builds it.
      if (!hasFoeCard) foeCard(app, slot, picture);
      hasFoeCard = true;
    },
  );
  panel(app, body, () => layout.carried, {
    rows: () => carriedRows,
    title: () => carriedTitle(picture.scene),
    topRight: () => picture.tab('carried'),
  });
  picture.logPane(body, () => layout.log);

  const risk = (): Span[] => {
    const { run, theme } = picture.scene;
    if (run.view.ending) return [];
    // Where foes are not sensed, the figures must not pass for the whole risk.
    const scope = run.facts.showsIntents ? [] : [span(' in sight', theme.dim)];
    return [...riskSpans(theme, riskOf(run)), ...scope];
  };
  const map = panel(app, body, () => layout.map, {
    margin: 0,
    title: () => mapTitle(picture.scene),
    topRight: () => picture.tab('map'),
    bottomLeft: () =>
      mapFooter(picture.scene, layout.map.width - FOOTER_MARGINS - spansWidth(risk())),
    bottomRight: risk,
  });
  mapElement(
    app,
    map,
    () => ({ top: watch.boss ? 1 : 0 }),
    () => picture,
  );
  bossBar(app, map, watch, () => picture.scene);

  const offers = panel(app, body, () => offersArea(picture, layout), {
    isRaised: true,
    title: () => choicesTitle(picture.scene.run.view),
    bottomLeft: () => offerFooter(picture.scene),
  });
  choiceList(offers, () => ({ scene: picture.scene, choosing: picture.extras.choosing }));

  let cardRows: Row[] = [];
  const cardArea = (): Area | undefined => {
    const { card } = picture.extras;
    if (!card) return undefined;
    cardRows = card.rows(layout.sight.width - 4);
    const area = cover(layout, layout.card ?? layout.sight, cardRows.length);
    return area.height - 2 >= cardRows.length ? area : cover(layout, layout.sight, cardRows.length);
  };
  panel(app, body, cardArea, {
    isRaised: true,
    title: () => picture.extras.card?.title ?? '',
    rows: () => cardRows,
  });
}

/** At the most, each boon reads on one line. */
const BOONS_WIDTH = { least: 72, most: 82 };

/** Over the middle of the map, or of the whole screen where the map is too narrow. */
function boonsArea(scene: Scene, { map, sight, carried, log }: PaneLayout): Area {
  const right = Math.max(sight.left + sight.width, carried.left + carried.width);
  const bottom = Math.max(map.height, log.top + log.height);
  if (map.width < BOONS_WIDTH.least) return { left: 0, top: 0, width: right, height: bottom };
  const width = Math.min(BOONS_WIDTH.most, map.width);
  const blocks = choiceBlocks(scene, { width: width - 5, height: bottom - 2 });
  const height = Math.min(bottom, blocks.flat().length + blocks.length + 1);
  return {
    left: Math.max(0, (map.width - width) >> 1),
    top: Math.max(0, (map.height - height) >> 1),
    width,
    height,
  };
}

/** A choice on the floor leaves the map in view. A camp has no map, and leaves the inventory. */
function offersArea({ scene }: Picture, layout: PaneLayout): Area | undefined {
  const { choices, floor } = scene.run.view;
  if (choices.length === 0) return undefined;
  if (choices[0]?.type === 'boon') return boonsArea(scene, layout);
  if (floor?.camp) return layout.map;
  const rows =
    choiceBlocks(scene, { width: layout.sight.width - 5, height: Infinity }).flat().length +
    choices.length -
    1;
  return cover(layout, layout.sight, rows);
}
