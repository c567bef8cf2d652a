import { type Span, spansWidth, textWidth } from '../../presenter/text';
import { capitalised, hasActions, kindName } from '../../presenter/words';
import { actionsOf } from '../../run/forecast/perks';
import { torchAway, torchInHand } from '../../run/forecast/torch';
import type { KnownRun } from '../../run/run';
import { type Row, type Scene, span } from '../kit/rows';
import { bold, type Style } from '../kit/terminal/style';
import type { Theme } from '../kit/theme/theme';

type Field = Span[];

const LAST_TURNS = 20;
const GAP = '  ';

/** Good, worrying or dire, for a figure against its maximum. */
export function conditionStyle(theme: Theme, value: number, most: number): Style {
  return value * 2 > most ? theme.good : value * 4 > most ? theme.warning : theme.bad;
}

/** "bug" where every foe passes for a bug. */
export function foeNoun({ content, view }: KnownRun): string {
  let noun: string | undefined;
  for (const kind in content.creatures) {
    const { playable, disguise = kind } = content.creatures[kind] ?? {};
    if ((playable ?? kind !== view.player.kind) && disguise !== (noun ??= disguise)) return 'foe';
  }
  return noun === undefined ? 'foe' : kindName(content, noun);
}

/** "Night, dawn in 20" */
function clockField({ run, theme }: Scene): Field {
  const { phase, phaseEndsIn, bout } = run.view;
  if (run.content.rules.alwaysNight || (bout && phaseEndsIn === undefined)) return [];
  const isNight = phase === 'night';
  // With Night mode off the clock still runs, but it is never dark.
  const name = !isNight ? 'Day' : run.nightMode ? 'Night' : 'Moonlit';
  const countdown = phaseEndsIn ? `, ${isNight ? 'dawn' : 'dusk'} in ${phaseEndsIn}` : '';
  return [
    span(name, isNight ? theme.info : theme.warning),
    span(countdown, phaseEndsIn === 1 ? theme.bright : theme.text),
  ];
}

/** "Torch 18/60, lit" */
function torchField({ run, theme }: Scene): Field {
  const { fuel, maxFuel = 1, torch } = run.view.player;
  if (fuel === undefined) return torch === false ? [span('Torch out', theme.info)] : [];
  const isBurning = torch || torchAway(run)?.lit;
  const style = fuel * 4 <= maxFuel ? theme.bad : isBurning ? theme.accent : theme.dim;
  const state = torch
    ? span('lit', theme.accent)
    : !torchInHand(run)
      ? span(torchAway(run) ? 'dropped' : 'lost', bold(theme.warning))
      : span(fuel > 0 ? 'out' : 'spent', theme.info);
  return [span('Torch ', theme.text), span(`${fuel}/${maxFuel}, `, bold(style)), state];
}

/** The most needed first: a row that is too narrow loses its last fields. */
function fieldsOf(scene: Scene): Field[] {
  const { run, theme } = scene;
  const { player, actionsLeft, foesLeft, bout, turn, streak, turnsLeft = Infinity } = run.view;
  const actions = actionsOf(run.content, player);
  const figure = (label: string, value: string | number | undefined, style: Style): Field =>
    value === undefined ? [] : [span(`${label} `, theme.text), span(`${value}`, style)];
  const outOf = (label: string, value?: number, most = 0): Field =>
    value === undefined
      ? []
      : figure(label, `${Math.max(0, value)}/${most}`, bold(conditionStyle(theme, value, most)));
  const left = Math.max(0, actionsLeft);
  const pips = '●'.repeat(left).padEnd(actions, '·');
  const isTimed = turnsLeft < Infinity;
  return [
    outOf('Health', player.health, player.maxHealth),
    outOf('Resolve', player.resolve, player.maxResolve),
    torchField(scene),
    hasActions(run) ? figure('Actions', pips, theme.accent) : [],
    figure('Gold', player.gold, theme.title),
    figure(`${capitalised(foeNoun(run))}s left`, foesLeft, theme.bright),
    figure('Bout', bout && `${bout.number} of ${bout.of}`, theme.bright),
    figure('Streak', streak, theme.title),
    isTimed
      ? figure('Turns left', turnsLeft, turnsLeft > LAST_TURNS ? theme.bright : theme.bad)
      : [],
    clockField(scene),
    bout || isTimed ? [] : [span(`Turn ${turn + 1}`, theme.dim)],
  ].filter((field) => field.length > 0);
}

/** The top row. A warning stands at its right end for as long as it holds, whatever must go. */
export function statusRow(scene: Scene, width: number, warning?: string): Row {
  const { theme } = scene;
  const fields = fieldsOf(scene);
  const joined = (): Span[] => fields.flatMap((it) => [span(GAP, theme.text), ...it]).slice(1);
  // "Not saving: the disk is full." The log has the whole of it.
  const fits = warning && spansWidth(joined()) + textWidth(warning) + 3 <= width;
  const notice = warning ? ` ${fits ? warning : warning.split(':')[0]} ` : '';
  while (fields.length > 1 && spansWidth(joined()) + textWidth(notice) >= width) fields.pop();
  return { left: joined(), right: [span(notice, theme.tint(theme.text, 'flash'))] };
}
