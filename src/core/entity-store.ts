export interface Identified {
  readonly id: number;
}

export type With<E, K extends keyof E> = E & Required<Pick<E, K>>;

export interface StoreState<E> {
  nextId: number;
  entities: E[];
}

/** Ids are never reused and every query runs in id order, so a reloaded store behaves the same. */
export class EntityStore<E extends Identified> {
  private readonly byId = new Map<number, E>();
  private readonly queries = new Map<keyof E, readonly E[]>();
  private nextId: number;

  constructor(state: StoreState<E> = { nextId: 1, entities: [] }) {
    this.nextId = state.nextId;
    for (const entity of state.entities) this.byId.set(entity.id, entity);
  }

  add(build: (id: number) => E): E {
    const entity = build(this.nextId++);
    this.byId.set(entity.id, entity);
    for (const [component, found] of this.queries) {
      if (entity[component] !== undefined) this.queries.set(component, [...found, entity]);
    }
    return entity;
  }

  remove(entity: E): void {
    this.byId.delete(entity.id);
    for (const [component, found] of this.queries) {
      const index = entity[component] === undefined ? -1 : found.indexOf(entity);
      if (index >= 0) this.queries.set(component, found.toSpliced(index, 1));
    }
  }

  get(id: number): E | undefined {
    return this.byId.get(id);
  }

  all(): IterableIterator<E> {
    return this.byId.values();
  }

  /**
   * The entities with a component that is kept for life. The list is a snapshot, so a system may
   * add and remove entities while it walks it.
   */
  having<K extends keyof E>(component: K): readonly With<E, K>[] {
    let found = this.queries.get(component);
    if (!found) {
      found = [...this.all()].filter((entity) => entity[component] !== undefined);
      this.queries.set(component, found);
    }
    return found as readonly With<E, K>[];
  }

  state(): StoreState<E> {
    return { nextId: this.nextId, entities: [...this.all()] };
  }
}

export const byId = (a: Identified, b: Identified): number => a.id - b.id;
