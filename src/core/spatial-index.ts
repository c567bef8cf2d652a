import { byId, type Identified } from './entity-store';

const NOTHING: readonly never[] = [];

/** Answers "what is on this square", in id order. Its lists are snapshots. */
export class SpatialIndex<E extends Identified> {
  /** As in `EntityStore`. */
  handedOut?: Set<number>;
  private readonly cells: (readonly E[])[];

  constructor(size: number) {
    this.cells = new Array<readonly E[]>(size).fill(NOTHING);
  }

  at(cell: number): readonly E[] {
    const here = this.cells[cell] ?? NOTHING;
    if (this.handedOut) for (const { id } of here) this.handedOut.add(id);
    return here;
  }

  add(cell: number, entity: E): void {
    const here = this.at(cell);
    this.cells[cell] = here.length === 0 ? [entity] : [...here, entity].sort(byId);
  }

  remove(cell: number, entity: E): void {
    const here = this.at(cell);
    this.cells[cell] = here.length === 1 ? NOTHING : here.filter((other) => other !== entity);
  }
}
