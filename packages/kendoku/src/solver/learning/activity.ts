const OUT = -1;
const DECAY = 0.95;

/** VSIDS: ranks facts by their part in recent contradictions, in a binary heap with the most active on top. */
export class Activity {
  readonly #scores: Float64Array;
  readonly #heap: Int32Array;
  /** By fact, its place in the heap, or OUT. */
  readonly #places: Int32Array;
  #size = 0;
  /** It grows, so that older contradictions count for less. */
  #reward = 1;

  constructor(facts: number) {
    this.#scores = new Float64Array(facts);
    this.#heap = new Int32Array(facts);
    this.#places = new Int32Array(facts).fill(OUT);
    for (let fact = 0; fact < facts; fact++) this.restore(fact);
  }

  bump(fact: number): void {
    this.#scores[fact]! += this.#reward;
    if (this.#places[fact] !== OUT) this.#rise(fact, this.#places[fact]!);
  }

  age(): void {
    this.#reward /= DECAY;
    if (this.#reward < 1e100) return;
    this.#reward /= 1e100;
    this.#scores.forEach((score, fact, scores) => (scores[fact] = score / 1e100));
  }

  restore(fact: number): void {
    if (this.#places[fact] === OUT) this.#rise(fact, this.#size++);
  }

  /** Takes out the most active fact. Undefined if none is left. */
  pop(): number | undefined {
    if (this.#size === 0) return undefined;
    const heap = this.#heap;
    const scores = this.#scores;
    const top = heap[0]!;
    const last = heap[--this.#size]!;
    let at = 0;
    for (let child = 1; child < this.#size; child = 2 * at + 1) {
      if (child + 1 < this.#size && scores[heap[child + 1]!]! > scores[heap[child]!]!) child++;
      if (scores[heap[child]!]! <= scores[last]!) break;
      this.#put(heap[child]!, at);
      at = child;
    }
    this.#put(last, at);
    this.#places[top] = OUT;
    return top;
  }

  #rise(fact: number, from: number): void {
    const score = this.#scores[fact]!;
    let at = from;
    for (
      let parent;
      at > 0 && this.#scores[this.#heap[(parent = (at - 1) >> 1)]!]! < score;
      at = parent
    ) {
      this.#put(this.#heap[parent]!, at);
    }
    this.#put(fact, at);
  }

  #put(fact: number, place: number): void {
    this.#heap[place] = fact;
    this.#places[fact] = place;
  }
}
