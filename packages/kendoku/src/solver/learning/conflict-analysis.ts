// Conflict analysis. A contradiction's causes on the current level are traced back until one is left,
// the first unique implication point (first UIP). That and the causes from earlier levels cannot all
// hold. Two steps then shorten the clause. Minimisation drops the causes that follow from the others.
// Shrinking replaces the causes of each earlier level by that level's own UIP, where that adds no others.
import type { Propagator } from './propagator.ts';
import { ASSUMED, factOf } from './trail.ts';

export interface LearntClause {
  /** The first UIP, and then the other causes, the latest level first. */
  causes: number[];
  /** The number of levels that it spans (its LBD). */
  glue: number;
  /** Every fact that played a part. */
  involved: number[];
}

const UNSEEN = 0;
const IN_CLAUSE = 1;
const NOT_IMPLIED = 2;
const MAX_DEPTH = 30;

export class ConflictAnalysis {
  readonly #propagator: Propagator;
  /** By fact. */
  readonly #marks: Int8Array;
  #marked: number[] = [];
  /** A bit for each level of the clause, modulo 32. */
  #levelBits = 0;
  /** By fact, the number of the last shrinking that reached it. */
  readonly #reachedIn: Float64Array;
  #shrinkings = 0;

  constructor(propagator: Propagator) {
    this.#propagator = propagator;
    this.#marks = new Int8Array(propagator.trail.levels.length);
    this.#reachedIn = new Float64Array(this.#marks.length);
  }

  analyse(contradiction: number[]): LearntClause {
    const { levels, literals, level, length } = this.#propagator.trail;
    const earlier: number[] = [];
    let untraced = 0;
    let at = length;
    let firstUip: number;
    this.#levelBits = 0;
    for (let causes = contradiction; ; causes = this.#propagator.causesOf(firstUip)) {
      for (const cause of causes) {
        const fact = factOf(cause);
        if (this.#marks[fact] !== UNSEEN || levels[fact] === 0) continue;
        this.#mark(fact, IN_CLAUSE);
        this.#levelBits |= 1 << levels[fact]!;
        if (levels[fact] === level) untraced++;
        else earlier.push(cause);
      }
      do firstUip = literals[--at]!;
      while (this.#marks[factOf(firstUip)] === UNSEEN);
      if (--untraced === 0) break;
    }

    const involved = this.#marked.slice();
    const byLevel: (number[] | undefined)[] = new Array<undefined>(level).fill(undefined);
    for (const cause of earlier) {
      if (!this.#isImplied(cause, 0)) (byLevel[levels[factOf(cause)]!] ??= []).push(cause);
    }
    const causes = [firstUip];
    let glue = 1;
    for (const own of byLevel.reverse()) {
      if (!own) continue;
      for (const cause of this.#shrunk(own)) causes.push(cause);
      glue++;
    }
    for (const fact of this.#marked) this.#marks[fact] = UNSEEN;
    this.#marked = [];
    return { causes, glue, involved };
  }

  /** Whether a literal follows from the clause's others. */
  #isImplied(literal: number, depth: number): boolean {
    const { levels, reasons } = this.#propagator.trail;
    if (reasons[factOf(literal)] === ASSUMED || depth > MAX_DEPTH) return false;
    for (const cause of this.#propagator.causesOf(literal)) {
      if (levels[factOf(cause)] !== 0 && !this.#addsNothing(cause, depth + 1)) return false;
    }
    return true;
  }

  /** Whether a literal is in the clause, or follows from it. */
  #addsNothing(literal: number, depth: number): boolean {
    const fact = factOf(literal);
    if (this.#marks[fact] === UNSEEN) {
      const isOnItsLevels = (this.#levelBits >> this.#propagator.trail.levels[fact]!) & 1;
      this.#mark(fact, isOnItsLevels && this.#isImplied(literal, depth) ? IN_CLAUSE : NOT_IMPLIED);
    }
    return this.#marks[fact] === IN_CLAUSE;
  }

  /** One literal of their level from which these all follow, given the rest of the clause, or else they themselves. */
  #shrunk(causes: number[]): number[] {
    const { levels, literals, places } = this.#propagator.trail;
    const reachedIn = this.#reachedIn;
    const shrinking = ++this.#shrinkings;
    const level = levels[factOf(causes[0]!)];
    let untraced = causes.length;
    let at = 0;
    for (const cause of causes) {
      reachedIn[factOf(cause)] = shrinking;
      at = Math.max(at, places[factOf(cause)]!);
    }
    for (; ; at--) {
      const literal = literals[at]!;
      if (reachedIn[factOf(literal)] !== shrinking) continue;
      if (--untraced === 0) return [literal];
      for (const cause of this.#propagator.causesOf(literal)) {
        const fact = factOf(cause);
        if (levels[fact] === 0 || reachedIn[fact] === shrinking) continue;
        if (levels[fact] === level) {
          reachedIn[fact] = shrinking;
          untraced++;
        } else if (!this.#addsNothing(cause, 1)) return causes;
      }
    }
  }

  #mark(fact: number, mark: number): void {
    this.#marks[fact] = mark;
    this.#marked.push(fact);
  }
}
