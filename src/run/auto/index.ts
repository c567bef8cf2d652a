export { type Autopilot, playToStop, isStop, type Stop } from './autopilot';
export { explore } from './explore';
export { fightOn } from './fight';
export { bestTarget } from './targets';
export { routeTo, runTowards, travel } from './travel';
export { endTurn } from './wait';
