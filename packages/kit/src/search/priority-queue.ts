import { doubled } from './doubled.ts';

/** Gives back the item of the lowest priority first: `queue.push('late', 9).push('soon', 1).pop()` is 'soon'. */
export class PriorityQueue<T> {
  // A binary heap: the parent of `at` is `(at - 1) >> 1`, and its priority is no higher.
  readonly #items: T[] = [];
  #priorities = new Float64Array(8);

  get size(): number {
    return this.#items.length;
  }

  /** Of the item that `pop` would give, and Infinity if there is none: `while (queue.lowest <= now) …`. */
  get lowest(): number {
    return this.#items.length > 0 ? this.#priorities[0]! : Infinity;
  }

  push(item: T, priority: number): this {
    if (Number.isNaN(priority)) throw new RangeError('a priority cannot be NaN');
    const items = this.#items;
    let at = items.length;
    if (at === this.#priorities.length) this.#priorities = doubled(this.#priorities);
    const priorities = this.#priorities;
    items.push(item);
    for (let parent; at > 0 && priorities[(parent = (at - 1) >> 1)]! > priority; at = parent) {
      items[at] = items[parent]!;
      priorities[at] = priorities[parent]!;
    }
    items[at] = item;
    priorities[at] = priority;
    return this;
  }

  pop(): T | undefined {
    const items = this.#items;
    const priorities = this.#priorities;
    if (items.length === 0) return undefined;
    const first = items[0];
    const last = items.pop()!;
    const size = items.length;
    const priority = priorities[size]!;
    if (size === 0) return first;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      // Added and not branched on, since no processor can predict which child is lower.
      if (child + 1 < size) child += +(priorities[child + 1]! < priorities[child]!);
      if (priorities[child]! >= priority) break;
      items[at] = items[child]!;
      priorities[at] = priorities[child]!;
      at = child;
    }
    items[at] = last;
    priorities[at] = priority;
    return first;
  }
}
