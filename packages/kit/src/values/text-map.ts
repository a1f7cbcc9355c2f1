/** V8 hashes a longer string by its length alone. */
export const LONGEST_TEXT = 16_383;
/** V8 allows a Map twice as many. */
const MAX_SIZE = 2 ** 23;

/** A Map from text to a number, with no limit on its size. */
export class TextMap {
  #map = new Map<string, number>();
  #earlier: TextMap | undefined;

  get(text: string): number | undefined {
    return this.#map.get(text) ?? this.#earlier?.get(text);
  }

  /** A later number for a text hides an earlier one. */
  set(text: string, number: number): void {
    if (this.#map.set(text, number).size < MAX_SIZE) return;
    const full = new TextMap();
    [full.#map, full.#earlier] = [this.#map, this.#earlier];
    [this.#map, this.#earlier] = [new Map<string, number>(), full];
  }

  copy(): TextMap {
    const copy = new TextMap();
    [copy.#map, copy.#earlier] = [new Map(this.#map), this.#earlier];
    return copy;
  }
}
