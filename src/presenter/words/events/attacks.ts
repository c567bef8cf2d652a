import { entry } from '../../../engine/defs/content';
import type { AttackEvent, BlowWorking, Subject, WoundWorking } from '../../../engine/events';
import { aKind, attackName, signed, traitName } from '../names';
import { type Slots, usesSlot } from '../phrases';
import type { EventOf, LogWriter, Tone } from './log-writer';

function toneOf(tell: LogWriter, { attacker, defender, hit, working }: AttackEvent): Tone {
  const isOurs = tell.isPlayer(attacker) || tell.isPlayer(defender);
  if (!hit || !isOurs || working?.change === 0) return 'text';
  return working && working.change > 0 ? tell.helpTo(defender) : tell.harmTo(defender);
}

/** `dealt` is what the defender lost, after armour and multipliers. */
function tellWound(
  tell: LogWriter,
  tone: Tone,
  sides: Slots,
  working: WoundWorking,
  dealt: number,
): void {
  const { attack, defence, adjusted, response, change } = working;
  const isHarmless = adjusted === 0 && change === 0;
  const figures = { attack, defence, adjusted, damage: 0 - change, healed: change, dealt };
  tell.say(tone, `wound.${isHarmless ? 'harmless' : (response ?? 'full')}`, {
    ...sides,
    ...figures,
  });
}

/** A2: each trait is named as it fires. */
function tellBlow(tell: LogWriter, tone: Tone, sides: Slots, working: BlowWorking): void {
  const { roll, traits, change } = working;
  const steps: string[] = [];
  let dodge: string | undefined;
  let before = roll;
  for (const { trait, total } of traits) {
    const def = entry(tell.content.traits, trait);
    const step = def?.do === 'multiply' ? `x${def.by}` : signed(total - before);
    if (def?.do === 'dodge') dodge = traitName(trait);
    else steps.push(`${traitName(trait)} ${step}`);
    before = total;
  }
  const form = [steps.length > 0 && 'traits', dodge && 'dodged'].filter(Boolean).join('-');
  const names = traits.map(({ trait }) => traitName(trait));
  const figures = {
    roll,
    steps: steps.join(', '),
    damage: 0 - change,
    trait: dodge ?? '',
    traits: names.join(', '),
  };

  tell.say(tone, `blow.${form || 'plain'}`, { ...sides, ...figures });
}

/** The gold for a kill shares the kill's line. */
export function addBounty(tell: LogWriter): void {
  const bounty = tell.take('gold', ({ change }) => change > 0);
  if (bounty) tell.add('gold.gained', { amount: bounty.change });
}

/** B10: a disguise is dropped with the fall. */
function unmask(tell: LogWriter, { who }: EventOf<'fell'>, seeming: Subject): void {
  if (who.kind === seeming.kind) return;
  tell.add([`unmasked.${who.kind}`, 'unmasked'], { kind: aKind(tell.content, who.kind) });
}

/** Whether an attack's line says whose it is, as "The beam catches you" does not. */
export const namesAttacker = ({ attack, hit, working }: AttackEvent): boolean =>
  working !== undefined || (hit && usesSlot([`attack.${attack}.hit`, 'attack.hit'], 'a'));

/** "Leg Crawl Assault!", once an action. A campaign's fights leave no room for it. */
function fanfare(tell: LogWriter, name: string): string {
  const isTitle = /^[A-Z][a-z]+ [A-Z]/.test(name);
  return isTitle && !tell.content.campaign && !tell.hasSaid(name) ? `${name}!` : '';
}

/** One line tells an attack and what it did to the defender. */
export function tellAttack(tell: LogWriter, event: AttackEvent): void {
  const { attack, attacker, defender, hit, working, mist, multiplied } = event;
  const isDefender = ({ who }: { who: Subject }): boolean => who.id === defender.id;
  const sides = { a: tell.name(attacker), d: tell.name(defender) };
  const tone = toneOf(tell, event);

  const wound = hit && working?.change !== 0 ? tell.take('health', isDefender) : undefined;
  let fall: EventOf<'fell'> | undefined;
  const dealt = 0 - (wound?.change ?? 0);
  if (working?.type === 'wound') tellWound(tell, tone, sides, working, dealt);
  else if (working) tellBlow(tell, tone, sides, working);
  else {
    fall = hit ? tell.take('fell', isDefender) : undefined;
    const result = fall ? 'kill' : `${mist ? 'mist-' : ''}${hit ? 'hit' : 'miss'}`;
    const slots = { ...sides, attack: attackName(tell.content, attack) };
    tell.write(tone, mist ? '' : fanfare(tell, slots.attack));
    tell.add([`attack.${attack}.${result}`, `attack.${result}`], slots);
    if (fall) unmask(tell, fall, defender);
  }
  if (!hit) return;

  if (multiplied && dealt > 0 && !fall) {
    // The log pane exclaims only at a clean blow: "grazes you for 2" is not a heavy one.
    const isClean = working?.type === 'wound' && !working.response;
    const extra =
      { 2: 'Double', 3: 'Triple' }[multiplied] ?? (multiplied > 3 ? `${multiplied}x` : 'Extra');
    tell.add(isClean ? 'multiplied.blow' : 'multiplied', { times: multiplied, extra });
  }
  const effects = entry(tell.content.attacks, attack)?.effects ?? [];
  const isMeantToHurt = !working && effects.some((it) => it.do === 'scorch' || it.do === 'damage');
  if (isMeantToHurt && !wound && !fall && !tell.isComing('health', isDefender))
    tell.add('unharmed');
  if (working?.type === 'wound' && working.change < 0 && dealt !== -working.change)
    tell.add('wound.net', { dealt });
  if (wound && !fall) {
    const figures = { damage: 0 - wound.change, health: Math.max(0, wound.health) };
    tell.add(
      working ? 'health.left' : figures.damage === 1 ? 'damage.one' : 'damage.left',
      figures,
    );
  }
  const fright = tell.take('resolve', isDefender);
  if (fright) tell.add('resolve.left', { resolve: fright.resolve, lost: -fright.change });
  const bruise =
    fright && tell.take('health', (it) => isDefender(it) && it.change < 0 && !it.source);
  if (bruise) tell.add('deed.harm', { amount: -bruise.change });
  if (tell.take('stunned', isDefender)) tell.add('stunned.brief');
  if (fall) addBounty(tell);
  if (fall || (tell.isPlayer(defender) && (wound || fright))) tell.markVital();
}
