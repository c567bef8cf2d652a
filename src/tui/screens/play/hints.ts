/** The hint row: what is useful right now, the most useful first. */
import { samePoint } from '../../../core/grid';
import type { ActionType } from '../../../engine/actions';
import { allBehaviours } from '../../../engine/defs/content';
import type { EntityView, View } from '../../../engine/view';
import {
  bestTarget,
  canEngage,
  canExplore,
  canWalkTo,
  endTurn,
  isStop,
  routeTo,
} from '../../../run/auto';
import { oddsOn } from '../../../run/auto/targets';
import { takesTurns } from '../../../run/forecast';
import { itemInSameSlot, materialAt, thingsAt } from '../../../run/forecast/things';
import { torchAway } from '../../../run/forecast/torch';
import type { KnownRun } from '../../../run/run';
import { appliesTo, type Command } from '../../../presenter/keys/commands';
import type { Keymap } from '../../../presenter/keys/keymap';
import type { Extras } from '../../panes/picture';
import { type Hint, keyHint } from '../../kit/widgets/hint-row';
import {
  abilityGist,
  attackLabel,
  heldAbilities,
  isUsableNow,
  kindName,
  sprayName,
} from '../../../presenter/words';
import { footingOf } from '../../../presenter/words/risk';
import { stairsKnown } from '../../../presenter/words/ways-down';
import type { Play } from './play';

const DIAGONALS = [
  ['northwest', '↖', 'NW'],
  ['northeast', '↗', 'NE'],
  ['southwest', '↙', 'SW'],
  ['southeast', '↘', 'SE'],
] as const;

/** "y↖ u↗ b↙ n↘", for a keyboard with no keypad. */
export function diagonalsHint({ app, layout }: Play): Hint {
  const keys = DIAGONALS.map(([command, arrow, letters]) => {
    const key = app.keys.allLabels(command, layout).at(-1) ?? '';
    return app.capabilities.glyphs === 'full' ? key + arrow : `${key}:${letters}`;
  });
  return { label: keys.join(' '), text: '' };
}

function attackText({ run }: Play): string {
  const target = bestTarget(run);
  const odds = target && !run.facts.fightsAreExchanges && oddsOn(run, target, 'attack');
  return odds ? `${attackLabel(odds.attack)} ${kindName(run.content, target.kind)}` : 'attack';
}

const MOVING = { label: 'arrows', text: 'move' };

const USES = { descend: 'descend', open: 'open', kindle: 'light it' } as const;

/** What using the thing underfoot would do. */
function verbHere({ content, view }: KnownRun): string | undefined {
  const use = view.entities
    .filter((thing) => samePoint(thing, view.player))
    .map(({ kind }) => content.features[kind]?.use)
    .find(Boolean);
  return use && (use.do === 'invoke' ? use.verb : USES[use.do]);
}

function canFetchTorch(run: KnownRun): boolean {
  const torch = torchAway(run);
  return torch !== undefined && (samePoint(torch, run.view.player) || canWalkTo(run, torch));
}

function canGoToStairs(run: KnownRun): boolean {
  const [stairs, other] = stairsKnown(run);
  if (!stairs) return false;
  // With two flights the key asks which, and with no route it explores for one.
  if (other && stairs.leadsTo) return true;
  return routeTo(run, stairs) ? canWalkTo(run, stairs) : canExplore(run);
}

function boardHints(play: Play): (Hint | false)[] {
  const { run } = play;
  const { content, view } = run;
  const can = (type: ActionType): boolean => view.legal.some((action) => action.type === type);
  const when = (isUseful: boolean, command: Command, text: string): Hint | false =>
    isUseful && play.hint(command, text);
  const isHunted = view.entities.some(takesTurns);
  const { isFight } = footingOf(run);
  const hasUnknown = view.dark || content.rules.sight.day !== 'all';
  const isOnSomething = view.entities.some((thing) => samePoint(thing, view.player));
  const canAttack = can('attack');
  const canCloseIn = canEngage(run);
  const hasFoes = view.entities.some((thing) => thing.foe);
  const { torch, fuel } = view.player;
  const abilities = heldAbilities(run).flatMap((ability) => {
    const { command } = ability;
    const isUseful = isHunted && isUsableNow(run, ability);
    const { name } = ability.def;
    return command ? when(isUseful, command, abilityGist(name) ?? name.toLowerCase()) : [];
  });
  const oil =
    fuel === 0 &&
    view.player.inventory.find(({ kind }) =>
      content.items[kind]?.power?.effects?.some((it) => it.do === 'refuel'),
    );
  const goesForLight = ({ kind }: EntityView): boolean =>
    allBehaviours(content.creatures[kind] ?? {}).some(
      (it) => it.do === 'announce' && it.at === 'light',
    );
  const seesFuel = view.ground?.some(({ kind }) => content.materials?.[kind]?.burns) ?? false;
  const useHere = verbHere(run);
  return [
    !isFight && MOVING,
    when(useHere !== undefined && can('interact'), 'interact', useHere ?? ''),
    when(canAttack, 'attack', canAttack ? attackText(play) : ''),
    when(!canAttack && canCloseIn, 'attack', 'go to foe'),
    when(canAttack, 'fightOn', 'fight on'),
    when(torch === true && view.entities.some(goesForLight), 'setDown', 'set torch down'),
    when(can('pickup'), 'pickup', pickupText(run)),
    when(
      can('spray') && (isHunted || !view.sounds || view.sounds.length > 0),
      'spray',
      sprayName(content),
    ),
    ...abilities,
    when(canFetchTorch(run), 'torch', 'fetch torch'),
    when(
      torch === false && can('torch') && !materialAt(run, view.player)?.volatile,
      'torch',
      'light',
    ),
    when(Boolean(oil), 'inventory', `use ${oil && kindName(content, oil.kind)}`),
    when(seesFuel && can('throw'), 'throw', 'throw'),
    when(hasUnknown && !isHunted && !canAttack && canExplore(run), 'explore', 'explore'),
    when(!isHunted && !useHere && canGoToStairs(run), 'interact', 'to stairs'),
    // The classics' risk line is longer, and may have no room for this key.
    when(isFight && can('wait') && !run.facts.showsIntents, 'endTurn', 'end turn'),
    isFight && MOVING,
    content.rules.directions === 8 && diagonalsHint(play),
    when(!isHunted && appliesTo(run, 'route'), 'route', 'route'),
    when(torch === true && view.dark, 'torch', 'douse'),
    when(!seesFuel && can('throw'), 'throw', 'throw'),
    when(hasFoes && run.knows('attack'), 'odds', 'odds'),
    when(!canAttack && canCloseIn, 'keepAttacking', 'go to foe and fight'),
    when(can('look') && isOnSomething, 'look', 'look'),
    when(can('drop'), 'drop', 'drop'),
    when(can('exit'), 'exit', 'exit'),
    when(can('inventory'), 'inventory', 'inventory'),
    when(!canAttack && !isHunted, 'run', 'run'),
    play.hint('quit', 'save and quit'),
  ];
}

function pickupText(run: KnownRun): string {
  const { content, view } = run;
  const item = thingsAt(run, view.player).find(({ kind }) => content.items[kind]);
  const swapped = item && itemInSameSlot(content, view.player, item.kind);
  return swapped ? `swap with ${kindName(content, swapped)}` : 'pick up';
}

function ringHints(play: Play): Hint[] {
  const fighting = [play.hint('attack', 'fight a round'), play.hint('fightOn', 'fight on')];
  return [...fighting, play.hint('yield', 'yield')];
}

function choosingHints(play: Play): (Hint | false)[] {
  const { choices, streak } = play.run.view;
  return [
    { label: 'arrows', text: 'choose' },
    keyHint('enter', choices[0]?.type === 'opponent' ? 'fight' : streak ? 'select' : 'take'),
    play.hint('inventory', 'inventory'),
    play.run.refusal({ type: 'yield' }) === undefined && play.hint('yield', 'yield'),
    play.hint('quit', 'save and quit'),
  ];
}

/** Some hints take a search of the map, and the screen is drawn many times for one position. */
const cache = new WeakMap<View, { keys: Keymap; hints: Hint[] }>();

export function playHints(play: Play): Hint[] {
  const { keys } = play.app;
  const cached = cache.get(play.run.view);
  if (cached?.keys === keys) return cached.hints;
  const hints = hintsNow(play);
  cache.set(play.run.view, { keys, hints });
  return hints;
}

function hintsNow(play: Play): Hint[] {
  const { view, facts } = play.run;
  if (view.ending) return [keyHint('enter', 'continue'), play.hint('history', 'history')];
  const own = view.choices.length > 0 ? choosingHints : facts.hasMap ? boardHints : ringHints;
  const useful = own(play).filter((hint) => hint !== false);
  return [...useful, play.hint('help', 'help'), play.hint('settings', 'settings')];
}

/** The keys that each pane mentions on its border. */
export function paneTabs(play: Play): Extras['tabs'] {
  const isChoosing = play.run.view.choices.length > 0;
  return {
    sight: isChoosing ? undefined : play.hint('examine', 'examine'),
    carried: play.hint('inventory', play.run.knows('use') ? 'use' : 'open'),
    log: play.hint('history', 'history'),
    // The key refuses to walk into certain death.
    risk:
      play.run.knows('wait') && !isStop(endTurn(play.run).next())
        ? play.hint('endTurn', '')
        : undefined,
  };
}
