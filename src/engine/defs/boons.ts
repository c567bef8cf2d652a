/** A boon is a perk with a family. The Descent offers them on its stairs. */
import {
  about,
  description,
  fields,
  hue,
  idIn,
  list,
  name,
  oneOf,
  optional,
  whole,
} from './schema-parts';

// prettier-ignore
export const habit = oneOf('habit', [
  'lit', 'dark', 'fire', 'throwing', 'walls', 'shoving', 'stunning', 'waiting', 'moving', 'marks',
  'crowds', 'kills', 'items', 'abilities', 'low-resolve', 'being-attacked',
]);

export const family = fields({
  name,
  description,
  hue,
  favours: optional(list(idIn('creatures'), 0, 20), 'Races offered it more often'),
});

export const boonRules = fields({
  choices: about('Boons in an offer', whole(1, 5)),
  capstoneAfter: about('Boons of a family that put its capstone on offer', whole(1, 10)),
  pairAfter: optional(
    whole(1, 10),
    'Boons of each of its families that put a paired boon on offer',
  ),
});
