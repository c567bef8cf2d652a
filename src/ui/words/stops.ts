import type { Content } from '../../engine/defs/content';
import type { Stop } from '../../run/auto';
import type { LogLine, Tone } from './events/log-writer';
import { aKind, attackName, counted, theKind } from './names';
import { sentence } from './phrases';
import { DIRECTION_NAMES } from './places';

/** Stops that are not listed need no words: the log or the map has already told of them. */
const TONES: Partial<Record<Stop['stop'], Tone>> = {
  foe: 'warning',
  found: 'info',
  danger: 'warning',
  underfoot: 'info',
  barred: 'warning',
  deadly: 'warning',
  costly: 'warning',
  fatal: 'warning',
  'way-down': 'info',
  patrolled: 'info',
  futile: 'warning',
  explored: 'info',
  'no-route': 'warning',
  blocked: 'warning',
  ground: 'warning',
  volatile: 'warning',
  catching: 'warning',
  'cut-off': 'info',
  'cut-off-volatile': 'info',
  marked: 'warning',
  'no-target': 'warning',
  sticky: 'warning',
  ally: 'warning',
  lurking: 'warning',
  doomed: 'warning',
  late: 'warning',
  'heard-keen': 'info',
  'heard-blind': 'info',
  daylight: 'info',
  nightfall: 'info',
  'no-way-to-foe': 'warning',
  'kept-off': 'info',
};

/** Why an autopilot stopped, if that needs saying. */
export function stopLine(content: Content, stop: Stop): LogLine | undefined {
  const tone = TONES[stop.stop];
  if (!tone) return undefined;
  const kind = 'kind' in stop ? stop.kind : '';
  const elite = 'elite' in stop ? stop.elite : undefined;
  const where =
    'dir' in stop ? `${counted(stop.squares, 'square')} ${DIRECTION_NAMES[stop.dir]}` : '';
  const slots = {
    where,
    attack: attackName(content, kind),
    a: aKind(content, kind, elite),
    the: theKind(content, kind, elite),
  };
  const text = sentence([`stop.${stop.stop}`], slots);
  return { text, tone, key: text };
}
