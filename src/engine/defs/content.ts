/** Lookups in a game's rules data. They stand apart from its schemas, which a launch does not need. */
import type { BehaviourDef, StageDef } from './behaviour';
import type { CampaignDef, FloorDef } from './campaign';
import type { Content } from './content-schema';
import type { TileDef } from './ground';
import type { KindDef } from './kinds';
import type { AbilityDef, StatusDef } from './perks';

export type { Content, OptionDef, Options, OptionValue } from './content-schema';

/** The id of the ability that a creature's own `ability` field describes. */
export const OWN_ABILITY = 'own';

/** The statuses that the rules of a turn are about, in every game. Content adds more. */
export const CORE_STATUSES: Readonly<Record<string, StatusDef>> = {
  stunned: { name: 'stunned', description: 'Loses its next turn.', hue: 'yellow' },
  steadied: {
    name: 'stun-proof',
    description: 'Cannot be stunned until it has had a turn.',
    hue: 'grey',
  },
  grounded: { name: 'wet', description: 'Its next flying attack is wasted.', hue: 'teal' },
  afraid: { name: 'afraid', description: 'Runs away.', hue: 'purple' },
  hidden: { name: 'hidden', description: 'Nothing can find it.', hue: 'blue' },
  unaware: {
    name: 'unaware',
    description: 'Has not noticed you, and can be ambushed.',
    hue: 'green',
  },
  waiting: {
    name: 'at rest',
    description:
      'Keeps its place until it is lured or attacked, or notices you from 3 squares or less.',
    hue: 'grey',
  },
  covered: {
    name: 'in cover',
    description: 'Seen only from the next square, until it stirs.',
    hue: 'green',
  },
};

/** The most that the `boons` option can start a run with. */
export const MAX_STARTING_BOONS = 20;

/** The most that the player gains from all that could be repeated: actions a turn, and the rest a floor. */
export const GAIN_LIMITS = {
  hurry: 8,
  refuel: 25,
  gold: 200,
  heal: 60,
  hearten: 8,
  recharge: 12,
  sharpen: 2,
} as const;

/** A lookup that is safe for names from outside, such as "constructor". */
export function entry<T>(
  table: Readonly<Record<string, T>> | undefined,
  name: string,
): T | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

export function kindDef(content: Content, kind: string): KindDef | undefined {
  return (
    entry(content.creatures, kind) ??
    entry(content.items, kind) ??
    entry(content.features, kind) ??
    entry(content.materials, kind)
  );
}

export function statusDef(content: Content, status: string): StatusDef | undefined {
  return entry(CORE_STATUSES, status) ?? entry(content.statuses, status);
}

export function abilityDef(content: Content, kind: string, id: string): AbilityDef | undefined {
  return id === OWN_ABILITY ? content.creatures[kind]?.ability : entry(content.abilities, id);
}

/** A tile is named in boards and in causes of death as other things are: "open-door". */
export const tileId = ({ name }: TileDef): string => name.toLowerCase().replaceAll(' ', '-');

export function tileSymbol({ tiles }: Content, id: string): string | undefined {
  const isIt = (tile?: TileDef): boolean => tile?.name.length === id.length && tileId(tile) === id;
  return Object.keys(tiles).find((symbol) => isIt(tiles[symbol]));
}

export const isStairs = (content: Content, kind: string): boolean =>
  entry(content.features, kind)?.use?.do === 'descend';

/** Whether the item gives an attack that is made with the spray action. */
export const isSprayCan = (content: Content, kind: string): boolean =>
  entry(content.items, kind)?.attacks?.some((name) => content.attacks[name]?.mist) ?? false;

export function playableKinds(content: Content): string[] {
  return Object.keys(content.creatures).filter((kind) => content.creatures[kind]?.playable);
}

/** A creature's traits in the order that they stack: those of its base first. */
export function inheritedTraits(content: Content, kind: string): string[] {
  const def = content.creatures[kind];
  return addTraits(def?.base ? inheritedTraits(content, def.base) : [], def?.traits);
}

export function addTraits(traits: string[], more: readonly string[] | undefined): string[] {
  if (more) for (const trait of more) if (!traits.includes(trait)) traits.push(trait);
  return traits;
}

interface Behaviours {
  behaviour?: BehaviourDef[];
  stages?: StageDef[];
}

/** All that a creature may do, in any of its stages. */
export function allBehaviours({ behaviour = [], stages = [] }: Behaviours): BehaviourDef[] {
  return [...behaviour, ...stages.flatMap((stage) => stage.behaviour)];
}

export const announcedAttacks = (def: Behaviours): string[] =>
  allBehaviours(def).flatMap((it) => (it.do === 'announce' ? it.attack : []));

/** The health that it keeps until its next stage has begun, so that no blow skips that stage. */
export function leastHealth({ stages = [] }: Behaviours, begun: number, maxHealth: number): number {
  if (begun >= stages.length) return -Infinity;
  return Math.floor((maxHealth * (stages[begun + 1]?.below ?? 0)) / 100) + 1;
}

export const isStageDue = ({ below }: StageDef, health: number, maxHealth: number): boolean =>
  health * 100 <= maxHealth * below;

/** Every kind that a floor's groups and spawns may put on it. */
export function kindsOnFloor(campaign: CampaignDef | undefined, floor: FloorDef): string[] {
  const members = (floor.groups ?? []).flatMap((id) => {
    const { leader = [], members = [], reserves = [], props = [] } = campaign?.groups?.[id] ?? {};
    return [leader, members, reserves, props].flat();
  });
  return [...new Set([...members, ...floor.spawns].map(({ kind }) => kind))];
}

/** The most Resolve at which a creature is shaken. */
export const shakenAt = (maxResolve: number): number => Math.floor(maxResolve / 2);
