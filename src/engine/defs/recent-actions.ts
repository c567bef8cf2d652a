/** What a creature is remembered to have done or suffered, until the turn ends. */
export const RECENT_ACTIONS = ['walk', 'wait', 'hit', 'hurt', 'scorched'] as const;
export type RecentAction = (typeof RECENT_ACTIONS)[number];
