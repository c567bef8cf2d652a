/** What a boon would do for the player as they are now, worked out from its data. */
import type { AttackDef, EffectDef } from '../../engine/defs/combat';
import { type Condition, shakenAt } from '../../engine/defs/conditions';
import { abilityDef, entry, statusDef } from '../../engine/defs/content';
import type { CombatModifiers, PerkDef } from '../../engine/defs/perks';
import { perksOf } from '../../run/forecast/perks';
import type { KnownRun } from '../../run/run';
import { boonAbility, boonDef } from './boons';
import { counted, kindName, listOf } from './names';
import { chanceValue, percent } from './odds';

/** Something that the player has, and all that it can do. */
interface EffectSource {
  name: string;
  effects: EffectDef[];
}

/** Makes one sentence about a boon, or none if it does not apply to that boon. */
type Remark = (run: KnownRun, boon: PerkDef) => string | false | undefined;

const MOST_REMARKS = 2;
const MOST_NAMED = 4;
/** A common chance for a foe, to show what evasion does. */
const TYPICAL_CHANCE = 0.6;

function effectsOf({ content }: KnownRun, boon: PerkDef): EffectDef[] {
  const ability = boonAbility(content, boon);
  const attack = entry(content.attacks, ability?.attack ?? '');
  return [...(boon.triggers ?? []), ability, attack].flatMap((it) => it?.effects ?? []);
}

const conditionsOf = ({ triggers = [], while: modifiers = [] }: PerkDef): Condition[] =>
  [...triggers, ...modifiers].flatMap((it) => it.if ?? []);

const firesOn = ({ triggers = [] }: PerkDef, ...events: string[]): boolean =>
  triggers.some(({ on }) => events.includes(on));

function effectSources(run: KnownRun): EffectSource[] {
  const { content } = run;
  const { inventory, kind, boons = [] } = run.view.player;
  const ofAttack = (id = ''): EffectDef[] => entry(content.attacks, id)?.effects ?? [];
  const own = content.creatures[kind]?.ability;
  const items = [...new Set(inventory.map((item) => item.kind))].map((item) => {
    const { attacks = [], thrown, power } = content.items[item] ?? {};
    const pastFlame = attacks.map((id) => content.attacks[id]?.pastFlame?.attack);
    return {
      name: kindName(content, item),
      effects: [...attacks, ...pastFlame, thrown, power?.attack].flatMap(ofAttack),
    };
  });
  return [
    ...boons
      .map((id) => boonDef(content, id))
      .map((def) => ({ name: def.name, effects: effectsOf(run, def) })),
    ...(own ? [{ name: own.name, effects: ofAttack(own.attack) }] : []),
    ...items,
  ];
}

function sourcesText(run: KnownRun, verb: string, test: (effect: EffectDef) => boolean): string {
  const names = effectSources(run).flatMap(({ name, effects }) =>
    effects.some(test) ? [name] : [],
  );
  return names.length > 0
    ? `You ${verb} with ${listOf(names.slice(0, MOST_NAMED))}.`
    : `You have nothing to ${verb} with.`;
}

/** What the boon adds to a roll at best: its own modifiers, or those of a status that it gives. */
function modifierOf(run: KnownRun, boon: PerkDef, modifier: keyof CombatModifiers): number {
  // Burning is the same whatever starts it, so it tells nothing about the boon.
  const statuses = effectsOf(run, boon)
    .map((it) => (it.do === 'afflict' ? entry(run.content.statuses, it.status) : undefined))
    .filter((it) => !it?.flame);
  // What a foe loses, the player gains.
  const opposite = ({ aim: 'evasion', evasion: 'aim' } as const)[modifier as 'aim' | 'evasion'];
  return [
    ...[boon, ...(boon.while ?? [])].map((it) => it[modifier] ?? 0),
    ...statuses.map((it) => (it?.helpful ? it[modifier] : opposite && -(it?.[opposite] ?? 0)) ?? 0),
  ].reduce((sum, next) => sum + next);
}

/** The attack that walking into a foe makes: one for bugs, and one for the rest. */
function bumpAttacks({ content, view: { player } }: KnownRun): AttackDef[] {
  const attacks = [
    ...player.inventory.flatMap(({ kind }) => content.items[kind]?.attacks ?? []),
    ...(content.creatures[player.kind]?.attacks ?? []),
  ].flatMap((id) => content.attacks[id] ?? []);
  const close = attacks.filter(({ range, mist }) => range[0] <= 1 && !mist);
  return [close.find(({ only }) => !only), close.find(({ only }) => only)].filter(
    (it) => it !== undefined,
  );
}

const attackChange: Remark = (run, boon) => {
  const [aim, might] = [modifierOf(run, boon, 'aim'), modifierOf(run, boon, 'might')];
  const strikes = boon.triggers?.some((it) => it.strikes);
  if (!aim && !might && !strikes) return false;
  const { attack = 0, attackChance = '1' } = run.figures(run.view.player.id) ?? {};
  const parts = bumpAttacks(run).map(({ name, chance = attackChance, effects }) => {
    const harm = effects.find((it) => it.do === 'damage')?.max ?? attack;
    const before = `${name} ${percent(chance)} for ${harm}`;
    const after = `${percent(chanceValue(chance) + aim / 100)} for ${Math.ceil((harm * (100 + might)) / 100)}`;
    return aim || might ? `${before} → ${after}` : before;
  });
  return `Your ${parts.join('; ')}.`;
};

const evasionChange: Remark = (run, boon) => {
  const points = modifierOf(run, boon, 'evasion');
  return (
    points > 0 && `A foe's ${percent(TYPICAL_CHANCE)} → ${percent(TYPICAL_CHANCE - points / 100)}.`
  );
};

const affordableUses: Remark = ({ content, view: { player } }, boon) => {
  const { fuel, resolve } = (boonAbility(content, boon) ?? boon.triggers?.[0])?.cost ?? {};
  const pays = (stock: string, spare: number, each: number): string =>
    `Your ${stock} pays for ${counted(Math.floor(spare / each), 'use')}.`;
  if (resolve) return pays(`${player.resolve} Resolve`, (player.resolve ?? 1) - 1, resolve);
  return fuel !== undefined && pays(`${player.fuel} fuel`, player.fuel ?? 0, fuel);
};

const requirement: Remark = (run, boon) => {
  const conditions = conditionsOf(boon).filter(({ not }) => !not);
  const { resolve, maxResolve = 0 } = run.view.player;
  if (firesOn(boon, 'crash', 'collide'))
    return sourcesText(run, 'shove', (it) => it.do === 'shove');
  if (conditions.some(({ has }) => has === 'stunned'))
    return sourcesText(run, 'stun', (it) => it.do === 'stun');
  if (conditions.some(({ is, beside }) => is === 'alight' || beside === run.content.rules.fire))
    return sourcesText(
      run,
      'start fires',
      (it) => it.do === 'afflict' && statusDef(run.content, it.status)?.flame === true,
    );
  return (
    conditions.some(({ is }) => is === 'shaken') &&
    `At ${shakenAt(maxResolve)} Resolve or less; you have ${resolve}.`
  );
};

const suppliesHeld: Remark = ({ content, view: { player } }, boon) => {
  const sprays = player.inventory.reduce((sum, { charges = 0 }) => sum + charges, 0);
  const things = player.inventory.filter(
    ({ kind }) => content.items[kind]?.power ?? content.items[kind]?.thrown,
  );
  return (
    firesOn(boon, 'use') &&
    `You have ${counted(sprays, 'spray')}, and ${counted(things.length, 'thing')} to use or throw.`
  );
};

const actionChange: Remark = (run, boon) => {
  const { content } = run;
  const { kind, abilities = [] } = run.view.player;
  const effects = effectsOf(run, boon);
  const sooner = effects.find((it) => it.do === 'refresh')?.turns;
  if (sooner !== undefined) {
    const waits = abilities
      .flatMap(({ id }) => abilityDef(content, kind, id) ?? [])
      .map(
        ({ name, cooldown }) =>
          `${name} ${cooldown} → ${counted(Math.max(1, cooldown - sooner), 'turn')}`,
      );
    return `${waits.slice(0, MOST_NAMED).join(', ')}.`;
  }
  const usual = content.creatures[kind]?.actions ?? 1;
  const extra =
    effects.find((it) => it.do === 'hurry')?.actions ??
    Math.max(
      0,
      ...effects.map((it) => (it.do === 'afflict' && content.statuses?.[it.status]?.actions) || 0),
    );
  if (extra > 0) return `Your ${usual} actions → ${usual + extra} in that turn.`;
  return (
    effects.some((it) => it.do === 'shove') &&
    'A wall stuns what you shove into it, and a chasm swallows it.'
  );
};

const dousedSight: Remark = ({ content, view: { player } }, boon) => {
  const wantsDark = conditionsOf(boon).some(
    ({ is, not }) => not && (is === 'lit' || is === 'holding-flame'),
  );
  const radius =
    perksOf(content, player).total.dousedRadius ??
    content.rules.fuel?.emberRadius ??
    content.rules.fuel?.darkRadius ??
    1;
  return (
    (wantsDark || boon.rewards?.[0] === 'dark') &&
    `Doused, you see ${counted(radius, 'square')} of ground and keep your ${player.fuel} fuel.`
  );
};

const REMARKS = [
  attackChange,
  requirement,
  affordableUses,
  evasionChange,
  suppliesHeld,
  actionChange,
  dousedSight,
];

export function boonPreview(run: KnownRun, id: string): string[] {
  const boon = boonDef(run.content, id);
  return REMARKS.flatMap((remark) => remark(run, boon) || []).slice(0, MOST_REMARKS);
}
