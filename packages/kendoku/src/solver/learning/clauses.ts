// A clause says that at least one of its literals holds. Nothing follows from it while two of them may,
// so it is looked at only when one of its first two, which it watches, turns out false. This is
// the scheme of two watched literals.
//
//   store   ... | length, glue, literal, literal, ... | length, glue, ...
//                               ^ the clause's place
import { grown } from '../bits.ts';
import { BY_CLAUSE, denial, NO, type Trail, YES } from './trail.ts';

export const NO_CLAUSE = -1;
/** The glue of a clause that is part of the puzzle. A learnt one's is the number of levels that it spans (its LBD). */
export const PERMANENT = 0;

const LENGTH = -2;
const GLUE = -1;
const HEADER = 2;
/** Clauses this tight are kept for good. */
const TIGHT_GLUE = 2;

export class Clauses {
  #store = new Int32Array(1 << 16);
  #end = 0;
  readonly #trail: Trail;
  /** By literal, in pairs: the place of a clause that watches it, and another literal of that clause. */
  readonly #watchers: number[][];

  constructor(trail: Trail) {
    this.#trail = trail;
    this.#watchers = Array.from(trail.values, (): number[] => []);
  }

  /** Of two literals or more, of which the first two are the last to be false. Returns its place. */
  add(literals: ArrayLike<number>, glue: number): number {
    const place = this.#end + HEADER;
    this.#end = place + literals.length;
    if (this.#end > this.#store.length) this.#store = grown(this.#store, this.#end);
    this.#store[place + LENGTH] = literals.length;
    this.#store[place + GLUE] = glue;
    this.#store.set(literals, place);
    this.#watchers[literals[0]!]!.push(place, literals[1]!);
    this.#watchers[literals[1]!]!.push(place, literals[0]!);
    return place;
  }

  /** Draws what follows from a literal's being false. Returns a clause that has failed, or NO_CLAUSE. */
  visit(falsified: number): number {
    const store = this.#store;
    const { values } = this.#trail;
    const watchers = this.#watchers[falsified]!;
    let failed = NO_CLAUSE;
    let kept = 0;
    for (let at = 0; at < watchers.length; at += 2) {
      const place = watchers[at]!;
      let other = watchers[at + 1]!;
      if (values[other] !== YES && failed === NO_CLAUSE) {
        // Of the two watched literals, the one that is not `falsified`.
        other = store[place]! ^ store[place + 1]! ^ falsified;
        if (values[other] !== YES) {
          const end = place + store[place + LENGTH]!;
          let next = place + 2;
          while (next < end && values[store[next]!] === NO) next++;
          store[place] = other;
          if (next < end) {
            const literal = (store[place + 1] = store[next]!);
            store[next] = falsified;
            this.#watchers[literal]!.push(place, other);
            continue;
          }
          store[place + 1] = falsified;
          if (values[other] === NO) failed = place;
          else this.#trail.add(other, BY_CLAUSE, place);
        }
      }
      watchers[kept++] = place;
      watchers[kept++] = other;
    }
    while (watchers.length > kept) watchers.pop();
    return failed;
  }

  /** The true literals that have made a clause fail, or have left it only its first. */
  causesIn(place: number): number[] {
    const causes: number[] = [];
    for (let at = place; at < place + this.#store[place + LENGTH]!; at++) {
      if (this.#trail.values[this.#store[at]!] === NO) causes.push(denial(this.#store[at]!));
    }
    return causes;
  }

  /** Forgets the looser half of the learnt clauses. Only with no decision made, as places change. */
  forget(): void {
    const old = this.#store.slice(0, this.#end);
    const { values } = this.#trail;
    const places: number[] = [];
    for (let place = HEADER; place < old.length; place += old[place + LENGTH]! + HEADER)
      places.push(place);
    const looseness = (place: number): number => old[place + GLUE]! * 1000 + old[place + LENGTH]!;
    const loose = places
      .filter((place) => old[place + GLUE]! > TIGHT_GLUE)
      .sort((a, b) => looseness(a) - looseness(b) || b - a);
    const dropped = new Set(loose.slice(loose.length >> 1));
    this.#end = 0;
    for (const watchers of this.#watchers) watchers.length = 0;
    for (const place of places) {
      if (dropped.has(place)) continue;
      const literals = old.subarray(place, place + old[place + LENGTH]!);
      if (literals.some((literal) => values[literal] === YES)) continue;
      this.add(
        literals.filter((literal) => values[literal] !== NO),
        old[place + GLUE]!,
      );
    }
  }
}
