// A recorded position as the screen can draw it, for a run under other rules than today's. No
// system runs on it, so it has no odds and no risk, and allows nothing.
import { cellAt, cellOf, type Grid, type Point } from '../../core/grid';
import { type Content, entry } from '../../engine/defs/content';
import type { TileDef } from '../../engine/defs/ground';
import type { EntityView, KnownMap, View } from '../../engine/view';
import type { KnownRun, RunSetup } from '../run';
import { gameContent, gameFacts } from '../setup/games';
import type { Chronicle } from '../state/chronicle';
import { cellsInSight, type Frame, seenView } from '../state/frame';
import { houseAt } from './known-map';

class RecordedMap implements KnownMap {
  readonly grid: Grid;
  private readonly level: Frame['state']['level'];
  private readonly sight: Uint8Array;

  constructor(
    frame: Frame,
    private readonly tiles: Content['tiles'],
    private readonly isFogLifted: boolean,
  ) {
    this.level = frame.state.level;
    this.grid = this.level.grid;
    this.sight = cellsInSight(frame);
  }

  tile(x: number, y: number): TileDef | undefined {
    return this.tileIn(this.isFogLifted ? this.level.tiles : this.level.known, x, y);
  }

  material(x: number, y: number): string | undefined {
    const { materials } = this.level;
    const cell = cellAt(this.grid, x, y);
    return this.isShown(cell) ? materials?.patches[cell]?.kind : materials?.known[cell];
  }

  house(x: number, y: number): (Point & { tile: TileDef })[] {
    return this.tile(x, y) ? houseAt(x, y, (x, y) => this.tileIn(this.level.tiles, x, y)) : [];
  }

  inSight(x: number, y: number): boolean {
    return this.sight[cellAt(this.grid, x, y)] === 1;
  }

  brightness(): number {
    return 1;
  }

  rememberedAt(point: Point): EntityView[] {
    return this.rememberedIn(cellOf(this.grid, point));
  }

  remembered(): EntityView[] {
    return Object.keys(this.level.remembered).flatMap((cell) => this.rememberedIn(Number(cell)));
  }

  private rememberedIn(cell: number): EntityView[] {
    return this.isShown(cell) ? [] : (this.level.remembered[cell] ?? []);
  }

  private isShown(cell: number): boolean {
    return this.isFogLifted || this.sight[cell] === 1;
  }

  private tileIn(symbols: string, x: number, y: number): TileDef | undefined {
    return entry(this.tiles, symbols.charAt(cellAt(this.grid, x, y)));
  }
}

const drawable = new WeakMap<Content, Content>();

/** The names and pictures that the run had, in content that is otherwise today's. */
function drawableContent(game: string, recorded: Content): Content {
  const { name, attacks, creatures, items, features, tiles, materials, statuses, perks } = recorded;
  const looks = { name, attacks, creatures, items, features, tiles, materials, statuses, perks };
  const content = drawable.get(recorded) ?? { ...gameContent(game), ...looks };
  drawable.set(recorded, content);
  return content;
}

/** Everything on the board but the player, as what it really is. */
function everythingOn({ state, seen }: Frame): EntityView[] {
  return Object.values(state.store.entities).flatMap(({ id, kind, position }) =>
    position && id !== seen.player.id ? { ...seen.entities[id], id, kind, ...position } : [],
  );
}

export interface RecordedPosition {
  setup: RunSetup;
  content: Content;
  frame: Frame;
  chronicle: Chronicle;
}

export function recordedRun(
  { setup, content: recorded, frame, chronicle }: RecordedPosition,
  isFogLifted = false,
): KnownRun {
  const content = drawableContent(setup.game, recorded);
  const seen = seenView(frame, []);
  const view: View = {
    ...seen,
    game: setup.game,
    phase: seen.dark ? 'night' : 'day',
    entities: isFogLifted ? everythingOn(frame) : seen.entities,
    lights: seen.player.torch === false ? [] : undefined,
    legal: [],
  };
  const nothing = (): undefined => undefined;
  return {
    setup,
    content,
    view,
    chronicle,
    facts: gameFacts(setup.game),
    map: new RecordedMap(frame, content.tiles, isFogLifted),
    nightMode: seen.dark,
    changed: false,
    knows: () => false,
    refusal: () => 'This is a record.',
    odds: nothing,
    fightOdds: nothing,
    figures: nothing,
    route: nothing,
    copyWorld() {
      throw new Error('A record under other rules has no forecast');
    },
  };
}
