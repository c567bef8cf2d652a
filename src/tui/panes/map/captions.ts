/** The words on the map's top border. */
import type { Span } from '../../../presenter/text';
import { changesOf } from '../../../presenter/words/ways-down';
import { type Scene, span } from '../../kit/rows';

export function mapTitle({ run: { view, content } }: Scene): string {
  const { floor } = view;
  return floor ? `${floor.name}, floor ${floor.number} of ${floor.of}` : content.name;
}

export function twistCaption({ run: { view, content }, theme }: Scene): Span[] {
  const { twist } = changesOf(content, view.floor);
  return twist && !view.floor?.camp ? [span(twist.name, theme.warning)] : [];
}
