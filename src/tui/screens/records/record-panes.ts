// The panes of a replay from other rules than today's. They show only what the record holds: the
// play screen's own would work out odds and dangers, and so pass today's rules off as the run's.
import { quietly } from '../../../core/quietly';
import { entry } from '../../../engine/defs/content';
import { wrap } from '../../../presenter/text';
import { capitalised, kindName, narrate, voiceOf } from '../../../presenter/words';
import type { KnownRun } from '../../../run/run';
import { recordedRun } from '../../../run/view/recorded-run';
import type { LoggedLine, RecordCursor, RunRecord } from '../../../storage';
import type { App } from '../../kit/app';
import { glyphOf, type Row, type Scene, spaced, span } from '../../kit/rows';
import { bold } from '../../kit/terminal/style';
import { type Element, group, type Size, text } from '../../kit/widgets/elements';
import { hintRow } from '../../kit/widgets/hint-row';
import { panel } from '../../kit/widgets/panel';
import { mapElement } from '../../panes/map-element';

const SIDEBAR = { least: 36, most: 46, share: 0.35 };
/** The log looks no further back than this for lines to show. */
const LOG_ACTIONS = 400;

/** A replay made by `sim` has events but no log lines, so they are worded as they would be today. */
export function loggedLines(record: RunRecord, run: KnownRun, n: number): LoggedLine[] {
  const { log, events } = record.step(n) ?? {};
  if (log || !events) return log ?? [];
  const lines = quietly(() => narrate(voiceOf(run), events, n)) ?? [];
  return lines.map(({ tone, brief, text }) => [tone, brief ?? text]);
}

const outOf = (now?: number, most?: number): string | undefined =>
  now === undefined ? undefined : [Math.max(0, now), ...(most ? [most] : [])].join('/');

function statusRow({ run: { view, content }, theme }: Scene): Row {
  const { player, bout, foesLeft, turn } = view;
  const figures = Object.entries({
    Health: outOf(player.health, player.maxHealth),
    Resolve: outOf(player.resolve, player.maxResolve),
    Fuel: player.fuel,
    Gold: player.gold,
    'Foes left': foesLeft,
    Bout: outOf(bout?.number, bout?.of),
    Turn: turn + 1,
  }).flatMap(([name, value]) =>
    value === undefined ? [] : [span(`  ${name} `, theme.text), span(`${value}`, theme.bright)],
  );
  return { left: [span(capitalised(kindName(content, player.kind)), theme.title), ...figures] };
}

/** What was on offer, if anything was, and otherwise what was in sight, with foes first. */
function sightRows({ run: { view, content }, theme }: Scene): Row[] {
  if (view.choices.length > 0) {
    return view.choices.map((choice, index) => {
      const kind = 'kind' in choice ? choice.kind : undefined;
      const name = kind
        ? (entry(content.perks, kind)?.name ?? kindName(content, kind))
        : choice.type;
      return {
        left: [span(`${index + 1} `, theme.accent), span(capitalised(name), theme.text)],
        right: 'price' in choice ? [span(`${choice.price} gold`, theme.dim)] : [],
      };
    });
  }
  return view.entities
    .toSorted((a, b) => Number(b.foe ?? 0) - Number(a.foe ?? 0))
    .map(({ kind, elite, foe, health, maxHealth }) => ({
      left: spaced(
        [
          glyphOf(content, theme, kind, elite),
          span(kindName(content, kind, elite), foe ? theme.bright : theme.text),
        ],
        ' ',
      ),
      right: [span(outOf(health, maxHealth) ?? '', theme.text)],
    }));
}

function carriedRows({ run: { view, content }, theme }: Scene, { width, height }: Size): Row[] {
  const { inventory, boons = [] } = view.player;
  const counts = new Map<string, number>();
  const names = inventory.map(({ kind }) => kindName(content, kind));
  for (const name of [...names, ...boons.map((id) => entry(content.perks, id)?.name ?? id)])
    counts.set(name, (counts.get(name) ?? 0) + 1);
  const list = [...counts].map(([name, count]) => (count > 1 ? `${name} x${count}` : name));
  const rows = wrap(list.join(', ') || 'Nothing', width);
  const shown = rows.length > height ? [...rows.slice(0, height - 1), 'and more'] : rows;
  return shown.map((row) => ({ left: [span(row, theme.text)] }));
}

export class RecordPanes {
  /** How many rows the wheel has taken the log back, at which position. */
  private scrolled = { rows: 0, position: 0 };

  constructor(
    private readonly app: App,
    private readonly cursor: RecordCursor,
  ) {}

  scrollLog(rows: number): void {
    const { position } = this.cursor;
    this.scrolled = { rows: Math.max(0, this.scrolledRows + rows), position };
  }

  build(root: Element, isFogLifted: () => boolean): void {
    const { app, cursor } = this;
    let scene: Scene;
    let board: KnownRun;
    let [side, third] = [0, 0];
    const all = group(root, {}, ({ width, height }) => {
      const position = cursor.recorded();
      scene = { run: recordedRun(position), theme: app.theme };
      board = isFogLifted() ? recordedRun(position, true) : scene.run;
      const wanted = Math.floor(width * SIDEBAR.share);
      side = width - Math.max(SIDEBAR.least, Math.min(SIDEBAR.most, wanted));
      third = Math.floor(height * 0.28);
    });
    text(all, { left: 1, height: 1 }, () => [statusRow(scene)]);
    const body = group(all, { top: 1, bottom: 1 });
    const hasMap = (): boolean => scene.run.facts.hasMap;
    const main = panel(app, body, () => ({ width: side + 1 }), {
      margin: 0,
      title() {
        const { view, content } = scene.run;
        const { floor } = view;
        return floor ? `${floor.name}, floor ${floor.number} of ${floor.of}` : content.name;
      },
      topRight: () => [span('earlier rules', app.theme.info)],
    });
    mapElement(
      app,
      main,
      () => hasMap() && {},
      () => ({ scene: { ...scene, run: board } }),
    );
    panel(app, body, () => ({ left: side, height: third + 1 }), {
      title: () => (scene.run.view.choices.length > 0 ? 'On offer' : 'In sight'),
      rows: () => sightRows(scene),
    });
    panel(app, body, () => ({ left: side, top: third, height: third + 1 }), {
      title: () => 'Carried',
      rows: (size) => carriedRows(scene, size),
    });
    panel(app, body, () => ({ left: side, top: 2 * third }), {
      title: () => 'Log',
      rows: (size) => this.logRows(scene, size),
    });
    hintRow(app, all);
  }

  private get scrolledRows(): number {
    return this.scrolled.position === this.cursor.position ? this.scrolled.rows : 0;
  }

  private logRows({ run, theme }: Scene, { width, height }: Size): Row[] {
    const { record, position } = this.cursor;
    const wanted = height + this.scrolledRows;
    const rows: Row[] = [];
    for (let n = position; n > position - LOG_ACTIONS && n >= 0 && rows.length < wanted; n--) {
      const isNewest = rows.length === 0;
      const lines = loggedLines(record, run, n).flatMap(([tone, line]) => {
        const bright = tone === 'text' ? theme.bright : bold(theme[tone]);
        const faded = tone === 'text' ? theme.dim : theme[tone];
        return wrap(line, width, 1).map((row) => ({
          left: [span(row, isNewest ? bright : faded)],
        }));
      });
      rows.unshift(...lines);
    }
    return rows.slice(-wanted).slice(0, height);
  }
}
