import type { Content } from '../../../engine/defs/content';
import { loadPuzzle, type Puzzle, puzzlesOf } from '../../../run/setup/boards';
import type { RunRequest } from '../../../run/run';
import type { SettingRow } from '../settings/map-switches';

/** The new-game screen's choice between a random board and the game's puzzles. */
export class PuzzlePicker {
  private readonly puzzles: (Puzzle & ReturnType<typeof loadPuzzle>)[];
  /** 0 is the random board. */
  private index = 0;

  constructor(game: string, content: Content) {
    this.puzzles = puzzlesOf(game).map((it) => ({ ...it, ...loadPuzzle(it, game, content) }));
  }

  /** What a chosen puzzle sets, in place of the screen's other choices. */
  get chosen(): Pick<RunRequest, 'board' | 'options'> | undefined {
    const puzzle = this.puzzles[this.index - 1];
    return puzzle && { board: puzzle.board, options: puzzle.options };
  }

  /** None for a game without puzzles. */
  rows(): SettingRow[] {
    const { puzzles } = this;
    if (puzzles.length === 0) return [];
    const puzzle = puzzles[this.index - 1];
    const titles = puzzles.map(({ title }) => title).join(', ');
    const choices = puzzles.length + 1;
    return [
      {
        label: 'Board',
        detail: puzzle?.title ?? 'random',
        about: puzzle?.about ?? `A new board every time, or a puzzle.\nPuzzles: ${titles}.`,
        adjust: (step) => (this.index = (this.index + step + choices) % choices),
      },
    ];
  }
}
