/** What each foe will do next, and what the attack key would do to it, in words. */
import { probabilityOf } from '../../core/dice';
import { samePoint } from '../../core/grid';
import { leastHealth } from '../../engine/defs/content';
import type { EntityView, Intent } from '../../engine/view';
import { bestTarget, foeToCloseOn } from '../../run/auto';
import { oddsOn } from '../../run/auto/targets';
import {
  hurtsToTouch,
  mostDamage,
  scareOf,
  secondWind,
  takesTurns,
  threatsFrom,
} from '../../run/forecast';
import { intentsOf } from '../../run/forecast/intents';
import { furtherHarm } from '../../run/forecast/preview';
import { onceForEachView } from '../../run/forecast/things';
import { riskOf } from '../../run/forecast/risk';
import type { KnownRun } from '../../run/run';
import { attackLabel, attackName, kindName, rangeText, theKind } from './names';
import { chanceOfLosing, furtherHarmText, hitChance, percent, spikesText } from './odds';
import { nearestFirst, stepsTo } from './places';
import { statusesOf } from './statuses';

export interface FoeReport {
  foe: EntityView;
  /** "Will attack: 60% to hit, up to 8 damage". Empty if the foe does nothing by itself. */
  intent: string;
  /** The same for a crowded list: "Will attack: 60%, up to 8". */
  briefIntent: string;
  /** The most that it can take, where that is known: "up to 8, 1 Resolve". */
  worst?: string;
  /** The chance that it hurts the player before they act again. */
  hit: number;
  /** Whether it could end the run by itself. */
  kills?: boolean;
  /** How many foes it stands for, the nearest being `foe`. */
  count?: number;
}

const DEEDS: Record<Intent['type'], string> = {
  idle: 'wait',
  wander: 'wander',
  flee: 'flee',
  approach: 'close in',
  support: 'help its side',
  mark: 'take aim',
  attack: 'attack',
};

const DEEDS_BY_BEHAVIOUR: Partial<Record<NonNullable<Intent['behaviour']>, string>> = {
  shout: 'call for help',
  summon: 'bring another foe',
  mend: 'heal a friend',
  darken: 'put out a light',
  regenerate: 'heal',
  evade: 'step aside',
  'keep-away': 'back away',
  drawn: 'head for light or bait',
  loot: 'look for gold',
};

/** What a foe does that cannot hurt the player where they stand. */
function harmlessDeed(run: KnownRun, foe: EntityView, intent: Intent): string {
  const { content, view } = run;
  const { type, attack, on, behaviour } = intent;
  const rival = view.entities.find(({ id }) => id === on);
  if (foe.unaware && type === 'approach') return 'wander this way';
  if (type === 'attack' && foe.announced) return 'hit marked squares';
  if (type === 'attack' && on !== undefined)
    return `attack ${rival ? theKind(content, rival.kind) : 'another'}`;
  if (type === 'attack' && attack) {
    // A blow that does no harm itself may set the player alight, or push them onto a mark.
    const ending = riskOf(run).harm > 0 ? ' on you' : ', but cannot hurt you';
    return `try its ${attackName(content, attack)}${ending}`;
  }
  return (type !== 'mark' && behaviour && DEEDS_BY_BEHAVIOUR[behaviour]) || DEEDS[type];
}

/** Where a game shows no intents: the gravest attack that the foe could make, by its odds. */
function gravestAttack(run: KnownRun, foe: EntityView): Intent | undefined {
  const intents = threatsFrom(run, foe).map(({ odds, times }): Intent => {
    const health = times * mostDamage(odds);
    const resolve = times * scareOf(run, odds);
    const once = health > 0 ? chanceOfLosing(odds.health, 1) : probabilityOf(hitChance(odds));
    const { player } = run.view;
    const most = 1 - (1 - once) ** times;
    return {
      type: 'attack',
      certain: false,
      // Whether it gets there may be down to dice as well, which the turn's risk counts.
      hit: takesTurns(foe) ? Math.min(most, riskOf(run).harm) : most,
      health,
      resolve,
      kills:
        mostDamage(odds) >= (player.health ?? Infinity) || resolve >= (player.resolve ?? Infinity),
    };
  });
  const harm = ({ health, resolve }: Intent): number => health + resolve;
  return intents.filter(({ hit }) => hit > 0).sort((a, b) => harm(b) - harm(a) || b.hit - a.hit)[0];
}

/** Whichever attack it makes. A disguised foe's chance is that of the worst that it could be. */
function isSureToHit({ content, facts }: KnownRun, foe: EntityView, intent: Intent): boolean {
  if (intent.hit < 1 || intent.bound) return false;
  if (intent.certain || !takesTurns(foe)) return true;
  const isDisguised = Object.values(content.creatures).some((it) => it.disguise === foe.kind);
  return facts.showsIntents === true && !isDisguised;
}

function reportOn(run: KnownRun, foe: EntityView): FoeReport {
  const harmless = (intent: string): FoeReport => ({
    foe,
    intent,
    briefIntent: intent,
    hit: 0,
  });
  if (run.view.ending) return harmless('');
  if (hurtsToTouch(run.content, foe.kind)) return harmless('Its touch kills');
  const intent = run.facts.showsIntents ? intentsOf(run).get(foe.id) : gravestAttack(run, foe);
  if (!intent || (run.facts.showsIntents && !takesTurns(foe))) return harmless('');
  const { certain, hit, health, resolve, bound } = intent;
  const isSure = isSureToHit(run, foe, intent);
  const will = certain || isSure ? 'Will' : 'May';
  // A foe that would act only after a fatal blow, to it or to the player, has no turn to forecast.
  if (hit === 0 && intent.type === 'idle' && foe.announced)
    return harmless('Aims at marked squares');
  if (hit === 0 && intent.type === 'idle' && !certain && riskOf(run).death === 1)
    return harmless('');
  if (hit === 0) return harmless(`${will} ${harmlessDeed(run, foe, intent)}`);
  const isAimedHere = run.view.marks?.some(
    (it) => it.by === foe.id && samePoint(it, run.view.player),
  );
  const aimed = isAimedHere ? `${will} hit your square` : 'May still hit you';
  const deed = foe.announced ? aimed : `${will} attack`;
  const attack = !takesTurns(foe)
    ? 'Strikes back'
    : foe.stunned && run.facts.showsIntents
      ? 'If you lose a turn'
      : deed;
  // For a foe that only may attack, 100% is a mere bound. A mark's chance is lowered by each
  // blow that could kill the player first, and so would mislead.
  const hasChance = hit === 1 ? isSure : !(foe.announced && riskOf(run).death > 0);
  const { player } = run.view;
  // A bound on both figures is just all that the player has left, and says nothing of this foe.
  if (bound && health > 0 && resolve > 0) return { ...harmless(`${will} attack you`), hit };
  const isEnough = health >= (player.health ?? Infinity) || resolve >= (player.resolve ?? Infinity);
  const kills = intent.kills && isEnough;
  // This says why a great blow does not kill.
  const saver = isEnough && !kills && secondWind(run);
  const toll = saver ? `, and may cost your ${kindName(run.content, saver)}` : '';
  const upTo = (damage: string, joiner = ' and '): string => {
    const losses = [health > 0 && `${health}${damage}`, resolve > 0 && `${resolve} Resolve`];
    return losses.some(Boolean) ? `up to ${losses.filter(Boolean).join(joiner)}` : '';
  };
  const worst = upTo('', ', ');
  const told = (toHit: string, damage: string): string => {
    if (isSure && run.facts.showsIntents && worst)
      return `Will hit you for ${upTo('', ', and ')}${toll}`;
    const chance = hasChance ? `${bound ? 'at most ' : ''}${percent(hit)}${toHit}` : '';
    const figures = [chance, upTo(damage)].filter(Boolean).join(', ');
    return `${attack}${figures && `: ${figures}`}${toll}`;
  };
  return { foe, intent: told(' to hit', ' damage'), briefIntent: told('', ''), worst, hit, kills };
}

/** Every foe that is seen or sensed: those that could kill, then the likeliest to hurt, then the nearest. */
export function foeReports(run: KnownRun): FoeReport[] {
  const { entities, sensed = [] } = run.view;
  const urgency = ({ foe, hit, kills }: FoeReport): number =>
    kills ? 5 : hit > 0 ? 3 + hit : foe.announced ? 2 : takesTurns(foe) && !foe.unaware ? 1 : 0;
  return nearestFirst(run, [...entities.filter(({ foe }) => foe), ...sensed])
    .map((foe) => reportOn(run, foe))
    .sort((a, b) => urgency(b) - urgency(a));
}

/** Foes that would be told of in the same words are told of once. */
export function mergeAlike(run: KnownRun, reports: readonly FoeReport[]): FoeReport[] {
  const merged = new Map<string, FoeReport>();
  for (const report of reports) {
    const { foe, intent } = report;
    const looks = [foe.kind, foe.elite, foe.health, foe.carrying, foeStates(run, foe), intent];
    const key = JSON.stringify(looks);
    const first = merged.get(key);
    merged.set(key, first ? { ...first, count: (first.count ?? 1) + 1 } : report);
  }
  return [...merged.values()];
}

/** Too slight for a list, or plain from the foe's intent. Examining tells them. */
const MINOR_STATUSES = ['steadied', 'waiting'];

/** "phase 2/3", "stunned", "sensed". */
export function foeStates({ content }: KnownRun, foe: EntityView): string[] {
  const { stages = [], ally } = content.creatures[foe.kind] ?? {};
  return [
    ...(ally ? ['your ally'] : []),
    ...(foe.sensed ? ['sensed'] : []),
    ...(foe.stage === undefined ? [] : [`phase ${foe.stage + 1}/${stages.length + 1}`]),
    ...statusesOf(content, foe).flatMap(({ id, name }) =>
      MINOR_STATUSES.includes(id) ? [] : name,
    ),
  ];
}

/** A foe that the attack key or the spray key would act on, and what it would do. */
export interface KeyEffect {
  means: 'attack' | 'spray';
  foe: EntityView;
  text: string;
}

/** Where intents show, a spray's odds are told as it is aimed. */
export const keyEffects = onceForEachView((run: KnownRun): KeyEffect[] => {
  if (run.view.ending || run.view.choices.length > 0) return [];
  return (['attack', 'spray'] as const).flatMap((means): KeyEffect[] => {
    const foe = means === 'spray' && run.facts.showsIntents ? undefined : bestTarget(run, means);
    if (foe) return [{ means, foe, text: blowText(run, foe, means) }].filter(({ text }) => text);
    const quarry = means === 'attack' && foeToCloseOn(run);
    return quarry ? [{ means, foe: quarry, text: 'walk towards it' }] : [];
  });
});

/** What an attack or a spray would do to a foe in reach: "stomp: 80% for 9-16, may kill it". */
function blowText(run: KnownRun, foe: EntityView, means: 'attack' | 'spray'): string {
  const odds = oddsOn(run, foe, means);
  if (!odds) return '';
  const name = attackLabel(odds.attack);
  const damages = Object.keys(odds.health).flatMap((change) => (+change < 0 ? [-change] : []));
  const def = run.content.creatures[foe.kind];
  const { health = Infinity, maxHealth = 0, stage } = foe;
  // A boss cannot be taken past a phase that it has yet to open.
  const kept = def && stage !== undefined ? leastHealth(def, stage, maxHealth) : -Infinity;
  const isCapped = health - Math.max(0, ...damages) <= kept;
  if (damages.length === 0) {
    if (isCapped) return `${name}: no harm until its next phase begins`;
    const effects = run.content.attacks[odds.attack]?.effects.map((it) => it.do) ?? [];
    if (effects.includes('wound')) return `${name}: cannot hurt it`;
    const deed = effects.includes('kill') ? 'kill' : effects.includes('stun') ? 'stun' : 'hit';
    return `${name}: ${percent(hitChance(odds))} to ${deed} it`;
  }
  const chance = percent(chanceOfLosing(odds.health, 1));
  const [least, most] = [Math.min(...damages), Math.max(...damages)];
  const spikes = means === 'attack' && stepsTo(run, foe) === 1 ? spikesText(run, foe) : '';
  const action = { type: means, target: foe.id };
  const further = furtherHarmText(run, action, foe);
  const more = (further && furtherHarm(run, action).find((it) => it.foe === foe)?.amount) || 0;
  const outcome = least >= health ? 'to kill it' : `for ${rangeText([least, most], '-')}`;
  const clauses = [
    `${name}: ${chance} ${outcome}`,
    isCapped && 'and no more until its next phase begins',
    further && `then ${further}`,
    kept <= 0 && least < health && most + more >= health && 'may kill it',
    spikes && `but a hit costs you ${spikes}`,
  ];
  return clauses.filter(Boolean).join(', ');
}
