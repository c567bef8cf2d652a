// The plain-text report that every finished run leaves.
import { isShownOption } from '../../content/options';
import { kindDef } from '../../engine/defs/content';
import type { KnownRun } from '../../run/run';
import type { Luck } from '../../run/state/chronicle';
import type { Outcome } from '../../storage';
import { gameCommand, pageAddress } from '../game-command';
import { pairOf, pictureOf } from '../glyphs';
import { printable, wrap } from '../text';
import {
  articleText,
  boonArticle,
  capitalised,
  counted,
  itemParts,
  kindName,
  narrate,
  turnsPlayed,
  voiceOf,
} from '../words';
import { rerunCommand } from './rerun-command';
import { causeText, notesText, outcomeText, timeText } from './result-words';

const REPORT_VERSION = 1;
const WIDTH = 72;
const LAST_ACTIONS = 12;
/** In squares of two columns each. A larger board is cut down to the part round the player. */
const MAP_SIZE = { width: WIDTH / 2, height: 30 };

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines.map((line) => `  ${line}`)] : [];
}

function figures({ view: { player, foesLeft, bout, floor } }: KnownRun): string {
  const outOf = (now?: number, most?: number): string | number | undefined =>
    now !== undefined && most !== undefined ? `${now}/${most}` : now;
  return Object.entries({
    Health: outOf(player.health, player.maxHealth),
    Resolve: outOf(player.resolve, player.maxResolve),
    Gold: player.gold,
    Attack: player.attack,
    Defence: player.defence,
    Strength: player.strength,
    Floor: floor && `${floor.number}/${floor.of}, ${floor.name}`,
    Bout: outOf(bout?.number, bout?.of),
    'Foes left': foesLeft,
  })
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value}`))
    .join('   ');
}

function lastTurns(run: KnownRun): string[] {
  const voice = voiceOf(run);
  return run.chronicle.entries.slice(-LAST_ACTIONS).flatMap(({ action, turn, events }) =>
    narrate(voice, events, action)
      .flatMap(({ text }) => wrap(text, WIDTH - 7, 2))
      .map((text, index) => `${String(index === 0 ? turn : '').padStart(5)}  ${text}`),
  );
}

function squaresShown(centre: number, most: number, size: number): number[] {
  const length = Math.min(most, size);
  const first = Math.max(0, Math.min(size - length, centre - (length >> 1)));
  return Array.from({ length }, (_, index) => first + index);
}

export function mapLines({ content, facts, map, view }: KnownRun, size = MAP_SIZE): string[] {
  if (!facts.hasMap) return [];
  const { player } = view;
  const legend = new Map([['@', new Set(['you'])]]);
  const note = (glyph: string, name: string): unknown =>
    legend.set(glyph, (legend.get(glyph) ?? new Set<string>()).add(name));
  const foesLast = view.entities.toSorted((a, b) => Number(a.foe ?? 0) - Number(b.foe ?? 0));
  const things = new Map([...map.remembered(), ...foesLast].map((it) => [`${it.x},${it.y}`, it]));
  const square = (x: number, y: number): string => {
    if (x === player.x && y === player.y) return '@ ';
    const [kind, tile] = [things.get(`${x},${y}`)?.kind ?? map.material(x, y), map.tile(x, y)];
    const glyph = kind ? pairOf(content, kind, 'ascii') : tile ? pictureOf(tile, 'ascii') : '';
    if (glyph.trim()) note(glyph.trim(), (kind ? kindDef(content, kind) : tile)?.name ?? '?');
    return glyph.padEnd(2);
  };
  const columns = squaresShown(player.x, size.width, map.grid.width);
  const rows = squaresShown(player.y, size.height, map.grid.height).map((y) =>
    columns.map((x) => square(x, y)).join(''),
  );
  const isKnown = (row: string): boolean => row.trim() !== '';
  const known = rows.slice(rows.findIndex(isKnown), rows.findLastIndex(isKnown) + 1);
  const key = [...legend].map(([glyph, names]) => `${glyph} ${[...names].join(' or ')}`).join(', ');
  return [...known, '', ...wrap(key, WIDTH)];
}

function inventory({ content, view }: KnownRun): string[] {
  const items = view.player.inventory.map(({ kind }) => {
    const parts = itemParts(content, kind).join(', ');
    return kindName(content, kind) + (parts && `: ${parts}`);
  });
  return items.length > 0 ? items : ['nothing'];
}

function boons({ content, view }: KnownRun): string[] {
  return (view.player.boons ?? []).flatMap((id) =>
    wrap(articleText(boonArticle(content, id)), WIDTH - 2, 2),
  );
}

function luckLine(whose: string, { rolled, hits, expected }: Luck): string[] {
  const line = `${whose}: ${hits} of ${rolled} hit, where ${expected.toFixed(1)} were expected`;
  return rolled > 0 ? [line] : [];
}

export function reportText(run: KnownRun, outcome: Outcome): string {
  const { content, setup } = run;
  const { result, replay } = outcome;
  const again = rerunCommand(run, outcome);
  const options = Object.entries(setup.options).flatMap(([name, value]) =>
    value === '' || !isShownOption(name) ? [] : `${name}=${value}`,
  );
  const lines = [
    `Torchbound report, version ${REPORT_VERSION}`,
    '',
    `${content.name}: ${outcomeText(result)}`,
    `${capitalised(causeText(result, content))}, after ${counted(turnsPlayed(result), 'turn')}.`,
    ...[figures(run)].filter(Boolean),
    ...section('Last turns', lastTurns(run)),
    ...section('Map', mapLines(run)),
    ...section('Inventory', inventory(run)),
    ...section('Boons', boons(run)),
    ...section('Luck', [
      ...luckLine('Your attacks', result.luck.dealt),
      ...luckLine('Attacks on you', result.luck.taken),
    ]),
    ...section('The run', [
      `Ended    ${timeText(result.ended)}`,
      `Seed     ${setup.seed}`,
      `Options  ${options.join(' ')}`,
      ...(notesText(result) ? [`Notes    ${notesText(result)}`] : []),
    ]),
    ...section('Play it again', again ? [again] : []),
    ...section(
      'Watch it',
      replay && pageAddress() === undefined ? [gameCommand('replay', replay)] : [],
    ),
  ];
  return lines.map((line) => `${printable(line).trimEnd()}\n`).join('');
}
