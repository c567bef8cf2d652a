import { type Point } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { PowerDef } from '../../engine/defs/combat';
import type { CarriedItem } from '../../engine/events';
import type { EntityView } from '../../engine/view';
import { bestTarget } from '../../run/auto/targets';
import type { KnownRun } from '../../run/run';
import { covers, openSquaresNear } from '../../run/forecast';
import type { Command } from '../keys/commands';
import { isWounding } from '../panes/foe-odds';
import { attackName, distributionText, kindName, nearestFirst, whereBriefly } from '../words';
import { type Aim, AimMode } from './aim-mode';
import type { Play } from './play';

type Aimable = Extract<Action, { type: 'spray' | 'ability' | 'use' }>;

/** The squares that it would strike, or for a single target all that are within its range. */
function squaresCovered(run: KnownRun, action: Action): Point[] {
  const { attack: name = '', squares = [] } = run.coverage(action) ?? {};
  const attack = run.content.attacks[name];
  if (!attack || attack.area) return squares;
  const { player } = run.view;
  return openSquaresNear(run, player, attack.range[1]).filter(
    (square) => run.map.inSight(square.x, square.y) && covers(run, attack, player, square),
  );
}

function aimAt(run: KnownRun, action: Action, foe: EntityView, about: string): Aim {
  const { content } = run;
  const attack = run.coverage(action)?.attack;
  const odds = run.odds(foe.id, false)?.attacks.find((it) => it.attack === attack);
  const wounds = odds && isWounding(content, odds);
  const notes = [
    about,
    wounds && `${distributionText(odds.health)}.`,
    foe.stunned && 'It is stunned already.',
  ];
  return {
    action,
    at: foe,
    covered: squaresCovered(run, action),
    label: `at the ${kindName(content, foe.kind)} ${whereBriefly(run, foe)}`,
    chance: odds?.hit,
    about: notes.filter(Boolean).join(' '),
  };
}

/** Each foe that the action can be aimed at: `best` first, and then the nearest. */
function targetedAims(run: KnownRun, action: Aimable, about: string, best?: EntityView): Aim[] {
  return nearestFirst(run, run.view.entities)
    .filter(({ foe, id }) => foe && run.refusal({ ...action, target: id }) === undefined)
    .sort((a, b) => Number(b === best) - Number(a === best))
    .map((foe) => aimAt(run, { ...action, target: foe.id }, foe, about));
}

/** With no foe in reach the spray goes into the air at once. With one, the player is asked. */
export function spray(play: Play): void {
  const { run } = play;
  const action = { type: 'spray' } as const;
  const about = 'A hit stuns it, and its next flight fails.';
  const [first, ...rest] = targetedAims(run, action, about, bestTarget(run, 'spray'));
  if (!first) return play.attempt(action);
  const name = run.coverage(first.action)?.attack ?? '';
  if (run.refusal(action) === undefined) {
    rest.push({
      action,
      at: run.view.player,
      covered: [],
      label: 'into the air',
      chance: run.content.attacks[name]?.chance,
      about: 'The mist stays with you. It may stop and stun the next thing that flies at you.',
    });
  }
  play.setMode(
    new AimMode(play, `Spray ${attackName(run.content, name)}`, 'spray', [first, ...rest]),
  );
}

/** The rules' own reason against the nearest foe. */
function whyNoAim(run: KnownRun, power: PowerDef, action: Aimable): string {
  const [nearest] = nearestFirst(run, run.view.entities).filter((thing) => thing.foe);
  const isResting = action.type === 'ability' && run.view.player.abilityIn;
  const reason = (nearest || isResting) && run.refusal({ ...action, target: nearest?.id });
  return reason || `${power.name} needs a foe in sight.`;
}

/** A power that strikes is shown before it is released. Any other is released at once. */
function release(play: Play, power: PowerDef | undefined, action: Aimable, opener?: Command): void {
  const { run } = play;
  if (power?.attack === undefined) return play.attempt(action);
  const refusal = run.refusal(action);
  const around: Aim = {
    action,
    at: run.view.player,
    covered: squaresCovered(run, action),
    label: 'all round you',
    about: power.description,
  };
  const [first, ...rest] = refusal ? targetedAims(run, action, power.description) : [around];
  if (first) play.setMode(new AimMode(play, power.name, opener, [first, ...rest]));
  else play.note(whyNoAim(run, power, action), 'warning');
}

export function useAbility(play: Play): void {
  const { content, view } = play.run;
  release(play, content.creatures[view.player.kind]?.ability, { type: 'ability' }, 'ability');
}

export function useItem(play: Play, { id, kind }: CarriedItem): void {
  release(play, play.run.content.items[kind]?.power, { type: 'use', item: id });
}
