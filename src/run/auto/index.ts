export { type Autopilot, playToStop, isStop, type Stop } from './autopilot';
export {
  alarmBetween,
  couldReach,
  hurtsToTouch,
  isDangerous,
  isMarked,
  isScenery,
  roams,
  perilAt,
  thingsAt,
} from './danger';
export { explore } from './explore';
export { exchangeCouldKill, fightOn } from './fight';
export { bestTarget } from './targets';
export { routeTo, runTowards, travel } from './travel';
