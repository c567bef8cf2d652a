/**
 * What the player's view and the public rules say of danger. The map, the warnings, the autopilot
 * and the bots all ask it.
 */
export * from './alarm';
export * from './blaze';
export * from './blows';
export * from './fatal';
export * from './hazards';
export * from './perks';
export * from './reach';
export * from './things';
export * from './torch';
