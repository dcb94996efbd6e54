import { useLayoutEffect, useState } from "preact/hooks";

type Listener<T> = (value: T, before: T) => void;

/** A value that components and other code can watch. */
export class Store<T> {
  private readonly listeners = new Set<Listener<T>>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    const before = this.current;
    if (value === before) return;
    this.current = value;
    for (const listener of [...this.listeners]) listener(value, before);
  }

  /** Returns the function that stops watching. */
  watch(listener: Listener<T>): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

/** The store's value. The component draws again when it changes, or `when` that is allowed. */
export function useStore<T>(store: Store<T>, when?: (update: () => void) => void): T {
  const [, redraw] = useState(store.value);
  useLayoutEffect(() => {
    const update = (): void => redraw(() => store.value);
    update();
    return store.watch(when ? () => when(update) : update);
  }, [store]);
  return store.value;
}
