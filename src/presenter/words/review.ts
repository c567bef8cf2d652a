/** The review of a finished run, in sentences. It tells bad luck from mistakes. */
import { type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { Risk } from '../../run/forecast/risk';
import type { CostlyTurn, Moment, Review, Verdict } from '../../run/review';
import { stepOf } from '../../run/review/steps';
import type { KnownRun } from '../../run/run';
import { heldAbilities } from './abilities';
import { endingCause, OUTCOMES, turnsPlayed } from './endings';
import { aKind, counted, listOf, sprayName, theKind } from './names';
import { percent } from './odds';
import { capitalised } from './phrases';
import { DIRECTION_NAMES } from './places';
import { chanceOfText } from './risk';

const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  mistake: 'A mistake',
  luck: 'Bad luck',
  cornered: 'No way out',
  unseen: 'Out of sight',
};

export const momentName = ({ verdict, isFatal }: Moment | CostlyTurn): string =>
  verdict ? VERDICT_NAMES[verdict] : isFatal ? 'The last turn' : 'A costly turn';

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
  const foes = view.entities.filter(({ foe }) => foe);
  const target = foes.find((it) =>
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
  if (risk[peril] === 1 && !risk.bound) return `certain ${peril}`;
  const chance = chanceOfText(risk, peril, '');
  const article = /^(8|11%|18%)/.test(chance) ? 'an' : 'a';
  return `${chanceOfText(risk, peril) === chance ? '' : 'up to '}${article} ${chance} chance of ${peril}`;
}

function outcome({ lost: { health, resolve }, isFatal }: Moment | CostlyTurn): string {
  const parts = [health > 0 && `${health} Health`, resolve > 0 && `${resolve} Resolve`];
  const cost = listOf(parts.filter((part) => part !== false));
  return isFatal ? 'It ended the run.' : cost ? `It cost you ${cost}.` : 'You got away with it.';
}

export const hasBetter = ({ played, better }: Moment): boolean => better !== played;

export function momentText(moment: Moment | CostlyTurn): string {
  if (!moment.verdict) return outcome(moment);
  const { run, played, better, risk, riskIfBetter, verdict, supply, isFatal, blame } = moment;
  const peril = isFatal || blame > 1 ? 'death' : 'harm';
  const chose = `You chose to ${planText(run, played)}`;
  const instead = `${planText(run, better)}, with ${stake(riskIfBetter, peril)}`;
  const told: Record<Verdict, string[]> = {
    mistake: [
      `${chose}, with ${stake(risk, peril)}.`,
      outcome(moment),
      `It was better to ${instead}.`,
    ],
    luck: [
      isFatal || risk.harm < 1 / 2
        ? `${chose}, a fair choice with ${stake(risk, peril)}, and the dice went against you.`
        : `${chose}, a fair choice. Some harm was likely, but the dice made it far worse than usual.`,
      outcome(moment),
      hasBetter(moment) ? `It was a little safer to ${instead}.` : '',
    ],
    cornered: [
      `${chose}, with ${stake(risk, peril)}.`,
      'By then nothing that I tried was much safer, so this turn is not to blame.',
    ],
    unseen: [
      `${chose}, and nothing that you could see ${isFatal ? 'could have ended the run' : 'threatened you'}.`,
      `The harm came from out of sight. ${outcome(moment)}`,
    ],
  };
  const help =
    supply &&
    !better.includes(supply.action) &&
    !better.some((it) => it.type === supply.action.type)
      ? `${capitalised(supplyName(run, supply.action))} would have helped too, leaving ${stake(supply.risk, 'death')}.`
      : '';
  return [...told[verdict], help].filter(Boolean).join(' ');
}

/** "Turn 212, floor 3, Health 9/54". A list beside it may have told the turn. */
export function momentPlace({ run: { view } }: Moment | CostlyTurn, withTurn = true): string {
  const { health, maxHealth, resolve, maxResolve } = view.player;
  return [
    (withTurn || !view.floor) && `Turn ${view.turn + 1}`,
    view.floor && !view.floor.board && `floor ${view.floor.number}`,
    health !== undefined && `Health ${health}/${maxHealth}`,
    resolve !== undefined && `Resolve ${resolve}/${maxResolve}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function reviewHeadline({ run: { view, content } }: Review): string {
  const { ending, turn } = view;
  if (!ending) return content.name;
  const turns = counted(
    turnsPlayed({ turns: turn, how: ending.how }),
    view.bout ? 'round' : 'turn',
  );
  return `${OUTCOMES[ending.status]} in ${content.name}: ${endingCause(content, ending)}, after ${turns}.`;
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

function verdictText({ run, moments, risky, judged, isJudged }: Review): string {
  if (!isJudged) {
    const list = moments.length > 0 ? 'These turns cost the most.' : 'No turn cost you anything.';
    return `It was played under earlier rules, so I cannot judge it. ${list}`;
  }
  const mistakes = moments.filter(({ verdict }) => verdict === 'mistake').length;
  const last = moments.find(({ isFatal }) => isFatal)?.verdict;
  if (risky === 0)
    return 'Nothing that you did put you in danger, so there is nothing to put right.';
  const scope =
    judged < risky ? ` in the ${judged === 1 ? 'gravest turn' : `${judged} gravest turns`}` : '';
  const found =
    mistakes === 0
      ? `I found no mistake${scope}.`
      : `I found ${mistakes === 1 ? 'one turn' : `${mistakes} turns`} to play differently.`;
  const ending: Record<Verdict, string> = {
    mistake: 'The end could have been avoided.',
    luck: 'The end was bad luck, not bad play.',
    cornered: 'By the last turn it was too late, so look to what wore you down.',
    unseen: 'You could not have seen the end coming.',
  };
  return `${found} ${last ? ending[last] : run.view.status === 'won' ? 'Well played.' : ''}`.trim();
}

/** How many standard deviations from the expected hits count as luck worth the name. */
const NOTABLE = 1.5;

function diceText({ chronicle }: KnownRun): string {
  const { dealt, taken } = chronicle.luck;
  const sides = [dealt, taken].filter(({ rolled }) => rolled > 0);
  if (sides.length === 0) return '';
  const variance = sides.reduce((sum, it) => sum + it.expected * (1 - it.expected / it.rolled), 0);
  const edge = dealt.hits - dealt.expected - (taken.hits - taken.expected);
  const luck = variance > 0 ? edge / Math.sqrt(variance) : 0;
  const mood = luck > NOTABLE ? 'kind' : luck < -NOTABLE ? 'unkind' : 'about fair';
  const figures = sides.map(
    (it) =>
      `${it === dealt ? 'you' : 'foes'} hit ${it.hits} of ${it.rolled} (${it.expected.toFixed(1)} expected)`,
  );
  return `Over the whole run the dice were ${mood}: ${listOf(figures)}.`;
}

export function reviewSummary(review: Review): string {
  const { run } = review;
  const gap = review.isPartial
    ? 'Some turns are missing from the record, and I left them out.'
    : '';
  const verdict = run.facts.hasMap ? verdictText(review) : boutText(review);
  return [verdict, gap, diceText(run)].filter(Boolean).join(' ');
}
