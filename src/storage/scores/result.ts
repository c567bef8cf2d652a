import type { RunStatus } from '../../engine/events';
import type { Luck } from '../../run/state/chronicle';
import type { KnownRun } from '../../run/run';
import { isDailyRun } from '../daily';

/** How a run came out. */
export interface Result {
  game: string;
  /** Of a game that has editions. Absent, it is 1. */
  edition?: number;
  /** The option that made it another mode of its game, ranked apart. */
  mode?: string;
  seed: string;
  ended: string;
  /** `playing` only in the replay of a simulated run that was stopped. */
  status: RunStatus;
  how?: string;
  /** The kind, and the attack, that ended it. */
  by?: string;
  attack?: string;
  /** The kind of creature that the player chose to be. */
  who?: string;
  turns: number;
  actions: number;
  gold?: number;
  health?: number;
  resolve?: number;
  foesLeft?: number;
  bout?: number;
  floor?: number;
  streak?: number;
  ordeal?: number;
  /** Each way in which it was not the standard game. */
  marks: string[];
  daily?: true;
  bot?: string;
  luck: { dealt: Luck; taken: Luck };
}

/** Who the player is, the edition and the mode are choices within the rules. Any other option changes them. */
function optionMarks({ setup: { options }, content, facts: { mode } }: KnownRun): string[] {
  const isOffered = (name: string): boolean =>
    name === mode?.option && [mode.offered, mode.afterWin].includes(Number(options[name]));
  const changed = Object.entries(content.options)
    .filter(([name, def]) => def.type !== 'creature' && name !== 'edition')
    .filter(([name, def]) => options[name] !== def.default && !isOffered(name))
    .map(([name]) => name);
  const [preset, covered = {}] =
    Object.entries(content.presets ?? {}).find(
      ([, values]) =>
        changed.some((name) => name in values) &&
        Object.entries(values).every(([name, value]) => options[name] === value),
    ) ?? [];
  const rest = changed
    .filter((name) => !(name in covered))
    .map((name) => {
      const value = options[name];
      return `${name} ${typeof value === 'boolean' ? (value ? 'on' : 'off') : value}`;
    });
  return preset ? [preset, ...rest] : rest;
}

export function resultOf(
  run: KnownRun,
  {
    started,
    pack,
    earlierRules,
    bot,
  }: { started: string; pack?: true; earlierRules?: true; bot?: string },
  ended: Date,
): Result {
  const { setup, content, view, chronicle } = run;
  const { player, ending } = view;
  const { mode } = run.facts;
  const marks = [
    ...(pack ? ['pack'] : []),
    ...(earlierRules ? ['earlier rules'] : []),
    ...(setup.board ? ['board'] : []),
    ...optionMarks(run),
    ...(run.changed ? ['night switched'] : []),
  ];
  const chosen = Object.values(content.options).some((def) => def.type === 'creature');
  return {
    game: setup.game,
    edition: Number(setup.options.edition) || undefined,
    mode: mode && setup.options[mode.option] ? mode.option : undefined,
    seed: setup.seed,
    ended: ended.toISOString(),
    status: view.status,
    how: ending?.how,
    by: ending?.by,
    attack: ending?.attack,
    who: chosen ? player.kind : undefined,
    turns: view.turn,
    actions: chronicle.actions,
    gold: player.gold,
    health: player.health,
    resolve: player.resolve,
    foesLeft: view.foesLeft,
    bout: view.bout?.number,
    floor: view.floor?.number,
    streak: view.streak,
    ordeal: Number(setup.options.ordeal) || undefined,
    marks,
    daily: (marks.length === 0 && isDailyRun(setup, new Date(started))) || undefined,
    bot,
    luck: chronicle.luck,
  };
}
