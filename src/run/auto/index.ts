export { type Autopilot, isStop, runAutopilot, type Stop } from './autopilot';
export { canEngage, engage, foeToCloseOn } from './close-in';
export { canExplore, explore } from './explore';
export { fightOn } from './fight';
export { bestTarget } from './targets';
export { canWalkTo, descendBy, endTurn, routeTo, runTowards, travel } from './travel';
