/** The events of statuses, perks, fuel and fire. */
import { type Content, entry, statusDef } from '../../engine/defs/content';
import type { Tellers } from './log-writer';
import { counted, kindName, signed, theKind } from './names';
import { hasPhrase } from './phrases';

/** The name of whatever an event gives as its source. */
export function sourceName(content: Content, id: string): string {
  const def = statusDef(content, id) ?? entry(content.perks, id) ?? entry(content.abilities, id);
  return def?.name ?? kindName(content, id);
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
    tell.say(on ? tone : 'text', [`status.${state}.${status}`, `status.${state}`], {
      who: tell.name(who),
      status: sourceName(tell.content, status),
    });
  },
  triggered(tell, { who, source }) {
    const slots = { who: tell.name(who), name: sourceName(tell.content, source) };
    tell.say(tell.helpTo(who), tell.isPlayer(who) ? 'triggered.own' : 'triggered', slots);
    const fuel = tell.take('fuel');
    if (fuel) tell.add('triggered.fuel', { change: signed(fuel.change) });
    if (tell.take('deed', ({ deed }) => deed === 'hurried')) tell.add('triggered.action');
  },
  granted(tell, { who, perk, ability }) {
    const name = sourceName(tell.content, perk ?? ability ?? '');
    tell.say(tell.helpTo(who), 'granted', { who: tell.name(who), name });
  },
  fuel: (tell, { change, fuel }) =>
    tell.say(change > 0 ? 'good' : 'text', change > 0 ? 'fuel.gained' : 'fuel.lost', {
      amount: Math.abs(change),
      fuel,
    }),
  guttered: (tell, { radius }) =>
    tell.say('warning', radius > 0 ? 'guttered' : 'guttered.out', {
      squares: counted(radius, 'square'),
    }),
  thrown: (tell, { kind }) => tell.say('text', 'thrown', { item: theKind(tell.content, kind) }),
  kicked: (tell, { kind }) => tell.say('text', 'kicked', { thing: theKind(tell.content, kind) }),
  caught: (tell, { kind, blast }) =>
    tell.say('warning', [`caught.${kind}`, blast ? 'caught.blast' : 'caught'], {
      thing: theKind(tell.content, kind),
    }),
} satisfies Partial<Tellers>;
