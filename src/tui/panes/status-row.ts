import { torchRadius } from '../../run/forecast';
import { actionsOf } from '../../run/forecast/perks';
import { torchAway, torchInHand } from '../../run/forecast/torch';
import type { KnownRun } from '../../run/run';
import { bold, type Style } from '../kit/terminal/style';
import { type Span, spansWidth, textWidth, truncate } from '../../presenter/text';
import type { Theme } from '../kit/theme/theme';
import { capitalised, kindName } from '../../presenter/words';
import { whereBriefly } from '../../presenter/words/places';
import { type Row, type Scene, span } from '../kit/rows';

/** When the row is too narrow, gaps shrink, `minor` fields go, and then others turn `brief`. */
interface Field {
  spans: Span[];
  brief?: Span[];
  minor?: true;
  /** It turns brief after all the others. */
  isStubborn?: true;
}

const WIDTH_FOR_HEARTS = 100;
const MOST_PIPS = 10;
const FUEL_CELLS = 4;
const LAST_TURNS = 20;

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

function clockField({ run, theme }: Scene): Field[] {
  const { phase, phaseEndsIn, bout } = run.view;
  if (run.content.rules.sunless) return [];
  const isNight = phase === 'night';
  const style = isNight ? theme.info : theme.warning;
  // With Night mode off the clock still runs, but it is never dark.
  const name = !isNight ? 'Day' : run.nightMode ? 'Night' : 'Moonlit';
  if (phaseEndsIn === undefined) return bout ? [] : [{ spans: [span(name, style)], minor: true }];
  const countdown = `, ${isNight ? 'dawn' : 'dusk'} in ${phaseEndsIn}`;
  const ink = phaseEndsIn > 1 ? theme.text : theme.bright;
  return [
    {
      spans: [span(name, style), span(countdown, ink)],
      brief: [span(name, style), span(` ${phaseEndsIn}`, ink)],
    },
  ];
}

/** How far the torch shows, or why it does not. */
function flameSpans({ run, theme }: Scene): Span[] {
  const { torch, fuel } = run.view.player;
  if (torch) return [span('Light ', theme.text), span(String(torchRadius(run)), theme.accent)];
  if (torchInHand(run)) return [fuel ? span('Doused', theme.info) : span('Spent', theme.bad)];
  const lying = torchAway(run);
  return [span(`Torch ${lying ? whereBriefly(run, lying) : 'lost'}`, bold(theme.warning))];
}

function torchFields(scene: Scene): Field[] {
  const { run, theme } = scene;
  const { fuel, maxFuel = 1, torch } = run.view.player;
  if (fuel === undefined) return [];
  const isBurning = torch || torchAway(run)?.lit;
  const style = fuel * 4 <= maxFuel ? theme.bad : isBurning ? theme.accent : theme.dim;
  const cells = Math.min(FUEL_CELLS, Math.ceil((FUEL_CELLS * fuel) / maxFuel));
  const label = span('Fuel ', theme.text);
  const bar = [span('█'.repeat(cells), style), span('░'.repeat(FUEL_CELLS - cells), theme.border)];
  return [
    {
      spans: [label, ...bar, span(` ${fuel}`, style)],
      brief: [label, span(`${fuel}`, style)],
      isStubborn: true,
    },
    { spans: flameSpans(scene) },
  ];
}

function fieldsOf(scene: Scene, width: number): Field[] {
  const { run, theme } = scene;
  const { player, actionsLeft, foesLeft, bout, turn, streak, turnsLeft } = run.view;
  const { health, maxHealth = 0, resolve, maxResolve = 0, gold } = player;
  const actions = actionsOf(run.content, player);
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
    const label = span('Resolve ', theme.text);
    const style = conditionStyle(theme, resolve, maxResolve);
    const brief = [label, span(`${resolve}/${maxResolve}`, style)];
    const hearts = [label, ...pips(resolve, maxResolve, '♥·', theme.bad)];
    // Beside a torch's gauge they would come and go with each change of the other fields.
    const isTight = player.fuel !== undefined && width < WIDTH_FOR_HEARTS;
    fields.push({ spans: maxResolve <= MOST_PIPS && !isTight ? hearts : brief, brief });
  }
  fields.push(...torchFields(scene));
  if (actions > 1) add('Actions', ...pips(actionsLeft, actions, '●○', theme.accent));
  if (gold !== undefined)
    fields.push({
      spans: [span('Gold ', theme.text), span(String(gold), theme.title)],
      brief: player.fuel === undefined ? undefined : [span(`$${gold}`, theme.title)],
    });
  if (foesLeft !== undefined)
    add(`${capitalised(foeNoun(run))}s left`, span(String(foesLeft), theme.bright));
  if (bout) add('Bout', span(`${bout.number} of ${bout.of}`, theme.bright));
  if (streak !== undefined) add('Streak', span(String(streak), theme.title));
  if (turnsLeft !== undefined)
    add('Time', span(String(turnsLeft), turnsLeft > LAST_TURNS ? theme.bright : bold(theme.bad)));
  fields.push(...clockField(scene));
  if (!bout && turnsLeft === undefined)
    fields.push({ spans: [span(`Turn ${turn + 1}`, theme.dim)], minor: true });
  return fields;
}

const widthOf = (fields: readonly Field[], gap: number): number =>
  fields.reduce((sum, field) => sum + spansWidth(field.spans) + gap, -gap);

/** The top row. A warning stands at its right end for as long as it holds, whatever must go. */
export function statusRow(scene: Scene, width: number, warning?: string): Row {
  const { theme } = scene;
  const fields = fieldsOf(scene, width);
  // "Not saving: the disk is full." The log has the whole of it.
  const fits = warning && widthOf(fields, 2) + textWidth(warning) + 3 <= width;
  const notice = warning ? ` ${fits ? warning : warning.split(':')[0]} ` : '';
  const room = width - 1 - textWidth(notice);
  while (widthOf(fields, 2) > room && fields.some((field) => field.minor)) {
    fields.splice(
      fields.findLastIndex((field) => field.minor),
      1,
    );
  }
  const stubbornLast = (a: Field, b: Field): number =>
    Number(!b.isStubborn) - Number(!a.isStubborn);
  for (const field of fields.toReversed().sort(stubbornLast)) {
    if (widthOf(fields, 2) > room) field.spans = field.brief ?? field.spans;
  }
  while (notice && fields.length > 1 && widthOf(fields, 2) > room) fields.pop();
  const gap = span(widthOf(fields, 3) <= room ? '   ' : '  ', theme.text);
  const left = fields.flatMap(({ spans }) => [gap, ...spans]).slice(1);
  const shown = truncate(notice, width - 1 - spansWidth(left));
  return { left, right: [span(shown, theme.tint(theme.text, 'flash'))] };
}
