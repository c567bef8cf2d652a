import type { LadderDef } from '../../engine/defs/ladder';
import { exactly, fields, list, percent, span, whole } from './parts';

export const ladder = exactly<LadderDef>()(
  fields({
    bouts: whole(1, 30),
    firstScale: whole(1, 200),
    scalePerBout: whole(0, 20),
    offers: list(span(0, 100), 1, 3),
    purse: fields({ perBout: whole(1, 1000), riskBonus: whole(0, 100) }),
    recovery: percent,
    rewards: whole(0, 3),
  }),
);
