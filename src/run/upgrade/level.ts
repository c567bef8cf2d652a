import { successorOf } from '../../content/successors';
import type { Destination } from '../../engine/components';
import { type Content, entry, tileId, tileSymbol } from '../../engine/defs/content';
import type { Patch } from '../../engine/ground';
import { GROUND, OBSTACLE } from '../../engine/terrain';
import type { EntityView } from '../../engine/view';
import { floorDef } from '../../games/descent/route';
import type { RunState } from '../run';
import type { IdChanges } from './id-changes';

/** Today's name for a floor at this depth: its own, its successor's, or the usual floor's. */
function floorName(content: Content, depth: number, name: string): string {
  const at = Math.min(depth, content.campaign?.floors.length ?? 0);
  const own = floorDef(content, at, name).name;
  const successor = successorOf(content, ['floors'], name) ?? undefined;
  return own === name ? name : floorDef(content, at, successor).name;
}

export function upgradeDestination(old: Destination, depth: number, ids: IdChanges): Destination {
  const floor = floorName(ids.content, depth, old.floor);
  if (floor !== old.floor) ids.tellGone(old.floor, floor);
  const twist = old.twist && ids.carry('twists', old.twist);
  const reward = old.reward && ids.carry('rewards', old.reward);
  const foe = old.foe && ids.current('creatures', old.foe);
  return { floor, ...(twist && { twist }), ...(reward && { reward }), ...(foe && { foe }) };
}

/** A successor must block what the tile blocked, or the player could be walled in. */
function upgradeTile(symbol: string, ids: IdChanges): string {
  const { content } = ids;
  const old = entry(ids.old.tiles, symbol);
  if (!old || content.tiles[symbol]?.name === old.name) return symbol;
  const ownId = tileId(old);
  const fitting = [ownId, successorOf(content, ['tiles'], ownId)]
    .map((id) => id && tileSymbol(content, id))
    .find((it) => it && !content.tiles[it]?.blocksWalking === !old.blocksWalking);
  const now = fitting || (old.blocksWalking ? OBSTACLE : GROUND);
  const name = content.tiles[now]?.name;
  if (now !== symbol && name !== old.name) ids.tellGone(old.name, name);
  return now;
}

function upgradePatch({ kind, until, under }: Patch, ids: IdChanges): Patch | undefined {
  const now = ids.carry('materials', kind);
  const below = under && ids.carry('materials', under);
  if (!now) return below ? { kind: below } : undefined;
  return { kind: now, ...(until !== undefined && { until }), ...(below && { under: below }) };
}

export function upgradeLevel({ level, progress }: RunState, ids: IdChanges): void {
  const { content } = ids;
  const symbols = new Map(
    Object.keys(ids.old.tiles)
      .filter((it) => level.tiles.includes(it) || level.known.includes(it))
      .map((it): [string, string] => [it, upgradeTile(it, ids)])
      .filter(([old, now]) => old !== now),
  );
  const redraw = (tiles: string): string =>
    symbols.size === 0 ? tiles : tiles.replace(/./g, (it) => symbols.get(it) ?? it);
  level.tiles = redraw(level.tiles);
  level.known = redraw(level.known);

  const depth = progress.floor?.number ?? 0;
  const remember = (thing: EntityView): EntityView[] => {
    const kind = ids.current('kinds', thing.kind);
    if (!kind || entry(content.materials, kind)) return [];
    const leadsTo = thing.leadsTo && upgradeDestination(thing.leadsTo, depth + 1, ids);
    const { id, x, y } = thing;
    return [
      { ...(ids.mentionsStale(thing) ? { id, x, y } : thing), kind, ...(leadsTo && { leadsTo }) },
    ];
  };
  level.remembered = level.remembered
    .map(([cell, things]): [number, EntityView[]] => [cell, things.flatMap(remember)])
    .filter(([, things]) => things.length > 0);

  if (!content.materials) return;
  const usualGround = (): string =>
    progress.floor?.board ? GROUND : floorDef(content, depth, progress.floor?.name).ground;
  const { patches = [], known = [], marked = [], bare = usualGround() } = level.materials ?? {};
  level.materials = {
    patches: patches.flatMap(([cell, old]): [number, Patch][] => {
      const patch = upgradePatch(old, ids);
      return patch ? [[cell, patch]] : [];
    }),
    marked,
    bare: upgradeTile(bare, ids),
    known: known.flatMap(([cell, old]): [number, string][] => {
      const kind = ids.current('materials', old);
      return kind ? [[cell, kind]] : [];
    }),
  };
}
