/** Keeps the odds of Arena blows, on the ladder and in the Descent, quick to work out. */
import { probabilityOf } from '../../core/dice';
import type { TraitDef } from '../../engine/defs/combat';
import { type Content, inheritedTraits, playableKinds } from '../../engine/defs/content';
import { contentSchema } from '../../engine/defs/content-schema';
import type { ItemDef } from '../../engine/defs/kinds';
import type { LadderDef } from '../../engine/defs/rules';
import { isDefensive } from '../../systems/combat/blow';
import { type Fault, tablesOf, walk } from '../schema/walk';

const BLOW = 'blow';
/** The exact odds walk every way that a blow can fall. */
const MAX_BLOW_BRANCHES = 250_000;

interface Build {
  strength: number;
  traits: readonly string[];
}

const defsOf = (content: Content, traits: readonly string[]): TraitDef[] =>
  traits.flatMap((name) => content.traits?.[name] ?? []);

function branchesOf(content: Content, { strength, traits }: Build): number {
  return defsOf(content, traits).reduce((branches, def) => {
    if (isDefensive(def)) return branches;
    const chance = probabilityOf(def.chance);
    const whenItFires = def.do === 'roll-again' ? strength : 1;
    return branches * ((chance > 0 ? whenItFires : 0) + (chance < 1 ? 1 : 0));
  }, strength);
}

/** The build that comes of always taking the reward that adds the most branches. */
function mostRewarded(content: Content, start: Build, rewards: number): Build {
  const taking = (build: Build, { modifiers, traits = [] }: ItemDef): Build => ({
    strength: build.strength + Math.max(0, modifiers?.strength ?? 0),
    traits: [...new Set([...build.traits, ...traits])],
  });
  let build = start;
  for (let left = rewards; left > 0 && branchesOf(content, build) <= MAX_BLOW_BRANCHES; left--) {
    let [best, most] = [build, 0];
    for (const item of Object.values(content.items)) {
      const next = taking(build, item);
      const branches = branchesOf(content, next);
      if (branches > most) [best, most] = [next, branches];
    }
    build = best;
  }
  return build;
}

function ladderBuilds(content: Content, ladder: LadderDef, start: Build): Build[] {
  const extra = Math.max(...ladder.offers.map(([, most]) => most));
  const scale = (ladder.firstScale + ladder.scalePerBout * (ladder.bouts - 1) + extra) / 100;
  const asFoe = { ...start, strength: Math.ceil(start.strength * scale) };
  return [asFoe, mostRewarded(content, start, ladder.rewards > 0 ? ladder.bouts - 1 : 0)];
}

/** In a campaign, the player's strength and traits have no such bound, so only foes strike blows. */
function* strayBlows(content: Content): Generator<Fault> {
  for (const { schema, value, path } of walk(contentSchema, content)) {
    if (value !== BLOW || !tablesOf(schema).includes('attacks')) continue;
    const [table, kind = '', field] = path;
    if (table === 'creatures' && field === 'attacks' && !content.creatures[kind]?.playable)
      continue;
    yield { path, problem: "only a foe's own attacks may include 'blow'; try 'strike'" };
  }
}

export function* battleFaults(content: Content): Generator<Fault> {
  const { ladder, campaign, creatures, items } = content;
  const strikers = Object.keys(creatures).filter((kind) =>
    creatures[kind]?.attacks?.includes(BLOW),
  );
  const fighters = ladder ? playableKinds(content) : strikers;
  const builds = fighters.map((kind) => {
    const carried = (creatures[kind]?.items ?? []).flatMap((item) => items[item] ?? []);
    const strength = carried.reduce(
      (sum, it) => sum + Math.max(0, it.modifiers?.strength ?? 0),
      creatures[kind]?.strength ?? 1,
    );
    const traits = [
      ...new Set([...inheritedTraits(content, kind), ...carried.flatMap((it) => it.traits ?? [])]),
    ];
    return { kind, strength, traits };
  });
  const guards = defsOf(content, Object.keys(content.traits ?? {})).filter(isDefensive);
  const guardBranches = 1 + guards.length;
  if (campaign) yield* strayBlows(content);

  for (const build of builds) {
    const path = ['creatures', build.kind];
    const forms = ladder ? ladderBuilds(content, ladder, build) : [build];
    const worst = forms.find((it) => branchesOf(content, it) * guardBranches > MAX_BLOW_BRANCHES);
    if (worst) {
      const how = `strength ${worst.strength} with ${worst.traits.join(', ') || 'no traits'}`;
      const problem = `can reach ${how}, and then a blow can fall in over ${MAX_BLOW_BRANCHES} ways, too many for exact odds; give it, or the rewards, less strength or fewer traits`;
      yield { path, problem, inName: true };
    }
  }
}
