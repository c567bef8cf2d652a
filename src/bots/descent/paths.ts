import type { KnownRun } from '../../run/run';
import { Ground } from '../ground';
import type { Style } from './style';
import { TollField } from './toll-field';

/** The steps that it would go round to keep off each sort of square. */
const TOLLS = { shunned: 40, harmful: 10, holding: 5, volatile: 4, volatileIfLit: 25 };

/** A floor as a bot walks it: round fire, gas and webs, and over them where there is no other way. */
export class Paths extends Ground {
  private readonly tolls = new Map<string | undefined, number>();

  constructor(run: KnownRun, style: Style) {
    super(run);
    const { materials } = run.content;
    if (!materials) return;
    this.toll = (cell) => this.tollOf(cell);
    this.field = new TollField(this.grid, this.toll);
    for (const [kind, { volatile, contact, eachTurn, douses }] of Object.entries(materials)) {
      if (volatile) this.tolls.set(kind, style.torch ? TOLLS.volatileIfLit : TOLLS.volatile);
      else if (!douses && (eachTurn ?? contact))
        this.tolls.set(kind, eachTurn ? TOLLS.harmful : TOLLS.holding);
    }
  }

  override isOpen(cell: number): boolean {
    return this.toll(cell) < Infinity;
  }

  private tollOf(cell: number): number {
    const { map } = this.run;
    const x = cell % this.grid.width;
    const y = (cell - x) / this.grid.width;
    const tile = map.tile(x, y);
    if (!tile) return 1;
    if (tile.blocksWalking) return Infinity;
    if (this.shunned.has(cell)) return TOLLS.shunned;
    return tile.eachTurn ? TOLLS.harmful : (this.tolls.get(map.material(x, y)) ?? 1);
  }
}
