/** Questions about relics and named foes that need only the content. */
import type { GroupDef } from './defs/campaign';
import { type Content, entry } from './defs/content';

export const isRelic = (content: Content, kind: string): boolean =>
  entry(content.items, kind)?.catch !== undefined;

export const relicsAmong = (content: Content, kinds: readonly string[]): string[] =>
  kinds.filter((kind) => isRelic(content, kind));

export const relicIds = (content: Content): string[] =>
  relicsAmong(content, Object.keys(content.items));

/** Those that a kind of foe leaves where it falls. */
export const relicsOf = (content: Content, foe = ''): string[] =>
  relicsAmong(content, entry(content.creatures, foe)?.items ?? []);

/** The groups that named foes lead. */
export const namedGroups = ({ campaign }: Content): GroupDef[] =>
  Object.values(campaign?.groups ?? {}).filter(({ floors }) => floors);
