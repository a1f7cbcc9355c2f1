/* eslint-disable prefer-rest-params -- see checkArgumentCount */
import { checkNoMore, INSPECT } from '@p/io';
import { checkArgumentCount, checkIterable } from '../checks.ts';
import { COPY } from '../memo/copy.ts';
import { ABSENT, Numbering } from '../values/numbering.ts';
import { equal } from '../values/value.ts';

const UNCLONABLE = Symbol('a UnionFind cannot go to a Worker; send its groups()');

/**
 * Disjoint sets: groups of items that can be merged, and never split.
 * @example
 * const sets = new UnionFind('abc');
 * sets.join('a', 'b') // true
 * sets.groups() // [['a', 'b'], ['c']]
 */
export class UnionFind<Item> {
  /** `structuredClone` would give `{}` in silence. It refuses a symbol, and quotes it. */
  private readonly unclonable = UNCLONABLE;
  #items = new Numbering<Item>();
  /** Each group is a tree, whose root is its own parent. */
  #parents: number[] = [];
  #sizes: number[] = [];
  #merges = 0;

  /** Any other item is added when it is first joined. */
  constructor(items?: Iterable<Item>);
  constructor(items: Iterable<Item> = [], extra?: unknown) {
    checkNoMore(extra, 'new UnionFind takes one list');
    for (const item of checkIterable(items, 'new UnionFind(items)')) this.#add(item);
  }

  /** The number of groups. */
  get count(): number {
    return this.#parents.length - this.#merges;
  }

  /**
   * Merges two items' groups, and says whether they were two.
   * @example
   * new UnionFind().join([0, 0], [0, 1]) // true
   */
  join(a: Item, b: Item): boolean {
    if (arguments.length !== 2) checkArgumentCount(arguments, 2, 'join(a, b)');
    const first = this.#rootOf(this.#add(a)),
      second = this.#rootOf(this.#add(b));
    if (first === second) return false;
    const large = this.#sizes[first]! < this.#sizes[second]! ? second : first;
    const small = first + second - large;
    this.#parents[small] = large;
    this.#sizes[large]! += this.#sizes[small]!;
    this.#merges++;
    return true;
  }

  /**
   * Whether two items are in one group.
   * @example
   * new UnionFind('ab').connected('a', 'b') // false
   */
  connected(a: Item, b: Item): boolean {
    if (arguments.length !== 2) checkArgumentCount(arguments, 2, 'connected(a, b)');
    const first = this.#items.idOf(a),
      second = this.#items.idOf(b);
    if (first === ABSENT || second === ABSENT) return equal(a, b);
    return this.#rootOf(first) === this.#rootOf(second);
  }

  /** The largest first: `sets.groups()` is [['a', 'b'], ['c']]. */
  groups(): Item[][] {
    const groups = this.#parents.map((): Item[] => []);
    groups.forEach((_, id) => groups[this.#rootOf(id)]!.push(this.#items.valueAt(id)));
    return groups.filter(({ length }) => length > 0).sort((a, b) => b.length - a.length);
  }

  toJSON(): Item[][] {
    return this.groups();
  }

  [INSPECT](): unknown {
    return this.groups();
  }

  [COPY](): UnionFind<Item> {
    const copy = new UnionFind<Item>();
    copy.#items = this.#items.copy();
    copy.#parents = this.#parents.slice();
    copy.#sizes = this.#sizes.slice();
    copy.#merges = this.#merges;
    return copy;
  }

  #add(item: Item): number {
    const id = this.#items.add(item);
    if (id < this.#parents.length) return id;
    this.#parents.push(id);
    this.#sizes.push(1);
    return id;
  }

  /** With path halving, which keeps every tree shallow. */
  #rootOf(id: number): number {
    const parents = this.#parents;
    while (parents[id] !== id) id = parents[id] = parents[parents[id]!]!;
    return id;
  }
}
