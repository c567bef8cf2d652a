export * from './chances';
export * from './describe';
export * from './endings';
export * from './log';
export * from './names';
export * from './narrate';
export { capitalised, sentences } from './phrases';
export * from './places';
export type { LogLine, Tone, Voice } from './log-writer';
export * from './stops';
export * from './choices';
export * from './boons';
export * from './boon-preview';

export * from './blaze';
export * from './powers';

export * from './individuals';
export * from './squares';
export * from './ways-down';
