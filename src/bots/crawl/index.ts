import { type Point, samePoint, taxiDistance } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { KnownRun } from '../../run/run';
import { best, type Bot, type BotMaker, type GameBots, RESIGN } from '../bot';
import { WalkMap } from '../walk-map';

/** The detour, in steps, that is worth making to avoid certain death. */
const DEATH = 400;
/** Each return to a square makes it this much less inviting, so that no stand-off lasts. */
const BOREDOM = 0.3;

/** Knows the traps and the treasure once it has seen them. */
class DungeonMap extends WalkMap {
  treasure: Point | undefined;

  constructor(run: KnownRun) {
    super(run);
    this.note(run.map.remembered());
  }

  /** The treasure, or else the nearest square that might hide it. */
  goals(): Point[] {
    this.note(this.run.view.entities);
    const goal = this.treasure ?? this.nearest((point) => this.isUnknown(point));
    return goal ? [goal] : [];
  }

  isTreasure(point: Point): boolean {
    return this.treasure !== undefined && samePoint(point, this.treasure);
  }

  private note(things: readonly (Point & { kind: string })[]): void {
    for (const thing of things) {
      const contact = this.run.content.features[thing.kind]?.contact;
      if (contact?.some((effect) => effect.do === 'win')) this.treasure = thing;
      else if (contact) this.avoided.add(this.cell(thing));
    }
  }
}

/** Takes a shortest way round the traps, and pays no heed to enemies. */
const rush: BotMaker = (run) => {
  const dungeon = new DungeonMap(run);
  return () => {
    const dir = dungeon.stepTowards(dungeon.goals());
    return dir ? { type: 'move', dir } : RESIGN;
  };
};

/** Weighs each step's progress against the chance of being stepped on, now or a move later. */
const careful: BotMaker = (run) => {
  const dungeon = new DungeonMap(run);
  const visits = new Map<number, number>();

  return (): Action => {
    const { player, entities, map } = run.view;
    const stepsLeft = dungeon.stepsTo(dungeon.goals());
    if (stepsLeft(player) === Infinity) return RESIGN;
    const enemies = entities.filter((it) => it.foe && taxiDistance(map, it, player) <= 4);
    const isTaken = (point: Point): boolean => enemies.some((it) => samePoint(it, point));
    const moves = enemies.map((enemy) => {
      const open = dungeon.stepsFrom(enemy).filter(({ to }) => !dungeon.isTreasure(to));
      return open.length > 0 ? open.map(({ to }) => to) : [enemy];
    });
    /** The chance that, after the enemies' move, one of them is `gap` steps from a square. */
    const chanceAt = (point: Point, gap: number): number =>
      1 -
      moves.reduce((clear, squares) => {
        const near = squares.filter((to) => taxiDistance(map, to, point) === gap);
        return clear * (1 - near.length / squares.length);
      }, 1);
    const cornered = (point: Point): number =>
      dungeon
        .stepsFrom(point)
        .reduce(
          (all, { to }) => (dungeon.isTreasure(to) ? 0 : all * (chanceAt(to, 0) + chanceAt(to, 1))),
          1,
        );

    const step = best(dungeon.stepsFrom(player), ({ to }) => {
      if (dungeon.isTreasure(to)) return Infinity;
      if (isTaken(to)) return -Infinity;
      const risk = chanceAt(to, 0) + cornered(to) / 4;
      const visited = visits.get(dungeon.cell(to)) ?? 0;
      return -(stepsLeft(to) + DEATH * risk + BOREDOM * visited);
    });
    if (!step) return RESIGN;
    const cell = dungeon.cell(step.to);
    visits.set(cell, (visits.get(cell) ?? 0) + 1);
    return { type: 'move', dir: step.dir };
  };
};

/** In a streak it always goes deeper, and forgets the board behind it. */
const alwaysGoingDeeper =
  (makeBot: BotMaker): BotMaker =>
  (run, dice) => {
    let bot: Bot | undefined;
    return () => {
      if (run.view.choices.length === 0) return (bot ??= makeBot(run, dice))();
      bot = undefined;
      return { type: 'choose', index: 0 };
    };
  };

export const bots: GameBots = {
  rush: alwaysGoingDeeper(rush),
  careful: alwaysGoingDeeper(careful),
};
