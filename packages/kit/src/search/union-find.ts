/* eslint-disable prefer-rest-params -- see checkArgumentCount */
import { checkNoMore, FREEZE, frozenByMemo, INSPECT } from '@p/io/for-kit';
import { checkArgumentCount, checkIterable, checkLast } from '../checks.ts';
import { ABSENT, Numbering } from '../values/numbering.ts';
import { equal, type Loose } from '../values/value.ts';

const UNCLONABLE = Symbol('a UnionFind cannot go to a Worker; send its groups()');

/**
 * Disjoint sets: groups of items that can be merged, and never split.
 * @example
 * const sets = new UnionFind('abc');
 * sets.join('a', 'b') // true
 * sets.groups() // [['a', 'b'], ['c']]
 */
export class UnionFind<Item> {
  /** Makes `structuredClone` throw with the text of this symbol, and not return a broken copy. */
  private readonly unclonable = UNCLONABLE;
  #items = new Numbering<Item>();
  /** Each group is a tree, whose root is its own parent. */
  #parents: number[] = [];
  #sizes: number[] = [];
  #merges = 0;
  #isFrozen = false;

  /** Each item starts in a group of its own. Any other item is added when it is first joined. */
  constructor(items?: Iterable<Loose<Item>>);
  constructor(items: Iterable<Loose<Item>> = [], extra?: unknown) {
    checkNoMore(extra, 'new UnionFind takes one list');
    for (const item of checkIterable(items, 'new UnionFind(items)')) this.#add(item);
  }

  /** The number of groups. */
  get count(): number {
    return this.#parents.length - this.#merges;
  }

  /**
   * Merges the groups of two items. It returns false if they were in one group already.
   * @example
   * new UnionFind().join([0, 0], [0, 1]) // true
   */
  join(a: Loose<Item>, b: Loose<Item>): boolean {
    if (arguments.length !== 2) checkArgumentCount(arguments, 2, 'join(a, b)');
    if (this.#isFrozen) throw frozenByMemo(this);
    const first = this.#rootOf(this.#add(a));
    const second = this.#rootOf(this.#add(b));
    if (first === second) return false;
    // The smaller tree goes under the larger one, which keeps the trees shallow.
    const large = this.#sizes[first]! < this.#sizes[second]! ? second : first;
    const small = large === first ? second : first;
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
  connected(a: Loose<Item>, b: Loose<Item>): boolean {
    if (arguments.length !== 2) checkArgumentCount(arguments, 2, 'connected(a, b)');
    const first = this.#items.idOf(a as Item);
    const second = this.#items.idOf(b as Item);
    if (first === ABSENT || second === ABSENT) return equal(a, b);
    return this.#rootOf(first) === this.#rootOf(second);
  }

  /** The items of each group, with the largest group first. */
  groups(): Item[][];
  groups(extra?: unknown): Item[][] {
    checkLast(extra, 'groups()', 'it gives them all, the largest first');
    // By the id of its root. The arrays of all other ids stay empty.
    const groups = this.#parents.map((): Item[] => []);
    groups.forEach((_, id) => {
      const root = this.#rootOf(id);
      groups[root]!.push(this.#items.valueAt(id));
    });
    return groups.filter(({ length }) => length > 0).sort((a, b) => b.length - a.length);
  }

  toJSON(): Item[][] {
    return this.groups();
  }

  [INSPECT](): unknown {
    return this.groups();
  }

  [FREEZE](): void {
    this.#isFrozen = true;
  }

  /** A copy that can be changed by itself. */
  copy(): UnionFind<Item> {
    const copy = new UnionFind<Item>();
    copy.#items = this.#items.copy();
    copy.#parents = this.#parents.slice();
    copy.#sizes = this.#sizes.slice();
    copy.#merges = this.#merges;
    return copy;
  }

  #add(item: Loose<Item>): number {
    const id = this.#items.add(item as Item);
    if (id < this.#parents.length) return id;
    this.#parents.push(id);
    this.#sizes.push(1);
    return id;
  }

  /** On the way up, every other item is moved up to its grandparent (path halving). */
  #rootOf(id: number): number {
    const parents = this.#parents;
    while (parents[id] !== id) {
      const grandparent = parents[parents[id]!]!;
      parents[id] = grandparent;
      id = grandparent;
    }
    return id;
  }
}
