/** Many short lists of integers in one array, which is quicker to read than an array of arrays. */
export class PackedLists {
  readonly items: Int32Array;
  /** List `i` is from `starts[i]` up to `starts[i + 1]`. */
  readonly starts: Int32Array;

  constructor(lists: number[][]) {
    const starts = (this.starts = new Int32Array(lists.length + 1));
    lists.forEach(({ length }, at) => (starts[at + 1] = starts[at]! + length));
    this.items = new Int32Array(starts[lists.length]!);
    lists.forEach((list, at) => this.items.set(list, starts[at]));
  }
}
