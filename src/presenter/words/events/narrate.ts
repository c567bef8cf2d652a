import { bearing, type Grid } from '../../../core/grid';
import { entry } from '../../../engine/defs/content';
import type { GameEvent, Subject } from '../../../engine/events';
import type { KnownRun } from '../../../run/run';
import { addBounty, tellAttack } from './attacks';
import { CAMPAIGN_TELLERS } from './campaign';
import { figureParts, itemEffects, itemParts } from '../figures';
import { ENDING_TONES, endingSentence } from '../endings';
import { GROUND_TELLERS, isBurn, sourceName, tellBurns } from './ground';
import {
  type LogLine,
  LogWriter,
  type Teller,
  type Tellers,
  type Tone,
  type Voice,
} from './log-writer';
import { aKind, counted, listOf, theKind, traitName } from '../names';
import { DIRECTION_NAMES } from '../places';

const FLAT: Grid = { width: Infinity, height: Infinity, wraps: false };

const withParts = (name: string, parts: readonly string[], joiner = ', '): string =>
  parts.length > 0 ? `${name} (${parts.join(joiner)})` : name;

const gained = ({ content }: LogWriter, kind: string): { item: string } => ({
  item: withParts(theKind(content, kind), itemEffects(content, kind)),
});

/** For an event that needs no more than its own phrase and who it is about. */
const about =
  (tone: Tone | 'harm') =>
  (tell: LogWriter, { type, who }: { type: string; who: Subject }): void =>
    tell.say(tone === 'harm' ? tell.harmTo(who) : tone, type, { who: tell.name(who) });

const TELLERS: Tellers = {
  ...CAMPAIGN_TELLERS,
  ...GROUND_TELLERS,
  refused: (tell, { reason }) => tell.write('warning', reason),
  attack: tellAttack,
  health(tell, event) {
    const { who, change, health, trait, source } = event;
    if (isBurn(tell, event)) return tellBurns(tell, event);
    const slots = { who: tell.name(who), amount: Math.abs(change), health };
    if (change < 0 && source)
      tell.say(tell.harmTo(who), [`health.lost.${source}`, 'health.lost.source'], {
        ...slots,
        source: sourceName(tell.content, source),
      });
    else if (change < 0) tell.say(tell.harmTo(who), 'health.lost', slots);
    else if (!trait) tell.say(tell.helpTo(who), 'health.gained', slots);
    else tell.say(tell.helpTo(who), 'health.trait', { ...slots, trait: traitName(trait) });
    if (change < 0 && tell.isPlayer(who)) tell.markVital();
  },
  resolve(tell, { who, change }) {
    const slots = { who: tell.name(who), amount: Math.abs(change) };
    if (change < 0) tell.say(tell.harmTo(who), 'resolve.lost', slots);
    else tell.say(tell.helpTo(who), 'resolve.gained', slots);
  },
  fell(tell, event) {
    about('harm')(tell, event);
    addBounty(tell);
    tell.markVital();
  },
  stunned: about('harm'),
  steadied(tell, event) {
    if (tell.isPlayer(event.who)) about('text')(tell, event);
  },
  'lost-turn'(tell, event) {
    // That a foe is stunned has been said, and shows on the map.
    if (tell.isPlayer(event.who)) about('harm')(tell, event);
  },
  panic(tell, { who, path }) {
    const [first] = path;
    if (!first) return tell.say(tell.harmTo(who), 'panic.cornered', { who: tell.name(who) });
    tell.say(tell.harmTo(who), 'panic', {
      who: tell.name(who),
      steps: counted(path.length, 'square'),
      direction: DIRECTION_NAMES[bearing(tell.voice.grid ?? FLAT, who, first)],
    });
  },
  fizzled: about('harm'),
  misted: about('text'),
  contact(tell, { who, with: other }) {
    if (entry(tell.content.features, other.kind)?.collected) return;
    const isThing = !entry(tell.content.creatures, other.kind);
    const key = isThing ? 'contact.thing' : tell.isPlayer(other) ? 'contact.caught' : 'contact';
    tell.say('text', key, { who: tell.name(who), other: tell.name(other) });
  },
  laugh: (tell) => tell.say('warning', 'laugh'),
  waited(tell) {
    const { waits = 'asked' } = tell.voice;
    if (waits !== 'untold') tell.say('text', `waited.${waits}`);
  },
  'picked-up': (tell, { item }) => tell.say('good', 'picked-up', gained(tell, item.kind)),
  dropped: (tell, { item }) =>
    tell.say('text', 'dropped', { item: theKind(tell.content, item.kind) }),
  reward: (tell, { kind }) => tell.say('good', 'reward', gained(tell, kind)),
  gold(tell, { change }) {
    if (change > 0) tell.say('good', 'gold.gained', { amount: change });
    else if (tell.isComing('picked-up')) tell.say('text', 'gold.paid', { amount: -change });
    else tell.say('bad', tell.isComing('ended') ? 'gold.left' : 'gold.lost', { amount: -change });
  },
  looked(tell, { at, figures }) {
    const { content } = tell;
    if (!at) return tell.say('info', 'looked.nothing');
    const parts = figures ? figureParts(content, figures) : itemParts(content, at.kind);
    tell.say('info', 'looked', { thing: [aKind(content, at.kind), ...parts].join('; ') });
  },
  inventory(tell, { items, gold }) {
    const list = listOf(items.map(({ kind }) => aKind(tell.content, kind)));
    tell.say('info', list ? 'inventory' : 'inventory.empty', { items: list, gold });
  },
  futile(tell, { who, until, endless }) {
    const key = until ? 'until' : endless ? 'endless' : 'hopeless';
    const phase = until === 'day' ? 'dawn' : 'nightfall';
    tell.say('warning', `futile.${key}`, { who: tell.name(who), phase });
  },
  phase: (tell, { phase }) => tell.say('info', `phase.${phase}`),
  'night-mode': (tell, { on }) => tell.say('info', `night-mode.${on ? 'on' : 'off'}`),
  bout: (tell, { number, opponent, purse }) =>
    tell.say('info', 'bout', { number, opponent: aKind(tell.content, opponent.kind), purse }),
  ended(tell, ending) {
    tell.write(ENDING_TONES[ending.status], endingSentence(tell.content, ending));
    tell.markVital();
  },
};

/**
 * Puts the events of one action into log lines. `salt` varies the wording: pass the action's
 * number, and a reloaded run reads as it did.
 */
export function narrate(voice: Voice, events: readonly GameEvent[], salt = 0): LogLine[] {
  const tell = new LogWriter(voice, events, salt);
  for (let event = tell.next(); event; event = tell.next()) {
    // An event from a later version is passed over.
    (entry(TELLERS as Record<string, unknown>, event.type) as Teller<typeof event.type>)?.(
      tell,
      event,
    );
  }
  return tell.lines;
}

export function voiceOf({ content, view }: KnownRun, waits?: Voice['waits']): Voice {
  return { content, playerId: view.player.id, grid: view.map, waits };
}

/** The lines for the latest action. */
export function latestLines(run: KnownRun, waits?: Voice['waits']): LogLine[] {
  return narrate(voiceOf(run, waits), run.view.events, run.chronicle.actions);
}
