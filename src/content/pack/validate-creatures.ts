import { announcedAttacks, type Content } from '../../engine/defs/content';
import type { CreatureDef } from '../../engine/defs/kinds';
import { totalModifier } from '../../systems/inventory';
import type { Fault } from '../schema/walk';
import type { Scope } from './scope';

function* lacking(
  content: Content,
  needs: readonly (keyof CreatureDef)[],
  kind: string,
): Generator<Fault> {
  const model = Object.values(content.creatures).find((it) => needs.every((need) => it[need]));
  for (const need of needs) {
    const value = content.creatures[kind]?.[need];
    if (value !== undefined && !(Array.isArray(value) && value.length === 0)) continue;
    const example = model ? `, as in "${need}": ${JSON.stringify(model[need])}` : '';
    yield {
      path: ['creatures', kind, need],
      problem: `is missing, and ${content.name} needs it; add it${example}`,
    };
  }
}

function* startsDown(content: Content, kind: string, isPlayer: boolean): Generator<Fault> {
  const { health, resolve, items = [] } = content.creatures[kind] as CreatureDef;
  const levels = isPlayer ? Object.values(content.campaign?.difficulties ?? {}) : [];
  const worst = (figure: 'health' | 'resolve'): number =>
    Math.min(0, ...levels.map((it) => it[figure]));
  const carried = items.flatMap((item) => content.items[item] ?? []);
  const losses = {
    health: totalModifier(carried, 'health') + worst('health'),
    resolve: worst('resolve'),
  };
  for (const [figure, value] of [
    ['health', health],
    ['resolve', resolve],
  ] as const) {
    if (value === undefined || value + losses[figure] > 0) continue;
    const problem = `must be over ${-losses[figure]}, which it can lose to its items or the difficulty before the first move`;
    yield { path: ['creatures', kind, figure], problem };
  }
}

function wounds(content: Content, def: CreatureDef): boolean {
  const effects = [...(def.attacks ?? []), ...announcedAttacks(def)].flatMap(
    (it) => content.attacks[it]?.effects ?? [],
  );
  return [...effects, ...(def.contact ?? [])].some((it) => it.do === 'wound');
}

/** Creatures that lack what the game will ask of them. */
export function* creatureFaults(scope: Scope, content: Content): Generator<Fault> {
  for (const [kind, def] of Object.entries(content.creatures)) {
    const isPlayer = def.playable === true || kind === scope.player;
    const needs = [...scope.creatureNeeds, ...(isPlayer ? scope.playerNeeds : [])];
    if (def.nightFighting || wounds(content, def)) needs.push('fighting');
    yield* lacking(content, [...new Set(needs)], kind);
    yield* startsDown(content, kind, isPlayer);
  }
}
