/** The review of a finished run, in sentences. It tells bad luck from mistakes. */
import { type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { Risk } from '../../run/forecast/risk';
import type { CostlyTurn, Moment, Review, Verdict } from '../../run/review';
import type { Cause } from '../../run/review/causes';
import { foesOf, stepOf } from '../../run/review/steps';
import type { KnownRun } from '../../run/run';
import { heldAbilities } from './abilities';
import { endingCause, OUTCOMES } from './endings';
import { aKind, counted, kindName, listOf, sprayName, theKind } from './names';
import { percent } from './odds';
import { capitalised } from './phrases';
import { DIRECTION_NAMES } from './places';

const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  mistake: 'a mistake',
  luck: 'bad luck',
  cornered: 'no way out',
  unseen: 'out of sight',
};

/** "Turn 212: a mistake" */
export function momentName({ run, verdict, isFatal }: Moment | CostlyTurn): string {
  const name = verdict ? VERDICT_NAMES[verdict] : isFatal ? 'the last turn' : 'a costly turn';
  return `Turn ${run.view.turn + 1}: ${name}`;
}

function supplyName(run: KnownRun, action: Action): string {
  const { content, view } = run;
  if (action.type === 'spray') return sprayName(content);
  if (action.type === 'ability') {
    const held = heldAbilities(run);
    return (held.find(({ id }) => id === action.id) ?? held[0])?.def.name ?? 'your ability';
  }
  const item = view.player.inventory.find(({ id }) => 'item' in action && id === action.item);
  return item ? theKind(content, item.kind) : 'what you had picked up';
}

/** What an action is, as in "step north", for a player who stands at `from`. */
function actionText(run: KnownRun, action: Action, from: Point): { text: string; to?: Point } {
  const { content, view } = run;
  const target = foesOf(run).find((it) =>
    action.type === 'throw' ? samePoint(it, action) : 'target' in action && it.id === action.target,
  );
  const foe = target && theKind(content, target.kind);
  const aimed = (word: string): string => (foe ? ` ${word} ${foe}` : '');
  switch (action.type) {
    case 'move': {
      const { to, foe: bumped } = stepOf(run, from, action.dir);
      return bumped
        ? { text: `attack ${theKind(content, bumped.kind)}` }
        : { text: `step ${DIRECTION_NAMES[action.dir]}`, to };
    }
    case 'attack':
      return { text: foe ? `attack ${foe}` : 'attack' };
    case 'spray':
      return { text: `spray ${supplyName(run, action)}${aimed('at') || ' into the air'}` };
    case 'use':
    case 'ability':
      return { text: `use ${supplyName(run, action)}${aimed('on')}` };
    case 'throw':
      return { text: `throw ${supplyName(run, action)}${aimed('at')}` };
    case 'torch':
      return { text: view.player.torch ? 'put the torch out' : 'light the torch' };
    case 'drop':
      return { text: `drop ${supplyName(run, action)}` };
    default:
      return {
        text:
          { pickup: 'pick up', interact: 'take the stairs' }[action.type as string] ?? action.type,
      };
  }
}

/** "step north twice", "attack the orc, then step west" */
function planText(run: KnownRun, plan: readonly Action[]): string {
  const parts: { text: string; times: number }[] = [];
  let at: Point = run.view.player;
  for (const action of plan) {
    const { text, to = at } = actionText(run, action, at);
    const last = parts.at(-1);
    if (last?.text === text) last.times++;
    else parts.push({ text, times: 1 });
    at = to;
  }
  const often = (times: number): string => ['', '', ' twice'][times] ?? ` ${times} times`;
  return parts
    .map(({ text, times }) => text + (text === 'wait' ? '' : often(times)))
    .join(', then ');
}

/** "a 44% chance of harm". The chance of death speaks for both, if there is one that counts. */
function stake(risk: Risk, peril: 'harm' | 'death'): string {
  if (risk[peril] === 0) return `no chance of ${peril}`;
  // A bound can be far too high, and would read as a reproach.
  if (risk.bound === 'both' || risk.bound === peril) return `some chance of ${peril}`;
  if (risk[peril] === 1) return `certain ${peril}`;
  const chance = percent(risk[peril]);
  return `${/^(8|11%|18%)/.test(chance) ? 'an' : 'a'} ${chance} chance of ${peril}`;
}

function outcome({ lost: { health, resolve }, isFatal }: Moment | CostlyTurn): string {
  const parts = [health > 0 && `${health} Health`, resolve > 0 && `${resolve} Resolve`];
  const cost = listOf(parts.filter((part) => part !== false));
  return isFatal ? 'It ended the run.' : `It cost you ${cost}.`;
}

export const hasBetter = ({ played, better }: Moment): boolean => better !== played;

/** For harm that the risk did not foresee. */
function surpriseText({ run: { content }, surprise, verdict }: Moment): string {
  if (!surprise) return 'Nothing had shown what hurt you.';
  return verdict === 'unseen'
    ? `${capitalised(aKind(content, surprise.kind))} was out of sight until it was too late.`
    : `You knew of ${theKind(content, surprise.kind)}, but not that it could do so much there.`;
}

export function momentText(moment: Moment | CostlyTurn): string {
  if (!moment.verdict) return outcome(moment);
  const { run, played, better, risk, riskIfBetter, verdict, supply, isFatal, blame } = moment;
  const peril = isFatal || blame > 1 ? 'death' : 'harm';
  const chose = `You chose to ${planText(run, played)}`;
  const instead = `${planText(run, better)}, with ${stake(riskIfBetter, peril)}`;
  if (verdict !== 'mistake' && risk[peril] === 0)
    return `${chose}. ${surpriseText(moment)} ${outcome(moment)}`;
  const told =
    verdict === 'mistake'
      ? [outcome(moment), `It was better to ${instead}.`]
      : [
          verdict === 'cornered'
            ? 'By then nothing was much safer.'
            : `The dice went against you. ${outcome(moment)}`,
          hasBetter(moment) ? `It was safer to ${instead}.` : '',
        ];
  const help =
    supply &&
    !better.includes(supply.action) &&
    !better.some((it) => it.type === supply.action.type)
      ? `${capitalised(supplyName(run, supply.action))} would have helped too, leaving ${stake(supply.risk, 'death')}.`
      : '';
  return [`${chose}, with ${stake(risk, peril)}.`, ...told, help].filter(Boolean).join(' ');
}

/** "floor 3, Health 9/54, Resolve 3/8" */
export function momentPlace({ run: { view } }: Moment | CostlyTurn): string {
  const { health, maxHealth, resolve, maxResolve } = view.player;
  return [
    view.floor && !view.floor.board && `floor ${view.floor.number}`,
    health !== undefined && `Health ${health}/${maxHealth}`,
    resolve !== undefined && `Resolve ${resolve}/${maxResolve}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function reviewHeadline({ run: { view, content } }: Review): string {
  const { ending } = view;
  return ending ? `${OUTCOMES[ending.status]}: ${endingCause(content, ending)}.` : content.name;
}

function causeText({ content }: KnownRun, { type, turnsAgo, kinds }: Cause): string {
  const when = turnsAgo === 0 ? 'in the last turn' : `${counted(turnsAgo, 'turn')} before the end`;
  const names = kinds.map((kind, n) =>
    kinds.indexOf(kind) < n ? `another ${kindName(content, kind)}` : aKind(content, kind),
  );
  return {
    torch: `Your torch ran out ${when}, and left you in the dark.`,
    supply: `You needed ${theKind(content, kinds[0] ?? '')} ${when}, and left it unused.`,
    flanked: `You stepped between ${listOf(names)} ${when}.`,
  }[type];
}

function boutText({ run, lastBout }: Review): string {
  if (!lastBout || run.view.status !== 'lost')
    return 'You lost no bout, so there is nothing to put right.';
  const { taken, offered } = lastBout;
  const [safest = taken] = offered.toSorted((a, b) => a.odds.lose - b.odds.lose);
  const took = `You took on ${aKind(run.content, taken.kind)}, with a chance of losing of ${percent(taken.odds.lose)}`;
  return safest.odds.lose < taken.odds.lose
    ? `${took}. Against ${aKind(run.content, safest.kind)} it was ${percent(safest.odds.lose)}, for a purse of ${safest.purse} and not ${taken.purse}.`
    : `${took}, and no bout on offer was safer.`;
}

function verdictText({ run, moments, causes, costly, judged, isJudged }: Review): string {
  if (!isJudged) {
    const list = moments.length > 0 ? 'These turns cost the most.' : 'No turn cost you anything.';
    return `It was played under earlier rules, so I cannot judge it. ${list}`;
  }
  const mistakes = moments.filter(({ verdict }) => verdict === 'mistake').length;
  const last = moments.find(({ isFatal }) => isFatal)?.verdict;
  if (costly === 0) return 'No turn cost you anything, so there is nothing to put right.';
  const scope = judged < costly ? ' in the turns that cost most' : '';
  // A cause that is named is a fault, though no single turn may be to blame.
  if (mistakes === 0 && causes.length > 0) return '';
  const found =
    mistakes === 0
      ? `I found no mistake${scope}.`
      : `I found ${mistakes === 1 ? 'one turn' : `${mistakes} turns`} to play differently.`;
  const ending: Record<Verdict, string> = {
    mistake: 'The end could have been avoided.',
    luck: 'The last turn was bad luck.',
    cornered: 'By the last turn it was too late.',
    unseen: 'You could not have seen the end coming.',
  };
  return `${found} ${last ? ending[last] : run.view.status === 'won' ? 'Well played.' : ''}`.trim();
}

/** How many standard deviations from the expected hits count as luck worth the name. */
const NOTABLE = 1.5;

function diceText({ chronicle }: KnownRun): string {
  const { dealt, taken } = chronicle.luck;
  const sides = [dealt, taken].filter(({ rolled }) => rolled > 0);
  const variance = sides.reduce((sum, it) => sum + it.expected * (1 - it.expected / it.rolled), 0);
  const edge = dealt.hits - dealt.expected - (taken.hits - taken.expected);
  const luck = variance > 0 ? edge / Math.sqrt(variance) : 0;
  if (Math.abs(luck) <= NOTABLE) return '';
  return `Over the whole run the dice were ${luck > 0 ? 'kind' : 'unkind'}.`;
}

/** What led to a defeat comes first. */
export function reviewSummary(review: Review): string {
  const { run } = review;
  const gap = review.isPartial
    ? 'Some turns are missing from the record, and I left them out.'
    : '';
  const verdict = run.facts.hasMap ? verdictText(review) : boutText(review);
  const causes = review.causes.map((cause) => causeText(run, cause));
  return [...causes, verdict, gap, diceText(run)].filter(Boolean).join(' ');
}
