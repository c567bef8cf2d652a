/** Where a choice lies over the panes. */
import type { App } from '../kit/app';
import type { Scene } from '../kit/rows';
import type { Element } from '../kit/widgets/elements';
import { panel } from '../kit/widgets/panel';
import { choiceBlocks, choiceList, choicesTitle } from './choices-pane';
import { type Area, type PaneLayout } from './layout';
import type { Picture } from './picture';
import { offerFooter } from './sidebar/boon-rows';

export function offersPane(
  app: App,
  body: Element,
  picture: Picture,
  layout: () => PaneLayout,
): void {
  const offers = panel(app, body, () => offersArea(picture, layout()), {
    isRaised: true,
    title: () => choicesTitle(picture.scene.run.view),
    bottomLeft: () => offerFooter(picture.scene),
  });
  choiceList(offers, () => ({ scene: picture.scene, choosing: picture.extras.choosing }));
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

/** An offer lies over the map, so that the inventory and the log stay in view. */
function offersArea({ scene }: Picture, layout: PaneLayout): Area | undefined {
  const [first] = scene.run.view.choices;
  return first && (first.type === 'boon' ? boonsArea(scene, layout) : layout.map);
}
