import type { View } from '../../engine/view';

/** The fields of a view that each frame of a record keeps as they are. */
// prettier-ignore
export const SEEN = [
  'turn', 'actionsLeft', 'status', 'ending', 'dark', 'choices', 'player', 'marks', 'floor', 'bout',
  'foesLeft',
] as const;

/** The part of a view that a record keeps. A chronicle is rebuilt from it, and so reads no more. */
export type SeenView = Pick<View, (typeof SEEN)[number] | 'entities' | 'events' | 'map'>;
