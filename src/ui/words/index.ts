export * from './chances';
export * from './describe';
export * from './endings';
export * from './log';
export * from './names';
export * from './narrate';
export { capitalised } from './phrases';
export * from './places';
export type { LogLine, Tone, Voice } from './telling';
