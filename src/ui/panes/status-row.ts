import type { KnownRun } from '../../run/run';
import type { Canvas } from '../terminal/canvas';
import { bold, type Style } from '../terminal/style';
import { type Span, spansWidth, textWidth } from '../terminal/text';
import type { Theme } from '../theme/theme';
import { capitalised, kindName } from '../words';
import { type Scene, span } from './rows';

/** When the row is too narrow, gaps shrink, and then the `minor` fields go. */
interface Field {
  spans: Span[];
  minor?: true;
}

const MOST_PIPS = 10;

/** Good, worrying or dire, for a figure against its maximum. */
export function conditionStyle(theme: Theme, value: number, most: number): Style {
  return value * 2 > most ? theme.good : value * 4 > most ? theme.warning : theme.bad;
}

/** "bug" where every foe passes for a bug. */
export function foeNoun({ content, view }: KnownRun): string {
  const kinds = Object.entries(content.creatures)
    .filter(([kind, def]) => def.playable ?? kind !== view.player.kind)
    .map(([kind, def]) => def.disguise ?? kind);
  const [kind = ''] = kinds;
  return new Set(kinds).size === 1 ? kindName(content, kind) : 'foe';
}

function clockField({ run: { view }, theme }: Scene): Field[] {
  const isNight = view.phase === 'night';
  const phase = span(isNight ? 'Night' : 'Day', isNight ? theme.info : theme.warning);
  if (view.phaseEndsIn === undefined) return view.bout ? [] : [{ spans: [phase], minor: true }];
  const countdown = `, ${isNight ? 'dawn' : 'dusk'} in ${view.phaseEndsIn}`;
  return [{ spans: [phase, span(countdown, view.phaseEndsIn > 1 ? theme.text : theme.bright)] }];
}

function fieldsOf(scene: Scene): Field[] {
  const { run, theme } = scene;
  const { player, actionsLeft, foesLeft, bout, turn } = run.view;
  const { health, maxHealth = 0, resolve, maxResolve = 0, gold } = player;
  const actions = run.content.creatures[player.kind]?.actions ?? 1;
  const fields: Field[] = [
    { spans: [span(capitalised(kindName(run.content, player.kind)), theme.title)], minor: true },
  ];
  const add = (label: string, ...value: Span[]): number =>
    fields.push({ spans: [span(`${label} `, theme.text), ...value] });
  const pips = (value: number, most: number, marks: string, style: Style): Span[] => [
    span(marks.charAt(0).repeat(Math.max(0, value)), style),
    span(marks.charAt(1).repeat(Math.max(0, most - Math.max(0, value))), theme.dim),
  ];

  if (health !== undefined) {
    const style = bold(conditionStyle(theme, health, maxHealth));
    add('Health', span(`${Math.max(0, health)}/${maxHealth}`, style));
  }
  if (resolve !== undefined) {
    if (maxResolve <= MOST_PIPS) add('Resolve', ...pips(resolve, maxResolve, '♥·', theme.bad));
    else
      add('Resolve', span(`${resolve}/${maxResolve}`, conditionStyle(theme, resolve, maxResolve)));
  }
  if (actions > 1) add('Actions', ...pips(actionsLeft, actions, '●○', theme.accent));
  if (gold !== undefined) add('Gold', span(String(gold), theme.title));
  if (foesLeft !== undefined)
    add(`${capitalised(foeNoun(run))}s left`, span(String(foesLeft), theme.bright));
  if (bout) add('Bout', span(`${bout.number} of ${bout.of}`, theme.bright));
  fields.push(...clockField(scene));
  if (!bout) fields.push({ spans: [span(`Turn ${turn + 1}`, theme.dim)], minor: true });
  return fields;
}

const widthOf = (fields: readonly Field[], gap: number): number =>
  fields.reduce((sum, field) => sum + spansWidth(field.spans) + gap, -gap);

/** The top row. A warning stands at its right end for as long as it holds. */
export function drawStatusRow(canvas: Canvas, scene: Scene, warning?: string): void {
  const fields = fieldsOf(scene);
  const notice = warning ? ` ${warning} ` : '';
  const room = canvas.width - 2 - textWidth(notice);
  while (widthOf(fields, 2) > room && fields.some((field) => field.minor)) {
    fields.splice(
      fields.findLastIndex((field) => field.minor),
      1,
    );
  }
  const gap = widthOf(fields, 3) <= room ? 3 : 2;
  let x = 1;
  for (const { spans } of fields) x = canvas.spans(x, 0, spans) + gap;
  const left = Math.max(x - gap + 1, canvas.width - textWidth(notice));
  canvas.text(left, 0, notice, scene.theme.tint(scene.theme.text, 'flash'));
}
