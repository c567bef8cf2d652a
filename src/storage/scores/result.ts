import { idAsWritten } from '../../content/successors';
import type { Content } from '../../engine/defs/content';
import type { KnownRun } from '../../run/run';
import { GAME_IDS, gameContent, rulesId } from '../../run/setup/games';
import { isDailyRun } from '../daily';
import type { About, Result } from '../record/record-types';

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

/** `seedPlayed` says that another run on this machine had the same seed. */
export function resultOf(
  run: KnownRun,
  { started, pack, earlierRules, seedPlayed, bot }: About & { seedPlayed?: boolean },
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

// A win opens the next ordeal. Which are open is read from the scores, and stored nowhere.

/** A win with these marks still opens an ordeal: settings, and what makes the game harder. */
const isFairMark = (mark: string): boolean =>
  [EARLIER_RULES, SEED_PLAYED].includes(mark) ||
  /^(ordeal \d+|difficulty hard|obstacles off|night off|night switched)$/.test(mark);

/** The ordeal that a result opens, or 0. */
export function ordealOpenedBy(content: Content, game: string, result: Result): number {
  const { status, bot, marks, ordeal = 0 } = result;
  const isWin = result.game === game && !isFirstEdition(result) && status === 'won';
  if (!isWin || bot !== undefined || !marks.every(isFairMark)) return 0;
  return Math.min(ordeal + 1, content.campaign?.ordeals?.length ?? 0);
}

export function highestOpenOrdeal(
  content: Content,
  game: string,
  results: readonly Result[],
): number {
  return results.reduce((best, result) => Math.max(best, ordealOpenedBy(content, game, result)), 0);
}
