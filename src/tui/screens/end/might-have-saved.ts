/** What might have saved a run that was lost. */
import { isSprayCan } from '../../../engine/defs/content';
import type { KnownRun } from '../../../run/run';
import { carriedNames } from '../../panes/sidebar/carried';
import { counted, sprayName } from '../../../presenter/words';

export function mightHaveSaved(run: KnownRun): string[] {
  const { view, chronicle, content } = run;
  if (view.status !== 'lost' && view.status !== 'tied') return [];
  const last = chronicle.entries.at(-1)?.events ?? [];
  const hadMist = view.player.mist || last.some((event) => event.type === 'attack' && event.mist);
  const forfeit = last.findLast((event) => event.type === 'gold');
  const banked = forfeit && forfeit.change < 0 ? forfeit.gold - forfeit.change : 0;
  const { kind, inventory, abilityIn } = view.player;
  const charges = inventory.find((item) => item.charges !== undefined)?.charges;
  const supplies = inventory.filter((item) =>
    content.items[item.kind]?.power?.effects?.some((it) => ['heal', 'hearten'].includes(it.do)),
  );

  const hadSpray =
    charges === undefined &&
    inventory.some((item) => isSprayCan(content, item.kind)) &&
    view.ending?.how === 'fled' &&
    !hadMist;
  return [
    abilityIn === 0 && (content.creatures[kind]?.ability?.name ?? false),
    ...carriedNames(content, supplies),
    Boolean(charges) && `${counted(charges ?? 0, 'charge')} of ${sprayName(content)}`,
    hadSpray && `${sprayName(content)} as a mist`,
    run.knows('yield') && banked > 0 && `yielding, which would have kept all ${banked} gold`,
  ].filter((part) => part !== false);
}
