import { neighbour, type Point, pointOf, samePoint } from '../../../../core/grid';
import type { Action } from '../../../../engine/actions';
import type { EntityView } from '../../../../engine/view';
import { descendBy, routeTo, travel } from '../../../../run/auto';
import { thingsAt, threatenedCells } from '../../../../run/forecast';
import { takesTurns } from '../../../../run/forecast/things';
import { type Command, directionOf } from '../../../../presenter/keys/commands';
import type { MapOverlay } from '../../../panes/map/map-pane';
import type { Card } from '../../../panes/picture';
import { riskRows } from '../../../panes/risk-signs';
import type { KeyEvent } from '../../../kit/terminal/input';
import { type Hint, keyHint } from '../../../kit/widgets/hint-row';
import { foesInSight, nearestFirst } from '../../../../presenter/words';
import { patchesInSight } from '../../../../presenter/words/squares';
import { forkCard, oddsCard, squareCard } from '../cards';
import { startAutopilot } from './drivers';
import type { Mode, Play } from '../play';

/** A cursor that goes round all that is known, foes and the nearest first, or wherever the arrows take it. */
export class ExamineMode implements Mode {
  private readonly stops: EntityView[];
  private index = 0;
  private cursor: Point;

  /** With the `flights` of a fork, it goes round those alone. With `showsOdds`, it starts on a foe's odds. */
  constructor(
    private readonly play: Play,
    private readonly flights?: EntityView[],
    private showsOdds = false,
  ) {
    const { view, map } = play.run;
    this.stops = flights ??
      (showsOdds ? foesInSight(play.run) : undefined) ?? [
        ...nearestFirst(play.run, view.entities).toSorted(
          (a, b) => +takesTurns(b) - +takesTurns(a),
        ),
        ...patchesInSight(play.run),
        ...nearestFirst(play.run, map.remembered()),
      ];
    this.cursor = this.stops[0] ?? view.player;
  }

  key({ key }: KeyEvent, command: Command | undefined): void {
    const { play } = this;
    const direction = directionOf(command);
    if (direction && this.flights) this.cycle(1);
    else if (direction)
      this.cursor = neighbour(play.run.view.map, this.cursor, direction) ?? this.cursor;
    else if (key === 'tab' || command === 'examine') this.cycle(1);
    else if (key === 'shift+tab') this.cycle(-1);
    else if (key === 'enter') this.setOff();
    else if (command === 'odds') this.showsOdds = !this.showsOdds;
    else if (key === 'escape' || command === 'quit') play.setMode();
  }

  click(square: Point): void {
    this.cursor = square;
  }

  hints(): Hint[] {
    const { play, flights, cursor } = this;
    const way = flights?.find((it) => samePoint(it, cursor))?.leadsTo;
    if (way)
      return [
        keyHint('enter', `go down to the ${way.floor}`),
        keyHint('tab', 'the other way'),
        keyHint('escape', 'not yet'),
      ];
    return [
      { label: 'arrows', text: 'point' },
      ...(this.stops.length > 0 ? [keyHint('tab', 'next')] : []),
      ...(samePoint(this.cursor, play.run.view.player) && !this.blow
        ? []
        : [keyHint('enter', this.blow ? 'attack it' : 'travel there')]),
      ...(this.foe && play.run.knows('attack')
        ? [play.hint('odds', this.showsOdds ? 'about it' : 'odds')]
        : []),
      keyHint('escape', 'back'),
    ];
  }

  /** Shows where a foe could strike, and otherwise the way there. */
  overlay(): MapOverlay {
    const { run } = this.play;
    const reach = [...threatenedCells(run, this.foe ? [this.foe] : [])];
    const tints =
      reach.length > 0
        ? reach.map((cell) => ({ at: pointOf(run.view.map, cell), tint: 'threat' as const }))
        : (routeTo(run, this.cursor) ?? []).map((at) => ({ at, tint: 'target' as const }));
    return { focus: this.cursor, tints: [...tints, { at: this.cursor, tint: 'cursor' }] };
  }

  card(): Card {
    const { play, flights, cursor } = this;
    if (flights?.some((it) => samePoint(it, cursor))) return forkCard(play, flights, cursor);
    if (this.showsOdds && this.foe) return oddsCard(play, this.foe);
    const card = squareCard(play, cursor);
    return {
      ...card,
      rows: (width) => [...card.rows(width), ...riskRows(play.panes.scene, cursor, width)],
    };
  }

  private get foe(): EntityView | undefined {
    const { run } = this.play;
    const isInSight = run.map.inSight(this.cursor.x, this.cursor.y);
    return isInSight ? thingsAt(run, this.cursor).find((thing) => thing.foe) : undefined;
  }

  /** An attack on the foe under the cursor, if it is in reach. */
  private get blow(): Action | undefined {
    const action = this.foe && ({ type: 'attack', target: this.foe.id } as const);
    return action && this.play.run.refusal(action) === undefined ? action : undefined;
  }

  private setOff(): void {
    const { play, cursor, blow } = this;
    if (blow)
      return play.guarded(blow, () => {
        play.setMode();
        play.attempt(blow);
      });
    play.chosenFlight = this.flights?.find((it) => samePoint(it, cursor))?.id;
    if (play.chosenFlight === undefined)
      startAutopilot(play, travel(play.run, cursor), 'travelling');
    else startAutopilot(play, descendBy(play.run, cursor), 'going down');
  }

  private cycle(step: number): void {
    const { length } = this.stops;
    this.index = length > 0 ? (this.index + step + length) % length : 0;
    this.cursor = this.stops[this.index] ?? this.cursor;
  }
}
