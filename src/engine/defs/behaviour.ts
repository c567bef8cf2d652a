/** What creatures do with their actions. */
import type * as v from 'valibot';
import { effects } from './combat';
import { conditions } from './conditions';
import {
  about,
  amount,
  anyOf,
  chance,
  description,
  does,
  fields,
  flag,
  idIn,
  list,
  oneOf,
  optional,
  percent,
  population,
  squares,
  turns,
  whole,
} from './schema-parts';

export const lure = oneOf('lure', ['light', 'food']);

const conditional = { if: optional(conditions, 'the other is its target') };
const sometimes = { ...conditional, chance: optional(chance) };

export const behaviour = about(
  'For each action, a creature does the first of its behaviours that it can.',
  anyOf('behaviour', 'do', [
    does('strike', 'Attacks what is in reach', {
      ...sometimes,
      pack: flag('only once an ally is beside the target'),
    }),
    does('hunt', 'Chases its target', {
      ...conditional,
      leash: optional(squares, 'at most this far from its post'),
    }),
    does('wander', 'Steps at random', { ...sometimes, tidy: flag('not onto things') }),
    does('bluff', 'Spends a turn behaving as another creature', {
      ...conditional,
      chance,
      as: idIn('creatures'),
      tell: flag('a twitch gives it away'),
    }),
    does('laugh', 'Is heard in the dark, which takes no time', {
      ...conditional,
      chance,
      within: squares,
    }),
    does('drawn', 'Walks straight at a lure, heedless of traps. A lit torch is a light.', {
      ...sometimes,
      to: lure,
      within: squares,
    }),
    does('shout', 'Calls its faction, once', { ...conditional, within: squares }),
    does('loot', 'Pockets gold that came with the floor', { ...conditional, within: squares }),
    does('escape', 'Takes stolen gold to the stairs, at one step a turn', conditional),
    does('keep-away', 'Backs off to that distance', {
      ...conditional,
      distance: squares,
      when: oneOf('moment', ['first', 'after-strike']),
    }),
    does('announce', 'Marks an attack round its target, and strikes next turn', {
      ...conditional,
      attack: idIn('attacks'),
      every: turns,
      at: optional(oneOf('aim', ['light', 'self']), 'round the nearest light or itself instead'),
    }),
    does('drag', 'Standing on a lit torch, makes off with it and feeds on it until hit', {
      ...conditional,
      fuel: amount,
      heals: amount,
    }),
    does('darken', 'Puts out lights, even the torch', {
      ...conditional,
      within: squares,
      every: turns,
    }),
    does('summon', 'Hatches creatures beside it, while fewer than `limit` are on the floor', {
      ...conditional,
      kind: idIn('creatures'),
      count: whole(1, 8),
      every: turns,
      limit: population,
      spends: flag('it is used up'),
    }),
    does('mend', 'Heals the most hurt of its faction', {
      ...conditional,
      amount,
      within: squares,
      every: turns,
    }),
    does('regenerate', 'Heals itself each turn, which takes no time', { ...conditional, amount }),
    does(
      'evade',
      'Keeps off marked and harmful squares, and makes for water when alight',
      conditional,
    ),
    does('follow', 'Follows the player to that distance', {
      ...conditional,
      distance: squares,
    }),
    does('idle', 'Waits', conditional),
    does('cast', 'Does these to itself', { ...conditional, effects, every: turns }),
  ]),
);
export type BehaviourDef = v.InferOutput<typeof behaviour>;

export const behaviours = list(behaviour, 0, 12);

export const stage = fields({
  below: about('Begins at or below this percentage of health', percent),
  description: about('Shown as it begins', description),
  behaviour: behaviours,
});
export type StageDef = v.InferOutput<typeof stage>;
