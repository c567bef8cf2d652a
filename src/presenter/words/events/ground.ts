/** The events of statuses, perks, fuel and fire. */
import { type Content, entry, statusDef } from '../../../engine/defs/content';
import { type EventOf, LogWriter, type Tellers } from './log-writer';
import { counted, kindName, listOf, signed, theKind } from '../names';
import { hasPhrase } from '../phrases';

/** The name of whatever an event gives as its source. */
export function sourceName(content: Content, id: string): string {
  const def = statusDef(content, id) ?? entry(content.perks, id) ?? entry(content.abilities, id);
  return def?.name ?? kindName(content, id);
}

/** Harm from standing in flames, or from being alight. */
export function isBurn(
  { content }: LogWriter,
  { change, source = '' }: EventOf<'health'>,
): boolean {
  return (
    change < 0 &&
    Boolean((entry(content.materials, source) ?? entry(content.statuses, source))?.flame)
  );
}

/** One line tells a turn's burns to the player, and one those to everyone else. */
export function tellBurns(tell: LogWriter, first: EventOf<'health'>): void {
  const isAlike = (it: EventOf<'health'>): boolean =>
    isBurn(tell, it) && tell.isPlayer(it.who) === tell.isPlayer(first.who);
  const burns = [first, ...tell.takeAll('health', isAlike)];
  const victims = new Set(burns.map(({ who }) => who.id));
  tell.takeAll(
    'status',
    (it) =>
      it.on && victims.has(it.who.id) && entry(tell.content.statuses, it.status)?.flame === true,
  );
  tell.say(tell.harmTo(first.who), victims.size > 1 ? 'burned.several' : 'burned', {
    who: tell.name(first.who),
    count: victims.size,
    amount: burns.reduce((sum, { change }) => sum - change, 0),
  });
  if (tell.isPlayer(first.who)) tell.markVital();
}

function tellFuel(tell: LogWriter, { change }: EventOf<'fuel'>): void {
  if (change > 0) tell.say('good', 'fuel.gained', { amount: change });
  else tell.say('text', 'fuel.lost', { amount: -change });
}

export const GROUND_TELLERS = {
  status(tell, { who, status, on }) {
    const state = on ? 'on' : 'off';
    // That a foe has got over something shows on its card.
    if (!on && !tell.isPlayer(who)) return;
    const isHelpful = statusDef(tell.content, status)?.helpful;
    // Most of these last a blow or a turn, and their end is news only where it has words of its own.
    if (!on && isHelpful && !hasPhrase(`status.off.${status}`)) return;
    const tone = isHelpful ? tell.helpTo(who) : tell.harmTo(who);
    const others = tell.isPlayer(who)
      ? []
      : tell.takeAll('status', (it) => it.on && it.status === status && !tell.isPlayer(it.who));
    const keys =
      others.length > 0 ? ['status.on.several'] : [`status.${state}.${status}`, `status.${state}`];
    tell.say(on ? tone : 'text', keys, {
      who: tell.name(who),
      ...(others.length > 0 && { count: others.length + 1 }),
      status: sourceName(tell.content, status),
    });
  },
  triggered(tell, { who, source }) {
    // An elite's trait is in its name already, and what the trait does is told next.
    if (who.elite?.includes(source)) return;
    const slots = { who: tell.name(who), name: sourceName(tell.content, source) };
    if (tell.isPlayer(who)) {
      tell.resume('boons', 'good');
      if (!tell.hasSaid(`${slots.name}!`)) tell.add('triggered.own', slots);
    } else tell.say('bad', 'triggered', slots);
    const fuel = tell.take('fuel');
    if (fuel) tell.add('triggered.fuel', { change: signed(fuel.change) });
    if (tell.take('deed', ({ deed }) => deed === 'hurried')) tell.add('triggered.action');
    const harm = tell.take('health', (it) => it.source === source && it.change < 0);
    if (harm) tell.add('triggered.harm', { who: tell.name(harm.who), amount: -harm.change });
  },
  granted(tell, { who, perk, ability }) {
    const name = sourceName(tell.content, perk ?? ability ?? '');
    tell.say(tell.helpTo(who), 'granted', { who: tell.name(who), name });
  },
  fuel: tellFuel,
  guttered(tell, { radius }) {
    // The loss of fuel is the cause, though its event comes second.
    const loss = tell.take('fuel', ({ change }) => change < 0);
    if (loss) tellFuel(tell, loss);
    tell.say('warning', radius > 0 ? 'guttered' : 'guttered.out', {
      squares: counted(radius, 'square'),
    });
  },
  thrown: (tell, { kind }) => tell.say('text', 'thrown', { item: theKind(tell.content, kind) }),
  kicked: (tell, { kind }) => tell.say('text', 'kicked', { thing: theKind(tell.content, kind) }),
  caught(tell, { kind, blast, spread }) {
    // That a fire goes on spreading shows on the map.
    if (spread) return;
    const others = tell
      .takeAll('caught', (it) => !it.spread && it.blast === blast)
      .map((it) => it.kind);
    const kinds = [kind, ...others].filter((it) => it !== tell.content.rules.fire);
    const keys = [
      ...(kinds.length > 1 ? [] : [`caught.${kinds[0] ?? kind}`]),
      blast ? 'caught.blast' : 'caught',
    ];
    tell.say('warning', keys, { thing: listOf(kinds.map((it) => theKind(tell.content, it))) });
  },
} satisfies Partial<Tellers>;
