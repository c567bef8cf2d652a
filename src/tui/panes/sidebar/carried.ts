/** The sidebar's inventory. */
import { type Content, isSprayCan } from '../../../engine/defs/content';
import type { CarriedItem } from '../../../engine/events';
import { ABILITY_COMMANDS } from '../../../presenter/keys/commands';
import { type Span, spansWidth, wrapSpans } from '../../../presenter/text';
import {
  boonDef,
  counted,
  heldAbilities,
  kindName,
  statusLabel,
  traitsOf,
} from '../../../presenter/words';
import { type Row, type Scene, span } from '../../kit/rows';
import type { Size } from '../../kit/widgets/elements';
import type { Picture } from '../picture';
import { familyStyle } from './boon-rows';

/** Each kind among these items, and how many of it there are. */
export function countKinds(items: readonly CarriedItem[]): [kind: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { kind } of items) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts];
}

export const times = (name: string, count: number): string =>
  count > 1 ? `${name} ×${count}` : name;

export const carriedNames = (content: Content, items: readonly CarriedItem[]): string[] =>
  countKinds(items).map(([kind, count]) => times(kindName(content, kind), count));

export function carriedTitle({ run }: Scene): string {
  const { weight, strength } = run.view.player;
  return weight === undefined ? 'Inventory' : `Inventory, weight ${weight}/${strength}`;
}

/** One thing, which is kept on one row. */
type Entry = Span[];

/** The spray and the abilities, each behind its key. */
function keyedEntries({ scene: { run, theme }, key }: Picture): Record<'ready' | 'spent', Entry[]> {
  const { content, view } = run;
  const entries = { ready: [] as Entry[], spent: [] as Entry[] };
  const add = (label: Span | undefined, text: string, isReady: boolean): void => {
    const name = span(label ? ` ${text}` : text, isReady ? theme.text : theme.dim);
    entries[isReady ? 'ready' : 'spent'].push(label ? [label, name] : [name]);
  };
  for (const { kind, charges } of view.player.inventory) {
    const left = charges === undefined ? '' : ` ×${charges}`;
    if (isSprayCan(content, kind)) add(key('spray'), kindName(content, kind) + left, charges !== 0);
  }
  for (const [index, { def, readyIn }] of heldAbilities(run).entries()) {
    const wait = readyIn > 0 ? ` in ${counted(readyIn, 'turn')}` : '';
    add(key(ABILITY_COMMANDS[index] ?? 'inventory'), def.name + wait, readyIn === 0);
  }
  return entries;
}

/** From what matters most from turn to turn, to what never changes. */
function groupsOf(picture: Picture): Entry[][] {
  const { scene } = picture;
  const { run, theme } = scene;
  const { content } = run;
  const { inventory, attack, defence, boons = [], fuel } = run.view.player;
  const isUsedUp = ({ kind }: CarriedItem): boolean =>
    content.rules.slots?.[content.items[kind]?.category ?? '']?.stacks === true;
  // A torch that burns down is on the status row.
  const items = inventory.filter(
    ({ kind }) =>
      !isSprayCan(content, kind) &&
      (fuel === undefined || content.items[kind]?.category !== 'light'),
  );
  const named = (some: CarriedItem[], style = theme.text): Entry[] =>
    carriedNames(content, some).map((name) => [span(name, style)]);
  const { ready, spent } = keyedEntries(picture);
  return [
    ready,
    named(items.filter(isUsedUp), theme.info),
    named(items.filter((it) => !isUsedUp(it))),
    spent,
    attack === undefined ? [] : [[span(`attack ${attack}, defence ${defence}`, theme.dim)]],
    [
      ...boons.map((id) => [span(boonDef(content, id).name, familyStyle(scene, id))]),
      ...traitsOf(content, run.view.player).map((it) => [span(statusLabel(it), theme.dim)]),
    ],
  ];
}

/** As many entries to a row as fit whole. */
function flow({ theme }: Scene, entries: readonly Entry[], width: number): Row[] {
  const lines: Span[][] = [];
  for (const entry of entries) {
    const joined = lines.length > 0 && [...(lines.at(-1) ?? []), span(', ', theme.dim), ...entry];
    if (joined && spansWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(...wrapSpans(entry, width));
  }
  return lines.map((left) => ({ left }));
}

/** Each group starts a row if there is room for that. What does not fit is counted. */
export function carriedRows(picture: Picture, { width, height }: Size): Row[] {
  const { scene } = picture;
  const groups = groupsOf(picture);
  const apart = groups.flatMap((entries) => flow(scene, entries, width));
  if (apart.length === 0) return [{ left: [span('nothing', scene.theme.dim)] }];
  if (apart.length <= height) return apart;
  const entries = groups.flat();
  for (let shown = entries.length; ; shown--) {
    const more = [span(`${entries.length - shown} more`, scene.theme.dim)];
    const rows = flow(
      scene,
      shown < entries.length ? [...entries.slice(0, shown), more] : entries,
      width,
    );
    if (rows.length <= height || shown === 0) return rows;
  }
}
