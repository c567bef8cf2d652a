import { type Direction, DIRECTIONS, OFFSETS, type Point, samePoint, wrapped } from '../core/grid';
import type { Aim, UnaimedAction } from '../presenter/actions/aim';
import { aimingOf } from '../presenter/actions/aims';
import { confirmationFor } from '../presenter/actions/confirmations';
import { DIRECTION_NAMES, percent, sentences, whereBriefly, whereIs } from '../presenter/words';
import type { PlainGame } from './game';
import { likeliest } from './prompter';
import { thingsKnown } from './things';

const ON_THE_MAP: Record<string, string> = { n: 'up', s: 'down', e: 'right', w: 'left' };

/** Each direction, with the words for it. */
export const WAYS = DIRECTIONS.map((dir) => ({
  dir,
  names: [DIRECTION_NAMES[dir], dir],
  synonyms: [[...dir].map((letter) => ON_THE_MAP[letter]).join(' ')],
}));

export const directionCalled = (text: string): Direction | undefined =>
  likeliest(WAYS, text)[0]?.dir;

/** A thing's square, or one as the survey would give it: "2 north and 3 east". */
function squareCalled(game: PlainGame, text: string): Point {
  const legs = text
    .replace(/,|\band\b/gi, ' ')
    .trim()
    .split(/\s+(?=\d)/);
  let { x, y } = game.run.view.player;
  for (const leg of legs) {
    const [, steps, way = ''] = /^(\d+) ?(\D+)$/.exec(leg) ?? [];
    const direction = directionCalled(way);
    if (!direction) {
      const { view } = game.thingCalled(text);
      return { x: view.x, y: view.y };
    }
    x += Number(steps) * OFFSETS[direction].x;
    y += Number(steps) * OFFSETS[direction].y;
  }
  return wrapped(game.run.view.map, { x, y });
}

/** A throw at a foe, or at straw or the like, goes where the list of aims has it. */
function throwCalled(game: PlainGame, means: UnaimedAction, text: string): Point {
  const square = squareCalled(game, text);
  if (/\d ?[a-z]/i.test(text)) return square;
  const thing = game.thingCalled(text).view;
  const isAtThing = ({ at, blaze, foe }: Aim): boolean =>
    thing.foe
      ? foe?.id === thing.id
      : blaze.some((it) => it.kind === thing.kind && samePoint(it, at));
  const aiming = aimingOf(game.run, means);
  const { x, y } = ('aims' in aiming && aiming.aims.find(isAtThing)?.at) || square;
  return { x, y };
}

/** Aims at the thing named. With none named it asks which, but a spray takes the best aim. */
export async function aim(game: PlainGame, means: UnaimedAction, named = ''): Promise<void> {
  const { run, prompter } = game;
  if (named && means.type === 'throw')
    return game.attempt({ ...means, ...throwCalled(game, means, named) });
  if (named && means.type !== 'throw')
    return game.attempt({ ...means, target: game.thingCalled(named).view.id });
  const aiming = aimingOf(run, means);
  if ('now' in aiming) return game.attempt(aiming.now);
  if ('refusal' in aiming) return prompter.say(aiming.refusal);
  const { title, terms, aims, atSquare } = aiming;
  if ((aims.length === 1 && !atSquare) || means.type === 'spray') {
    // What costs more than usual, or starts a fire, is not done unawares.
    const told = sentences(terms ?? '', aims[0].warning);
    const isAskedAnyway = confirmationFor(run, aims[0].action) !== undefined;
    if (told && isAskedAnyway) prompter.say(`${title}. ${told}`);
    if (!told || isAskedAnyway || (await prompter.confirm(`${title}. ${told} Go on?`)))
      await game.attempt(aims[0].action);
    return;
  }

  // Each keeps the number that the survey gives it.
  const things = thingsKnown(run).filter(({ view }) => view.foe);
  const lines = aims.map(({ at, foe, label, chance, warning, about }) => {
    const number = things.find(({ view }) => view.id === foe?.id)?.number;
    const place = number
      ? label
      : label.replace(whereBriefly(run, at), whereIs(run.view.map, run.view.player, at));
    const text = sentences(
      chance ? `${place}, ${percent(chance)}` : place,
      warning,
      atSquare && !number ? '' : about,
    );
    return number ? `${number}. ${text}` : text;
  });
  prompter.say(...lines);
  const answer = await prompter.askOrBack(
    atSquare
      ? 'At what, or where, as in "2 north 3 east"? (Enter for none)'
      : 'At which? (Enter for none)',
  );
  if (answer) await aim(game, means, answer);
}
