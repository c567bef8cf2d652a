import type { Content } from '../../engine/defs/content';
import type { Stop } from '../../run/auto';
import type { LogLine } from './events/log-writer';
import { aKind, counted, theKind } from './names';
import { sentence } from './phrases';
import { DIRECTION_NAMES } from './places';

/** The log or the map has already told of these. */
const UNSPOKEN: readonly Stop['stop'][] = ['done', 'interrupted', 'hurt', 'attacked'];

/** These are news or advice. Every other stop is a warning. */
// prettier-ignore
const INFORMING: readonly Stop['stop'][] = [
  'found', 'underfoot', 'way-down', 'patrolled', 'explored', 'cut-off', 'cut-off-volatile',
  'heard-keen', 'heard-blind', 'standoff',
];

/** Why an autopilot stopped, if that needs saying. */
export function stopLine(content: Content, stop: Stop): LogLine | undefined {
  if (UNSPOKEN.includes(stop.stop)) return undefined;
  const tone = INFORMING.includes(stop.stop) ? 'info' : 'warning';
  const kind = 'kind' in stop ? stop.kind : '';
  const elite = 'elite' in stop ? stop.elite : undefined;
  const where =
    'dir' in stop ? `${counted(stop.squares, 'square')} ${DIRECTION_NAMES[stop.dir]}` : '';
  const slots = {
    where,
    a: aKind(content, kind, elite),
    the: theKind(content, kind, elite),
  };
  const text = sentence([`stop.${stop.stop}`], slots);
  return { text, tone, key: text };
}
