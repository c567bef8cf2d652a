/** Effects that mean something only for the player. */
import { setStatus, turnsUntil } from '../../engine/status';
import { emitMinorEvent, subjectIfSeen } from '../../engine/subject';
import type { Effect } from '../combat/roll-attack';
import { addToPurse, changeGold, describeItem, goldOf } from '../inventory';
import { remember } from '../perception/sight';
import { fetchTorch, refuel, setTorch } from '../torch';
import type { EffectHandler } from './context';

function forPlayer<T extends Effect['do']>(handler: EffectHandler<T>): EffectHandler<T> {
  return (context, effect) => context.world.isPlayer(context.target) && handler(context, effect);
}

const steal: EffectHandler<'steal'> = ({ world, target, cause: { by: thief } }, { percent }) => {
  const gold = Math.ceil((goldOf(world) * percent) / 100);
  if (gold === 0 || !thief) return;
  addToPurse(world, thief, gold);
  world.emit({ type: 'stole', who: subjectIfSeen(world, thief, target.position), gold });
  changeGold(world, -gold);
};

const vanish: EffectHandler<'vanish'> = ({ world, target }, { turns }) => {
  setStatus(world, target, 'hidden', Math.max(turns, turnsUntil(world, target.statuses?.hidden)));
  for (const { behaviour } of world.entities.having('behaviour')) delete behaviour.lastSeen;
  emitMinorEvent(world, 'vanished', target);
};

const recharge: EffectHandler<'recharge'> = ({ world, target }, { amount }) => {
  const item = world.carriedBy(target).find(({ charges }) => charges !== undefined);
  if (item?.charges === undefined) return;
  world.entities.set(item, 'charges', item.charges + amount);
  world.emit({ type: 'recharged', item: describeItem(item) });
};

const hurry: EffectHandler<'hurry'> = ({ world, target }, { actions }) => {
  world.progress.actionsLeft += actions;
  emitMinorEvent(world, 'hurried', target);
};

const sharpen: EffectHandler<'sharpen'> = ({ world, target }, { amount }) => {
  const stats = world.entities.ensure(target, 'stats', {});
  stats.attackBonus = (stats.attackBonus ?? 0) + amount;
  emitMinorEvent(world, 'sharpened', target);
};

const survey: EffectHandler<'survey'> = ({ world, target }) => {
  const { terrain, known } = world.level;
  known.set(terrain.symbols);
  for (const thing of [...world.entities.having('unlit')]) world.entities.unset(thing, 'unlit');
  for (const cell of known.keys()) if (!world.level.inSight(cell)) remember(world, cell);
  emitMinorEvent(world, 'surveyed', target);
};

export const PLAYER_EFFECTS = {
  win: forPlayer<'win'>(({ world }) => world.end({ status: 'won', how: 'treasure' })),
  snuff: forPlayer<'snuff'>(({ world, cause }) => setTorch(world, false, cause.by)),
  gold: forPlayer<'gold'>(({ world }, { amount }) => changeGold(world, amount)),
  refuel: forPlayer<'refuel'>(({ world }, { amount }) => refuel(world, amount)),
  fetch: forPlayer<'fetch'>(({ world }) => fetchTorch(world)),
  steal: forPlayer(steal),
  vanish: forPlayer(vanish),
  recharge: forPlayer(recharge),
  hurry: forPlayer(hurry),
  sharpen: forPlayer(sharpen),
  survey: forPlayer(survey),
};
