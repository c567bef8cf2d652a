/** The events of stealth, announced attacks, floors and camps. */
import type { MinorEvent, Subject } from '../../../engine/events';
import { addBounty, namesAttacker } from './attacks';
import type { LogWriter, Tellers, Tone } from './log-writer';
import { aKind, attackName, counted, theKind } from '../names';
import { DIRECTION_NAMES } from '../places';
import { changeLines } from '../ways-down';

/** `harm` is good or bad according to whom it befalls. */
const DEED_TONES: Record<MinorEvent, Tone | 'harm'> = {
  noticed: 'warning',
  shouted: 'warning',
  twitched: 'info',
  looted: 'text',
  escaped: 'bad',
  routed: 'good',
  crashed: 'harm',
  stuck: 'harm',
  frightened: 'harm',
  vanished: 'good',
  reappeared: 'warning',
  hurried: 'good',
  revived: 'good',
  sharpened: 'good',
  surveyed: 'info',
  hatched: 'warning',
  spiked: 'harm',
  struggled: 'bad',
  'stopped-short': 'warning',
  swapped: 'harm',
  swallowed: 'harm',
  gorged: 'good',
  dazzled: 'good',
  'took-torch': 'bad',
  dragged: 'bad',
  darkened: 'bad',
  endured: 'warning',
};

/** These cause the stun or the harm that follows them, so one line tells both. */
const HARMFUL_DEEDS: readonly MinorEvent[] = ['crashed', 'stuck', 'gorged', 'dazzled', 'spiked'];

/** Why a foe is gone, or why it is not, matters as much as a fall. */
const VITAL_DEEDS: readonly MinorEvent[] = ['routed', 'escaped', 'swallowed', 'endured'];

function addHarm(tell: LogWriter, victim: Subject): void {
  const isVictim = ({ who }: { who: Subject }): boolean => who.id === victim.id;
  if (tell.take('stunned', isVictim)) tell.add('stunned.brief');
  const wound = tell.take('health', (it) => isVictim(it) && it.change < 0 && !it.source);
  if (wound) tell.add('deed.harm', { amount: -wound.change });
}

export const CAMPAIGN_TELLERS = {
  deed(tell, { deed, who }) {
    if (deed === 'endured') tell.takeAll('deed', (it) => it.deed === deed && it.who.id === who.id);
    const others = deed === 'noticed' ? tell.takeAll('deed', (it) => it.deed === deed) : [];
    if (others.length > 0)
      return tell.say('warning', 'deed.noticed.several', { count: others.length + 1 });
    const tone = DEED_TONES[deed];
    const keys = [`deed.${deed}.${who.kind}`, `deed.${deed}`];
    tell.say(tone === 'harm' ? tell.harmTo(who) : tone, keys, {
      who: tell.name(who),
      a: aKind(tell.content, who.kind),
    });
    if (HARMFUL_DEEDS.includes(deed)) addHarm(tell, who);
    if (deed === 'routed') addBounty(tell);
    if (VITAL_DEEDS.includes(deed)) tell.markVital();
  },
  floor(tell, { arrival, twist }) {
    tell.write('info', arrival);
    tell.markVital();
    for (const line of changeLines(tell.content, { twist })) tell.write('warning', line);
  },
  story: (tell, { text }) => tell.write('info', text),
  camp: (tell) => tell.say('info', 'camp'),
  sound: (tell, { sound, dir }) =>
    tell.say('warning', 'sound', { sound, direction: DIRECTION_NAMES[dir] }),
  torch(tell, { lit, by }) {
    const cost = lit && tell.take('fuel', (it) => it.change < 0);
    if (by) tell.say('bad', 'torch.snuffed', { who: tell.name(by) });
    else if (cost) tell.say('text', 'torch.lit.cost', { amount: -cost.change });
    else tell.say('text', lit ? 'torch.lit' : 'torch.doused');
  },
  announced(tell, { who, attack }) {
    const slots = { who: tell.name(who), attack: attackName(tell.content, attack) };
    tell.say('warning', [`announced.${attack}`, 'announced'], slots);
  },
  unleashed(tell, { who, attack }) {
    // "The looter hits you for 9" needs no "The looter swings" before it.
    const isTold = tell.isComing(
      'attack',
      (it) => it.attacker.id === who.id && it.attack === attack && namesAttacker(it),
    );
    if (isTold) return;
    const slots = { who: tell.name(who), attack: attackName(tell.content, attack) };
    tell.say('text', [`unleashed.${attack}`, 'unleashed'], slots);
  },
  shoved(tell, { who, path, pulled }) {
    // Pushed straight into a chasm, it does have somewhere to go.
    const falls = tell.isComing('deed', (it) => it.deed === 'swallowed' && it.who.id === who.id);
    if (falls && path.length === 0) return;
    const slots = { who: tell.name(who), steps: counted(path.length, 'square') };
    const line = pulled ? 'pulled' : 'shoved';
    tell.say(tell.harmTo(who), path.length > 0 ? line : `${line}.blocked`, slots);
    addHarm(tell, who);
  },
  stole(tell, { who, gold }) {
    tell.take('gold');
    tell.say('bad', 'stole', { who: tell.name(who), gold });
  },
  stage(tell, { description }) {
    tell.write('warning', description);
    tell.markVital();
  },
  used: (tell, { kind }) =>
    tell.say('text', [`used.${kind}`, 'used'], { item: theKind(tell.content, kind) }),
  ability: (tell, { name }) => tell.say('text', [`ability.${name}`, 'ability'], { name }),
  recharged: (tell, { item }) =>
    tell.say('good', 'recharged', { sprays: counted(item.charges ?? 0, 'spray') }),
} satisfies Partial<Tellers>;
