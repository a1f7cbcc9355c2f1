// Questions about what can be reached, where a function gives the steps.
import { describe, isList } from '@p/io/for-kit';
import { checkFunction, checkIterable, checkLast } from '../checks.ts';
import { ABSENT, Numbering } from '../values/numbering.ts';
import { setOf, type ValueSet } from '../values/set.ts';
import { type Loose, type PreferTuples, textOf } from '../values/value.ts';
import { PriorityQueue } from './priority-queue.ts';
import { NEXT_RESULT } from './route.ts';

type Next<Item> = (item: Item) => Iterable<NoInfer<Loose<Item>>>;

const NEXT_ADVICE = 'let next give only the steps that are allowed';

/**
 * The set of all states that `next` leads to from the start, which is included.
 * @example
 * [...flood(12, (n) => (n % 2 ? [] : [n / 2]))] // [12, 6, 3]
 */
export function flood<State extends PreferTuples>(start: State, next: Next<State>): ValueSet<State>;
export function flood<State>(start: State, next: Next<State>, extra?: unknown): ValueSet<State> {
  checkLast(extra, 'flood(start, next)', NEXT_ADVICE);
  checkFunction(next, 'flood(start, next)');
  const reached = new Numbering<State>();
  reached.add(start);
  for (let id = 0; id < reached.count; id++) {
    for (const following of stepsFrom(reached.valueAt(id), next)) reached.add(following);
  }
  checkSameClass(start, reached.valueAt(reached.count - 1));
  return setOf(reached);
}

/**
 * Splits items into the groups that `next` connects, and ignores steps to anything else.
 * @example
 * regions(grid('##.#').cells('#'), around) // [[[0, 0], [0, 1]], [[0, 3]]]
 */
export function regions<Item>(items: Iterable<Item>, next: Next<Item>): Item[][];
export function regions<Item>(items: Iterable<Item>, next: Next<Item>, extra?: unknown): Item[][] {
  checkLast(extra, 'regions(items, next)', NEXT_ADVICE);
  const all = numbered(items, next, 'regions(items, next)');
  const isTaken = new Uint8Array(all.count);
  const found: Item[][] = [];
  for (let first = 0; first < all.count; first++) {
    if (isTaken[first]) continue;
    isTaken[first] = 1;
    const ids = [first];
    for (let at = 0; at < ids.length; at++) {
      const item = all.valueAt(ids[at]!);
      for (const other of stepsFrom(item, next)) {
        const id = all.idOf(other);
        if (id === ABSENT) checkSameClass(item, other);
        if (id === ABSENT || isTaken[id]) continue;
        isTaken[id] = 1;
        ids.push(id);
      }
    }
    found.push(ids.map((id) => all.valueAt(id)));
  }
  return found;
}

/**
 * Orders the items so that each comes before all that `next` gives for it. Where there is a choice,
 * the item that was given first goes first. If the items are a map's `keys()`, those that only
 * `next` names are added, provided that none of them leads any further.
 * @example
 * const steps = new Map([['b', ['c']], ['a', ['b']]]);
 * topologicalOrder(steps.keys(), (step) => steps.get(step) ?? []) // ['a', 'b', 'c']
 */
export function topologicalOrder<Item>(items: Iterable<Item>, next: Next<Item>): Item[];
export function topologicalOrder<Item>(
  items: Iterable<Item>,
  next: Next<Item>,
  extra?: unknown,
): Item[] {
  checkLast(extra, 'topologicalOrder(items, next)', 'to break ties, sort the items first');
  const all = numbered(items, next, 'topologicalOrder(items, next)');
  const givenCount = all.count;
  // By id, what has to come later. Items that were not given get the ids from `givenCount` up.
  const later = Array.from({ length: givenCount }, (_, id) =>
    Array.from(stepsFrom(all.valueAt(id), next), (other) => all.add(other)),
  );
  const includesAll = all.count === givenCount || shouldAddOthers(all, givenCount, next, items);
  const count = includesAll ? all.count : givenCount;
  const earlierLeft = new Int32Array(all.count);
  for (const ids of later) {
    for (const id of ids) earlierLeft[id]!++;
  }

  // Kahn's algorithm: an item is ready once all that have to come earlier are in the order.
  const ready = new PriorityQueue<number>();
  for (let id = 0; id < givenCount; id++) if (earlierLeft[id] === 0) ready.push(id, id);
  const order: Item[] = [];
  while (ready.size > 0) {
    const id = ready.pop()!;
    order.push(all.valueAt(id));
    for (const other of later[id] ?? []) {
      earlierLeft[other]!--;
      if (earlierLeft[other] === 0 && other < count) ready.push(other, other);
    }
  }
  if (order.length < count) {
    throw new RangeError('there is no such order, as the items form a cycle');
  }
  return order;
}

/**
 * Whether to add the items that `next` names but that were not given. If any of them has successors,
 * the caller has picked a subgraph on purpose, so no. If none has and the items are a map's keys, yes.
 * For an array it is unclear, and an error.
 */
function shouldAddOthers<Item>(
  all: Numbering<Item>,
  givenCount: number,
  next: Next<Item>,
  items: object,
): boolean {
  const leadsOn = (id: number): boolean => {
    try {
      return [...next(all.valueAt(id))].length > 0;
    } catch {
      // The player's `next` may fail on something that is not among the items.
      return false;
    }
  };
  for (let id = givenCount; id < all.count; id++) if (leadsOn(id)) return false;
  if (typeof items === 'object' && 'next' in items) return true;
  throw new RangeError(
    `next gives ${textOf(all.valueAt(givenCount))}, which is not among the items; add it to them, or filter it out of next`,
  );
}

/** A typed array is another key than a plain one of the same numbers, so no step could lead back to it. */
function checkSameClass(item: unknown, step: unknown): void {
  if (!isList(item) || !isList(step) || item.constructor === step.constructor) return;
  throw new TypeError(
    `next leads from ${describe(item)} to ${describe(step)}, which is another type of key; make each point a plain array, with [...point]`,
  );
}

function stepsFrom<Item>(item: Item, next: Next<Item>): Iterable<Item> {
  return checkIterable(next(item) as Iterable<Item>, NEXT_RESULT);
}

function numbered<Item>(items: Iterable<Item>, next: Next<Item>, call: string): Numbering<Item> {
  checkIterable(items, call);
  checkFunction(next, call);
  const all = new Numbering<Item>();
  for (const item of items) all.add(item);
  return all;
}
