/** The sidebar's inventory. */
import { type Content, isSprayCan } from '../../../engine/defs/content';
import type { CarriedItem } from '../../../engine/events';
import type { Span } from '../../../presenter/text';
import {
  abilityGist,
  boonArticle,
  counted,
  heldAbilities,
  kindName,
  statusLabel,
  traitsOf,
} from '../../../presenter/words';
import { type Row, type Scene, span } from '../../kit/rows';
import type { Size } from '../../kit/widgets/elements';
import type { Picture } from '../picture';
import { flow } from './flow';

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

/** The spray and the abilities, each behind its key. With `isRoomy`, each says what it does. */
function keyedEntries(
  { scene: { run, theme }, key }: Picture,
  isRoomy: boolean,
): Record<'ready' | 'spent', Entry[]> {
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
  for (const { def, readyIn, command = 'inventory' } of heldAbilities(run)) {
    const gist = isRoomy && abilityGist(def.name);
    const note = readyIn > 0 ? ` in ${counted(readyIn, 'turn')}` : gist ? `: ${gist}` : '';
    add(key(command), def.name + note, readyIn === 0);
  }
  return entries;
}

/** From what matters most from turn to turn, to what never changes. */
function groupsOf(picture: Picture, isRoomy: boolean): Entry[][] {
  const { run, theme } = picture.scene;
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
  const { ready, spent } = keyedEntries(picture, isRoomy);
  return [
    ready,
    named(items.filter(isUsedUp), theme.info),
    named(items.filter((it) => !isUsedUp(it))),
    spent,
    attack === undefined || !isRoomy
      ? []
      : [[span(`attack ${attack}, defence ${defence}`, theme.dim)]],
    [
      ...boons
        .map((id) => boonArticle(content, id))
        .map((it) => [span(it.name, theme.hue(it.hue ?? ''))]),
      ...traitsOf(content, run.view.player).map((it) => [span(statusLabel(it), theme.dim)]),
    ],
  ];
}

/** Each group starts a row if there is room for that. What does not fit is counted. */
export function carriedRows(picture: Picture, { width, height }: Size): Row[] {
  const { dim } = picture.scene.theme;
  const rowsOf = (entries: Entry[]): Row[] => flow(entries, span(', ', dim), width);
  const apart = groupsOf(picture, true).flatMap(rowsOf);
  if (apart.length === 0) return [{ left: [span('nothing', dim)] }];
  if (apart.length <= height) return apart;
  const entries = groupsOf(picture, false).flat();
  for (let shown = entries.length; ; shown--) {
    const more = [span(counted(entries.length - shown, 'other thing'), dim)];
    const rows = rowsOf(shown < entries.length ? [...entries.slice(0, shown), more] : entries);
    if (rows.length <= height || shown <= 1) return rows.slice(0, height);
  }
}
