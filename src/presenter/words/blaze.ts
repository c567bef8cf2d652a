/** What a flame is about to do, told before it is released. */
import { samePoint } from '../../core/grid';
import type { Catch } from '../../run/forecast/blaze';
import type { KnownRun } from '../../run/run';
import { counted, listOf, theKind } from './names';
import { sentences } from './phrases';

/** "The straw catches. It spreads to 12 more squares, and reaches you in 3 turns." */
export function blazeText({ content, view }: KnownRun, blaze: readonly Catch[]): string {
  const first = blaze.filter(({ turns }) => turns === 1);
  const explodes = ({ burns }: Catch): boolean => burns?.effects !== undefined;
  const names = (list: readonly Catch[]): string[] => [
    ...new Set(list.map(({ kind }) => theKind(content, kind))),
  ];
  const lit = names(first.filter((it) => it.burns && !explodes(it)));
  const later = blaze.length - first.length;
  const own = blaze.find((it) => samePoint(it, view.player));
  return sentences(
    own
      ? own.turns === 1
        ? 'your own square will catch!'
        : `it could reach you in ${counted(own.turns, 'turn')}`
      : '',
    lit.length > 0 ? `${listOf(lit)} will catch` : '',
    blaze.some(explodes) ? `${listOf(names(blaze.filter(explodes)))} will explode` : '',
    later > 0 ? `it spreads to ${counted(later, 'more square')}` : '',
  );
}
