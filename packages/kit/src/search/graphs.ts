import { ValueMap } from '../values/map.ts';
import { ValueSet } from '../values/set.ts';
import { copyOf, type Hint } from '../values/value.ts';
import { PriorityQueue } from './priority-queue.ts';

/** All that can be reached, the start included: `flood(12, (n) => (n % 2 ? [] : [n / 2]))` has 12, 6 and 3. */
export function flood<State extends Hint>(
  start: State,
  next: (state: State) => Iterable<NoInfer<State>>,
): ValueSet<State> {
  // A set also visits what is added to it during the loop.
  const reached = new ValueSet([start]);
  for (const state of reached) for (const following of next(state)) reached.add(following);
  return reached;
}

/** Splits items into the groups that `next` connects, and ignores steps to anything else: `regions(map.cells('#'), around)`. */
export function regions<Item>(
  items: Iterable<Item>,
  next: (item: Item) => Iterable<NoInfer<Item>>,
): Item[][] {
  const left = new ValueSet(items);
  const found: Item[][] = [];
  for (const first of left) {
    left.delete(first);
    const region = [first];
    for (const item of region) {
      for (const other of next(copyOf(item))) if (left.delete(other)) region.push(copyOf(other));
    }
    found.push(region);
  }
  return found;
}

/** The items, each before all that `next` gives for it: `topologicalOrder([1, 2], (n) => (n === 2 ? [1] : []))` is [2, 1]. */
export function topologicalOrder<Item>(
  items: Iterable<Item>,
  next: (item: Item) => Iterable<NoInfer<Item>>,
): Item[] {
  const all = [...new ValueSet(items)];
  const places = new ValueMap(all.map((item, place) => [item, place]));
  const later = Array.from(places.keys(), (item) =>
    [...next(item)].flatMap((other) => places.get(other) ?? []),
  );
  const waiting = new Int32Array(all.length);
  for (const places of later) for (const place of places) waiting[place]!++;

  // Of those that are ready, the one that was given first goes first.
  const ready = new PriorityQueue<number>();
  waiting.forEach((count, place) => count === 0 && ready.push(place, place));
  const order: Item[] = [];
  for (let place; (place = ready.pop()) !== undefined;) {
    order.push(all[place]!);
    for (const other of later[place]!) if (--waiting[other]! === 0) ready.push(other, other);
  }
  if (order.length < all.length)
    throw new RangeError('there is no such order, as the items form a cycle');
  return order;
}
