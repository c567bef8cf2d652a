import { samePoint } from '../../../core/grid';
import { required } from '../../../core/required';
import type { ActionType } from '../../../engine/actions';
import { isStairs } from '../../../engine/defs/content';
import type { MaterialDef } from '../../../engine/defs/ground';
import type { EntityView } from '../../../engine/view';
import { mayCloseIn } from '../../../run/auto/close-in';
import { hurtsToTouch, takesTurns } from '../../../run/forecast';
import { materialAt, rememberedFoes } from '../../../run/forecast/things';
import { torchAway, torchInHand } from '../../../run/forecast/torch';
import type { KnownRun } from '../../../run/run';
import { type MapSign, mapSign } from '../../../presenter/glyphs';
import type { Command } from '../../../presenter/keys/commands';
import { isPassed } from '../../../presenter/lessons/lessons';
import { aKind, nearestFirst, sprayName, whereIs } from '../../../presenter/words';
import { footingOf } from '../../../presenter/words/risk';
import { patchesInSight } from '../../../presenter/words/squares';
import type { Play } from './play';

interface Tip {
  /** How Settings remembers that it has been shown. */
  id: string;
  /** The lesson that teaches it. Whoever has passed that needs no tip. */
  lesson?: string;
  /** It is of use only in the thick of a fight. */
  urgent?: true;
  /** It can wait until the last tip has been read. */
  patient?: true;
  matters(run: KnownRun): boolean;
  text(key: (command: Command) => string, run: KnownRun, sign: (name: MapSign) => string): string;
}

/** In actions. */
const PAUSE = 8;

const can = ({ view }: KnownRun, type: ActionType): boolean =>
  view.legal.some((action) => action.type === type);

/** The nearest weapon that lies in sight of a player who carries nothing. */
function weaponWanted(run: KnownRun): EntityView | undefined {
  const { entities, player } = run.view;
  const isWeapon = (thing: EntityView): boolean =>
    (run.content.items[thing.kind]?.modifiers?.attack ?? 0) > 0 && !samePoint(thing, player);
  return player.inventory.length > 0 ? undefined : nearestFirst(run, entities.filter(isWeapon))[0];
}

const seesGround = ({ view, content }: KnownRun, that: keyof MaterialDef): boolean =>
  view.ground?.some(({ kind }) => content.materials?.[kind]?.[that]) ?? false;

const TIPS: readonly Tip[] = [
  {
    id: 'clock',
    matters: ({ view }) => view.turnsLeft !== undefined,
    text: () => 'every command takes a turn: a step, an attack or a look.',
  },
  {
    id: 'marks',
    lesson: 'marks',
    matters: ({ view, content }) =>
      view.marks?.some(({ attack }) => attack !== content.rules.fire) ?? false,
    text: () => 'squares marked ! are hit as your turn ends. Step off them.',
  },
  {
    id: 'deadly',
    lesson: 'marks',
    matters: (run) => footingOf(run).deadly.length > 0,
    text: (_, __, sign) => `end your turn on a ${sign('deadly')} square, and you could die.`,
  },
  {
    id: 'safe',
    lesson: 'two-actions',
    matters: (run) => footingOf(run).safe.length > 0,
    text: (_, __, sign) => `a ${sign('safe')} square is safe to end your turn on.`,
  },
  {
    id: 'last-seen',
    patient: true,
    matters: (run) => rememberedFoes(run).length > 0,
    text: () => 'a dim foe with a ? is where you last saw it.',
  },
  {
    id: 'catching',
    lesson: 'fire',
    matters: ({ view, content }) =>
      view.marks?.some(({ attack }) => attack === content.rules.fire) ?? false,
    text: () => 'squares marked ! catch fire as the turn ends. Water stops it.',
  },
  {
    id: 'gas',
    matters: (run) => seesGround(run, 'volatile'),
    text: (key) =>
      `flame explodes gas. ${key('torch')} puts your torch out, and ${key('throw')} throws it.`,
  },
  {
    id: 'fetch',
    patient: true,
    matters: (run) => torchAway(run) !== undefined,
    text: (key) => `${key('torch')} walks back to your torch. Until then you are hard to see.`,
  },
  {
    id: 'spent',
    lesson: 'fuel',
    matters: ({ view }) => view.player.fuel === 0,
    text: (key) => `${key('torch')} lights a spent torch beside any brazier or fire.`,
  },
  {
    id: 'fuel',
    lesson: 'fuel',
    matters: ({ view, content }) =>
      (view.player.fuel ?? Infinity) <= (content.rules.fuel?.radii[0]?.above ?? 0),
    text: (key) => `${key('torch')} puts your torch out to save fuel. A brazier refills it.`,
  },
  {
    id: 'dark',
    lesson: 'fuel',
    patient: true,
    matters: ({ view }) => view.player.fuel !== undefined && !view.player.torch && view.dark,
    text: () => 'only light shows traps and loot.',
  },
  {
    id: 'mist',
    lesson: 'bugs',
    matters: (run) =>
      can(run, 'spray') &&
      !run.view.player.mist &&
      (!run.view.floor || Boolean(run.view.sounds?.length)),
    text: (key, run) =>
      `${key('spray')} sprays ${sprayName(run.content)}. Its mist guards you from a flier.`,
  },
  {
    id: 'bump',
    lesson: 'two-actions',
    matters: (run) => can(run, 'attack') && run.view.entities.some(takesTurns),
    text: (key) => `${key('attack')} attacks, diagonally too. So does walking into it.`,
  },
  {
    id: 'keep-attacking',
    patient: true,
    matters: (run) => can(run, 'attack') && mayCloseIn(run),
    text: (key) =>
      `${key('keepAttacking')} closes in and attacks until the foe falls or you are hurt.`,
  },
  {
    id: 'stunned',
    urgent: true,
    matters: ({ view, content }) =>
      view.events.some((event) => event.type === 'attack' && content.attacks[event.attack]?.mist) &&
      view.entities.some((thing) => thing.stunned),
    text: () => 'a stunned bug is far easier to stomp. Step up to it now.',
  },
  {
    id: 'touch',
    matters: ({ view, content }) => view.entities.some(({ kind }) => hurtsToTouch(content, kind)),
    text: (key) => `${key('examine')} tells you what anything on the map is.`,
  },
  {
    id: 'ambush',
    lesson: 'the-dark',
    matters: ({ view }) => view.entities.some((thing) => thing.unaware),
    text: (key) =>
      `a foe marked z has not noticed you. ${key('torch')} puts your torch out, to creep up on it.`,
  },
  {
    id: 'fork',
    patient: true,
    matters: ({ view }) => view.entities.some(({ leadsTo }) => leadsTo?.twist),
    text: (key) =>
      `each way down has a twist, which is a rule of its own, and a reward. ${key('route')} shows them.`,
  },
  {
    id: 'throw',
    lesson: 'fire',
    patient: true,
    matters: (run) =>
      torchInHand(run) !== undefined &&
      run.view.player.torch === true &&
      run.view.entities.some((it) => it.foe && materialAt(run, it)?.burns),
    text: (key) => `${key('throw')} throws your torch, and shows first what will catch.`,
  },
  {
    id: 'straw',
    patient: true,
    matters: (run) => seesGround(run, 'hides'),
    text: () => 'straw hides you if you keep still, unlit. It burns, too.',
  },
  {
    id: 'barrel',
    patient: true,
    matters: (run) => patchesInSight(run).some(({ x, y }) => run.map.tile(x, y)?.kicked),
    text: () => 'walk into a barrel to kick it down a line. It spills oil.',
  },
  {
    id: 'supplies',
    lesson: 'fuel',
    matters: ({ view, content }) =>
      view.events.some((it) => it.type === 'picked-up') &&
      view.player.inventory.some(({ kind }) => content.items[kind]?.power),
    text: (key) => `${key('inventory')} opens your inventory, to use or drop things.`,
  },
  {
    id: 'heard',
    matters: ({ view, content }) => Boolean(content.rules.nearestHeard && view.sounds?.length),
    text: () => 'all is quiet, and you can hear which way the nearest bug is.',
  },
  {
    id: 'stairs',
    lesson: 'first-steps',
    matters: ({ view, content }) => view.entities.some(({ kind }) => isStairs(content, kind)),
    text: (key) => `${key('interact')} walks to the stairs, and then takes them.`,
  },
  {
    id: 'share',
    matters: ({ view, content }) =>
      content.rules.sharedSquares === true && view.entities.some((thing) => thing.foe),
    text: () => 'foes stay put. Stand on one to fight it.',
  },
  {
    id: 'arm',
    matters: (run) => run.facts.fightsAreExchanges === true && weaponWanted(run) !== undefined,
    text(_, run) {
      const weapon = required(weaponWanted(run), 'weapon');
      return `arm yourself first: ${aKind(run.content, weapon.kind)} lies ${whereIs(run.view.map, run.view.player, weapon)}.`;
    },
  },
  {
    id: 'fight-on',
    matters: ({ view }) => view.entities.some((it) => it.foe && samePoint(it, view.player)),
    text: (key) => `${key('fightOn')} fights on, and stops before you could fall.`,
  },
];

/** One-line tips, each shown once, when it first matters, and one at a time. */
export class Tips {
  /** Stored only when the run is left, so that no move waits for the disk. */
  private readonly shown: string[] = [];
  private lastAt = -Infinity;
  private isDue = true;

  constructor(private readonly play: Play) {}

  /** Call it for each key or click. A long walk is one press, and gets one tip. */
  pressed(): void {
    this.isDue = true;
  }

  offer(): void {
    const { play, shown } = this;
    const { hints, hintsSeen } = play.app.settings;
    const { ending, events } = play.run.view;
    // A tip must not push the news of a fight out of the log.
    const isBusy = events.some(({ type }) => type === 'attack');
    if (!hints || ending || !this.isDue) return;
    const { actions } = play.run.chronicle;
    const isSoon = actions - this.lastAt < PAUSE;
    const tip = TIPS.find(
      ({ id, lesson, matters, urgent, patient }) =>
        !(lesson && isPassed(play.app.settings, { id: lesson })) &&
        !(patient && isSoon) &&
        (urgent || !isBusy) &&
        !shown.includes(id) &&
        !hintsSeen.includes(id) &&
        matters(play.run),
    );
    if (!tip) return;
    shown.push(tip.id);
    this.lastAt = actions;
    this.isDue = false;
    const key = (command: Command): string => `[${play.hint(command, '').label}]`;
    const sign = (name: MapSign): string => mapSign(name, play.app.theme.glyphs);
    play.note(`Tip: ${tip.text(key, play.run, sign)}`);
  }

  store(): void {
    const { app } = this.play;
    if (this.shown.length > 0)
      app.set('hintsSeen', [...app.settings.hintsSeen, ...this.shown.splice(0)]);
  }
}
