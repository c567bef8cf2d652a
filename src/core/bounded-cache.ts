/** Remembers computed values, and drops the oldest when full, so a long run's memory stays flat. */
export class BoundedCache<T> {
  private readonly values = new Map<string, T>();

  constructor(private readonly capacity: number) {}

  get(key: string, compute: () => T): T {
    let value = this.values.get(key);
    if (value === undefined) {
      if (this.values.size >= this.capacity)
        this.values.delete(this.values.keys().next().value ?? '');
      value = compute();
      this.values.set(key, value);
    }
    return value;
  }
}
