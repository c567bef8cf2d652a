import { idAsWritten } from '../../content/successors';
import type { RunStatus } from '../../engine/events';
import type { Luck } from '../../run/state/chronicle';
import type { KnownRun } from '../../run/run';
import { gameContent, GAME_IDS } from '../../run/setup/games';
import { rulesId } from '../../run/setup/rules-id';
import { isDailyRun } from '../daily';

/** How a run came out. */
export interface Result {
  game: string;
  /** The Descent's is 2. Without it, a score of the Descent is of release 1.0's edition 1. */
  edition?: number;
  /** The id of the rules that it ended under. Releases 1.0 and 1.1 wrote none. */
  rules?: number;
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

export const EARLIER_RULES = 'earlier rules';
export const SEED_PLAYED = 'seed played before';

/** Release 1.0's Descent was another game, so its scores are ranked apart. */
export const isFirstEdition = ({ game, edition = 1 }: Pick<Result, 'game' | 'edition'>): boolean =>
  edition === 1 && GAME_IDS.includes(game) && gameContent(game).options.edition !== undefined;

/** A stored result, marked if it shares today's table though the rules have changed since. */
export function withRulesMark(result: Result): Result {
  // Until there were rules ids, the Descent's was its edition, and a classic's was 1.
  const { game, marks, rules = result.edition ?? 1 } = result;
  const isEarlier = rules < (rulesId(game) ?? 0) && !isFirstEdition(result);
  return isEarlier && !marks.includes(EARLIER_RULES)
    ? { ...result, marks: [...marks, EARLIER_RULES] }
    : result;
}

/** Who the player is and the mode are choices within the rules. Any other option changes them. */
function optionMarks({ setup: { options }, content, facts: { mode } }: KnownRun): string[] {
  const isOffered = (name: string): boolean =>
    name === mode?.option && [mode.offered, mode.afterWin].includes(Number(options[name]));
  const changed = Object.entries(content.options)
    .filter(([, def]) => def.type !== 'creature')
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

/** What a result needs to know of a run, beyond the run itself. */
interface Circumstances {
  started: string;
  pack?: true;
  earlierRules?: true;
  /** Another run on this machine had the same seed. */
  seedPlayed?: boolean;
  bot?: string;
}

export function resultOf(
  run: KnownRun,
  { started, pack, earlierRules, seedPlayed, bot }: Circumstances,
  ended: Date,
): Result {
  const { setup, content, view, chronicle } = run;
  const { player, ending } = view;
  const { mode } = run.facts;
  const marks = [
    ...(pack ? ['pack'] : []),
    ...(earlierRules ? [EARLIER_RULES] : []),
    ...(setup.board ? ['board'] : []),
    ...optionMarks(run),
    ...(run.changed ? ['night switched'] : []),
  ];
  const chosen = Object.values(content.options).some((def) => def.type === 'creature');
  return {
    game: setup.game,
    edition: Number(setup.options.edition) || undefined,
    rules: rulesId(setup.game),
    mode: mode && setup.options[mode.option] ? mode.option : undefined,
    seed: setup.seed,
    ended: ended.toISOString(),
    status: view.status,
    how: ending?.how,
    by: ending?.by && idAsWritten(content, ending.by),
    attack: ending?.attack && idAsWritten(content, ending.attack),
    who: chosen ? idAsWritten(content, player.kind) : undefined,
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
    marks: seedPlayed ? [...marks, SEED_PLAYED] : marks,
    daily: (marks.length === 0 && isDailyRun(setup, new Date(started))) || undefined,
    bot,
    luck: chronicle.luck,
  };
}
