/** What the map's own signs mean, and what of the legend is on the map now. */
import { band } from '../../core/shapes';
import { rememberedFoes } from '../../run/forecast/things';
import type { KnownRun } from '../../run/run';
import type { MapSign } from '../glyphs';
import { footingOf } from './risk';

export const SIGN_WORDS: Record<MapSign, { name: string; description: string }> = {
  marked: {
    name: 'marked',
    description:
      'Hit, or set alight, as your turn ends. It has the colour, or the letter, of the foe that aims.',
  },
  deadly: { name: 'may kill', description: 'You could die if you end this turn there.' },
  safe: { name: 'safe', description: 'Nothing known can hurt you if you end this turn there.' },
  idle: { name: 'off its guard', description: 'The foe beside it is stunned, or unaware of you.' },
  alight: { name: 'alight', description: 'What is beside it is burning or glowing.' },
  lastSeen: { name: 'last seen', description: 'The dim foe beside it was there, and may be near.' },
};

export function signsOnMap(run: KnownRun): MapSign[] {
  const { content, view } = run;
  const { safe, deadly } = footingOf(run);
  const creatures = [view.player, ...view.entities, ...(view.sensed ?? [])];
  const isShown: Record<MapSign, unknown> = {
    marked: view.marks?.length,
    deadly: deadly.length,
    safe: safe.length,
    idle: view.entities.some((it) => it.stunned || it.unaware),
    alight: creatures.some((it) => it.statuses?.some((id) => content.statuses?.[id]?.glow)),
    lastSeen: rememberedFoes(run).length,
  };
  return (Object.keys(isShown) as MapSign[]).filter((sign) => isShown[sign]);
}

/** As far as a map pane reaches from the player. */
const REACH = 30;

/** The kinds of things and materials, and the names of tiles, that are in sight or remembered. */
export function kindsOnMap(run: KnownRun): Set<string> {
  const { player, entities, sensed = [] } = run.view;
  const things = [...entities, ...sensed, ...rememberedFoes(run).map(({ foe }) => foe)];
  const kinds = new Set(things.map(({ kind }) => kind));
  for (const offset of band(0, REACH)) {
    const [x, y] = [player.x + offset.x, player.y + offset.y];
    const tile = run.map.tile(x, y);
    if (!tile) continue;
    kinds.add(tile.name).add(run.map.material(x, y) ?? tile.name);
    for (const { kind } of run.map.rememberedAt({ x, y })) kinds.add(kind);
  }
  return kinds;
}
