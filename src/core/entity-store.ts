import { sameList } from './plain-data';

export interface Identified {
  readonly id: number;
}

export type With<E, K extends keyof E> = E & Required<Pick<E, K>>;

export interface StoreState<E> {
  nextId: number;
  entities: E[];
}

interface Query<E> {
  components: readonly (keyof E)[];
  found: readonly E[];
}

const matches = <E>(entity: E, components: readonly (keyof E)[]): boolean =>
  components.every((component) => entity[component] !== undefined);

/**
 * Components are added and removed with `set` and `unset`, which keep cached queries current.
 * Ids are never reused and every
 * query runs in id order, so a reloaded store behaves the same.
 */
export class EntityStore<E extends Identified> {
  /** While it is set, it gains the id of each entity that is handed out, and so may be changed. */
  handedOut?: Set<number>;
  private readonly byId = new Map<number, E>();
  private queries: Query<E>[] = [];
  private nextId = 1;

  constructor(state: StoreState<E> = { nextId: 1, entities: [] }) {
    this.load(state);
  }

  /** Replaces every entity. They must be in id order. */
  load({ nextId, entities }: StoreState<E>): void {
    this.nextId = nextId;
    this.queries = [];
    this.byId.clear();
    for (const entity of entities) this.byId.set(entity.id, entity);
  }

  add(build: (id: number) => E): E {
    const entity = build(this.nextId++);
    this.byId.set(entity.id, entity);
    this.handedOut?.add(entity.id);
    for (const query of this.queries) {
      if (matches(entity, query.components)) query.found = [...query.found, entity];
    }
    return entity;
  }

  remove(entity: E): void {
    this.byId.delete(entity.id);
    for (const query of this.queries) {
      const index = matches(entity, query.components) ? query.found.indexOf(entity) : -1;
      if (index >= 0) query.found = query.found.toSpliced(index, 1);
    }
  }

  set<K extends keyof E, V extends NonNullable<E[K]>>(entity: E, component: K, value: V): V {
    if (entity[component] === undefined) this.forgetQueriesOf(component);
    entity[component] = value;
    return value;
  }

  unset(entity: E, component: keyof E): void {
    if (entity[component] === undefined) return;
    this.forgetQueriesOf(component);
    delete entity[component];
  }

  /** The component, which is set to `empty` first if the entity lacks it. */
  ensure<K extends keyof E>(entity: E, component: K, empty: NonNullable<E[K]>): NonNullable<E[K]> {
    return entity[component] ?? this.set(entity, component, empty);
  }

  get(id: number): E | undefined {
    this.handedOut?.add(id);
    return this.byId.get(id);
  }

  all(): IterableIterator<E> {
    if (this.handedOut) for (const id of this.byId.keys()) this.handedOut.add(id);
    return this.byId.values();
  }

  /** The entities with all of these. The list is a snapshot, so a system may change the store. */
  having<K extends keyof E>(...components: [K, ...K[]]): readonly With<E, K>[] {
    const found = this.find(components);
    if (this.handedOut) for (const { id } of found) this.handedOut.add(id);
    return found as readonly With<E, K>[];
  }

  count(component: keyof E): number {
    return this.find([component]).length;
  }

  state(): StoreState<E> {
    return { nextId: this.nextId, entities: [...this.all()] };
  }

  private find(components: readonly (keyof E)[]): readonly E[] {
    for (const query of this.queries)
      if (sameList(query.components, components)) return query.found;
    const found = [...this.byId.values()].filter((it) => matches(it, components));
    this.queries.push({ components, found });
    return found;
  }

  private forgetQueriesOf(component: keyof E): void {
    this.queries = this.queries.filter(({ components }) => !components.includes(component));
  }
}

export const byId = (a: Identified, b: Identified): number => a.id - b.id;
