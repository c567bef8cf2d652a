import { type Content, entry, kindDef, tileSymbol } from '../../engine/defs/content';
import type { Ending } from '../../engine/events';
import { sourceName } from './events/ground';
import { aKind, attackName, theKind } from './names';
import { clause, sentence } from './phrases';

/** A headline for each way that a run can stand at its end. */
export const OUTCOMES: Readonly<Record<Ending['status'], string>> = {
  won: 'Victory',
  lost: 'Defeat',
  tied: 'A tie',
  quit: 'Ended',
};

export const ENDING_TONES = { won: 'good', lost: 'bad', tied: 'warning', quit: 'info' } as const;

/** The ways in which a run ends between turns, at the player's word or the clock's. */
const BETWEEN_TURNS: readonly string[] = ['exit', 'yielded', 'resigned', 'retired'];

/** Views and scores count the turns completed. The turn that decided the run was played too. */
export function turnsPlayed({ turns, how }: { turns: number; how?: string }): number {
  return how === undefined || BETWEEN_TURNS.includes(how) ? turns : turns + 1;
}

/** The sort of death, where no creature or thing dealt it. */
function impersonalCause(content: Content, by = ''): string | undefined {
  const [material, status] = [entry(content.materials, by), entry(content.statuses, by)];
  if ((material ?? status)?.flame) return 'flame';
  if (material?.burns?.effects) return 'blast';
  if (material || (!kindDef(content, by) && tileSymbol(content, by))) return 'ground';
  return status && !kindDef(content, by) ? 'status' : undefined;
}

/** For tables and reports: "slain by an orc", "found the treasure". */
export function endingCause(content: Content, { how, by, attack }: Ending): string {
  const keys = [
    `cause.${how}.${by}`,
    `cause.${how}.${impersonalCause(content, by)}`,
    ...(attack ? [`cause.${how}.attack`] : []),
    `cause.${how}`,
  ];
  return clause(keys, {
    by: by === undefined ? 'something' : aKind(content, by),
    attack: attackName(content, attack ?? ''),
    the: theKind(content, by ?? ''),
    name: sourceName(content, by ?? ''),
  });
}

/** For the log and the end screen: "You are slain by an orc." */
export function endingSentence(content: Content, ending: Ending): string {
  const { how, by } = ending;
  const words = sentence([`ending.${how}.${by}`, `ending.${how}`], {
    by: by === undefined ? 'your foe' : theKind(content, by),
    cause: endingCause(content, ending),
  });
  const last = entry(content.campaign?.story?.endings, how);
  return last === undefined ? words : `${words} ${last}`;
}
