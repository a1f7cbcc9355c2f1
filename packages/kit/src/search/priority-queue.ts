/* eslint-disable prefer-rest-params -- see checkArgumentCount */
import { describe, FREEZE, frozenByMemo, INSPECT, isList } from '@p/io/for-kit';
import { checkArgumentCount, checkLast } from '../checks.ts';
import { checkRank, compareRanks, type Rank } from '../ranks.ts';
import { copyOf } from '../values/value.ts';

/** In a tuple, the first item that differs decides. It has to begin with a number. */
type Priority = number | readonly Rank[];

const UNCLONABLE = Symbol('a PriorityQueue cannot go to a Worker; send its toJSON()');

/**
 * Gives back the item of the lowest priority first.
 * @example
 * new PriorityQueue().push('late', 9).push('soon', 1).pop() // 'soon'
 */
export class PriorityQueue<T> {
  /** Makes `structuredClone` throw with the text of this symbol, and not return a broken copy. */
  private readonly unclonable = UNCLONABLE;
  // A binary heap: the parent of `at` is `(at - 1) >> 1`, and its priority is no higher.
  #items: T[] = [];
  #priorities: Priority[] = [];
  #isFrozen = false;

  constructor() {
    if (arguments.length === 0) return;
    throw new TypeError('a PriorityQueue takes no arguments; write push(item, priority)');
  }

  get size(): number {
    return this.#items.length;
  }

  /** Another name for `size`, so that `while (queue.length)` works. */
  get length(): number {
    return this.#items.length;
  }

  /**
   * The priority of the item that `pop` would give, or its tuple's first number. Infinity if there is no
   * item: `while (queue.lowest <= now) …`.
   */
  get lowest(): number {
    if (this.#items.length === 0) return Infinity;
    const priority = this.#priorities[0]!;
    return typeof priority === 'number' ? priority : (priority[0] as number);
  }

  /**
   * Adds an item, with a number or a tuple as its priority.
   * @example
   * new PriorityQueue().push('b', [1, 5]).push('a', [1, 3]).pop() // 'a'
   */
  push(item: T, priority: Priority): this {
    if (typeof priority !== 'number' || Number.isNaN(priority)) {
      priority = checkedTupleCopy(priority);
    }
    if (arguments.length !== 2) checkArgumentCount(arguments, 2, 'push(item, priority)');
    if (this.#isFrozen) throw frozenByMemo(this);
    const items = this.#items;
    const priorities = this.#priorities;
    // The new item starts at the end, and rises past each parent of a higher priority.
    let at = items.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (!isLower(priority, priorities[parent]!)) break;
      items[at] = items[parent]!;
      priorities[at] = priorities[parent]!;
      at = parent;
    }
    items[at] = item;
    priorities[at] = priority;
    return this;
  }

  /** Removes the item of the lowest priority, and returns it. */
  pop(): T | undefined;
  pop(extra?: unknown): T | undefined {
    checkLast(extra, 'pop()', 'call it for each item');
    if (this.#isFrozen) throw frozenByMemo(this);
    const items = this.#items;
    const priorities = this.#priorities;
    if (items.length === 0) return undefined;
    const first = items[0];
    const last = items.pop()!;
    const priority = priorities.pop()!;
    const size = items.length;
    if (size === 0) return first;
    // The last item takes the root's slot, and sinks past each child of a lower priority.
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      // This picks the lower child by adding 0 or 1. An `if` is slower, as no processor can predict it.
      if (child + 1 < size) child += +isLower(priorities[child + 1]!, priorities[child]!);
      if (!isLower(priorities[child]!, priority)) break;
      items[at] = items[child]!;
      priorities[at] = priorities[child]!;
      at = child;
    }
    items[at] = last;
    priorities[at] = priority;
    return first;
  }

  /** A copy that can be changed by itself. Items that are objects are shared. */
  copy(): PriorityQueue<T> {
    const copy = new PriorityQueue<T>();
    copy.#items = this.#items.slice();
    copy.#priorities = this.#priorities.slice();
    return copy;
  }

  /** Each item with its priority, or its tuple's first number, the lowest first. */
  toJSON(): [item: T, priority: number][] {
    const rest = this.copy();
    return this.#items.map(() => {
      const { lowest } = rest;
      return [rest.pop()!, lowest];
    });
  }

  [INSPECT](): unknown {
    return this.toJSON();
  }

  [FREEZE](visit: (held: unknown) => void): void {
    this.#isFrozen = true;
    this.#items.forEach(visit);
  }
}

function isLower(a: Priority, b: Priority): boolean {
  return typeof a === 'number' && typeof b === 'number' ? a < b : compareRanks(a, b) < 0;
}

/** A copy, since the heap would be out of order if the player changed the tuple. */
function checkedTupleCopy(priority: Priority): Priority {
  if (isList(priority) && typeof priority[0] === 'number') return copyOf(checkRank(priority));
  throw new RangeError(
    `push needs an item and its priority, which is a number or a tuple that begins with one, not ${describe(priority)}`,
  );
}
