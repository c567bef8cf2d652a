/**
 * The one model of danger, from the player's view and the public rules alone. The threat tint, the
 * warnings, the autopilot and the bots all ask it.
 */
export * from './alarm';
export * from './blaze';
export * from './fatal';
export * from './hazards';
export * from './lethality';
export * from './perks';
export * from './reach';
export * from './things';
export * from './torch';
