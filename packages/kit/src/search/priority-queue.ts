import { INSPECT } from '../values/value.ts';

/**
 * Gives back the item of the lowest priority first.
 * @example
 * new PriorityQueue().push('late', 9).push('soon', 1).pop() // 'soon'
 */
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
    if (typeof priority !== 'number' || priority !== priority) {
      throw new RangeError(
        `push needs an item and its priority, which is a number and not ${priority}`,
      );
    }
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

  /** Each item with its priority, the lowest first. */
  toJSON(): [item: T, priority: number][] {
    return this.#items
      .map((item, at): [T, number] => [item, this.#priorities[at]!])
      .sort((a, b) => a[1] - b[1]);
  }

  [INSPECT](): unknown {
    return this.toJSON();
  }
}

function doubled(numbers: Float64Array): Float64Array<ArrayBuffer> {
  const larger = new Float64Array(2 * numbers.length);
  larger.set(numbers);
  return larger;
}
