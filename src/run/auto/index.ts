export { type Autopilot, playToStop, isStop, type Stop } from './autopilot';
export { engage } from './engage';
export { explore } from './explore';
export { fightOn } from './fight';
export { bestTarget } from './targets';
export { descendBy, routeTo, runTowards, travel } from './travel';
export { endTurn } from './wait';
