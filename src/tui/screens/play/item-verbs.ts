/** What the inventory screen can do with an item. */
import type { CarriedItem } from '../../../engine/events';
import { torchInHand } from '../../../run/forecast/torch';
import { aimingOf } from '../../../presenter/actions/aims';
import { aim } from './modes/aim-mode';
import type { Play } from './play';

/** Something that can be done with an item, and the key that does it. */
export interface Verb {
  key: string;
  text: string;
  /** Whether it is offered for an item at all. */
  suits(item: CarriedItem): boolean;
  /** Why the rules would refuse it now. */
  refusal(item: CarriedItem): string | undefined;
  perform(item: CarriedItem): void;
}

export const dropVerb = (play: Play, key: string): Verb => ({
  key,
  text: 'drop',
  suits: () => true,
  refusal: ({ id }) => play.run.refusal({ type: 'drop', item: id }),
  perform: ({ id }) => play.attempt({ type: 'drop', item: id }),
});

/** Enter does an item's usual job: it uses a supply, throws a bomb, and lights or douses the torch. */
export function packVerbs(play: Play): Verb[] {
  const { run } = play;
  const { items } = run.content;
  const { player, choices, legal } = run.view;
  const isTorch = ({ id }: CarriedItem): boolean => id === torchInHand(run)?.id;
  const use: Verb = {
    key: 'enter',
    text: 'use',
    suits: ({ kind }) => items[kind]?.power !== undefined,
    refusal({ id }) {
      if (legal.some((it) => it.type === 'use' && it.item === id)) return undefined;
      const action = { type: 'use', item: id } as const;
      const aiming = choices.length > 0 ? undefined : aimingOf(run, action);
      return aiming && 'refusal' in aiming ? aiming.refusal : run.refusal(action);
    },
    perform: ({ id }) => aim(play, { type: 'use', item: id }),
  };
  const torch: Verb = {
    key: 'enter',
    text: player.torch ? 'douse' : 'light',
    suits: isTorch,
    refusal: () => run.refusal({ type: 'torch' }),
    perform: () => play.attempt({ type: 'torch' }),
  };
  const toss: Verb = {
    key: 'x',
    text: 'throw',
    suits: ({ kind }) => items[kind]?.thrown !== undefined,
    // Except while a choice is waiting, whether a throw is refused depends on its aim.
    refusal: ({ id }) =>
      choices.length > 0
        ? run.refusal({ type: 'throw', item: id, x: player.x, y: player.y })
        : undefined,
    perform: ({ id }) => aim(play, { type: 'throw', item: id }),
  };
  const tossOnEnter: Verb = {
    ...toss,
    key: 'enter',
    suits: (item) => toss.suits(item) && !use.suits(item) && !isTorch(item),
  };
  return [
    ...(run.knows('use') ? [use] : []),
    ...(run.knows('torch') ? [torch] : []),
    ...(run.knows('throw') ? [tossOnEnter, toss] : []),
    ...(run.knows('drop') ? [dropVerb(play, 'd')] : []),
  ];
}
