export * from './things';
export * from './reach';
export * from './fatal';
