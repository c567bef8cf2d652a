import { OFFSETS, type Point, samePoint } from '../../core/grid';
import type { Means } from '../intent/aim';
import { aimingOf } from '../intent/aims';
import { percent, sentences } from '../words';
import type { PlainGame } from './command';
import { wayCalled } from './moving';
import { thingsKnown } from './things';

/** A thing's square, or one as the survey would give it: "2 north and 3 east". */
function squareCalled(game: PlainGame, text: string): Point {
  const legs = text
    .replace(/,|\band\b/gi, ' ')
    .trim()
    .split(/\s+(?=\d)/);
  let { x, y } = game.run.view.player;
  for (const leg of legs) {
    const [, steps, way = ''] = /^(\d+) ?(\D+)$/.exec(leg) ?? [];
    const direction = wayCalled(way);
    if (!direction) {
      const { view } = game.thingCalled(text);
      return { x: view.x, y: view.y };
    }
    x += Number(steps) * OFFSETS[direction].x;
    y += Number(steps) * OFFSETS[direction].y;
  }
  return { x, y };
}

/** Aims at the thing named. With none named it asks, if it could go more than one way. */
export async function aim(
  game: PlainGame,
  means: Means,
  named = '',
  otherwise: 'ask' | 'likeliest' = 'ask',
): Promise<void> {
  const { run, talk } = game;
  if (named && means.type === 'throw')
    return game.attempt({ ...means, ...squareCalled(game, named) });
  if (named && means.type !== 'throw')
    return game.attempt({ ...means, target: game.thingCalled(named).view.id });
  const aiming = aimingOf(run, means);
  if ('now' in aiming) return game.attempt(aiming.now);
  if ('refusal' in aiming) return talk.say(aiming.refusal);
  const { aims, atSquare } = aiming;
  if ((aims.length === 1 && !atSquare) || otherwise === 'likeliest')
    return game.attempt(aims[0].action);

  // Each keeps the number that the survey gives it.
  const things = thingsKnown(run).filter(({ view }) => view.foe);
  const lines = aims.map(({ at, label, chance, warning, about }) => {
    const number = things.find(({ view }) => samePoint(view, at))?.number;
    const text = sentences(
      chance ? `${label}, ${percent(chance)}` : label,
      warning,
      atSquare && !number ? '' : about,
    );
    return number ? `${number}. ${text}` : text;
  });
  talk.say(...lines);
  const answer = await talk.askOrBack(
    atSquare
      ? 'At what, or where, as in "2 north 3 east"? (Enter for none)'
      : 'At which? (Enter for none)',
  );
  if (answer) await aim(game, means, answer);
}
