import type { Point } from '../../core/grid';
import type { KnownRun } from '../../run/run';
import type { Command } from '../../presenter/keys/commands';
import type { Span } from '../../presenter/text';
import type { Element, Place } from '../kit/widgets/elements';
import type { Hint } from '../kit/widgets/hint-row';
import type { Choosing } from './choices-pane';
import type { MapOverlay } from './map/map-pane';
import type { Row, Scene } from '../kit/rows';

export type PaneName = 'sight' | 'carried' | 'log' | 'risk';

/** It lies over the sidebar. */
export interface Card {
  title: string;
  rows(width: number): Row[];
}

/** All that a screen adds to the plain picture of a run. */
export interface Extras {
  warning?: string;
  overlay?: MapOverlay;
  /** What the map shows in place of the run itself: a replay with its fog lifted. */
  board?: KnownRun;
  card?: Card;
  /** A key to mention on each pane's border. */
  tabs?: Partial<Record<PaneName, Hint>>;
  choosing?: Choosing;
  clickSquare?(square: Point): void;
}

/** What the panes of a run share. `scene` and `extras` are those of the frame being drawn. */
export interface Picture {
  readonly scene: Scene;
  readonly extras: Extras;
  /** "[Tab]": in a pane a key stands in brackets, so that it is not taken for a sign on the map. */
  readonly key: (command: Command) => Span | undefined;
  tab(pane: PaneName): Span[] | undefined;
  logPane(parent: Element, place: Place): void;
}
