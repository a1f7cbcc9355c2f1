// Conflict analysis. A contradiction's causes on the current level are traced back until one is left,
// the first unique implication point (first UIP). That and the causes from earlier levels cannot all
// hold. Causes that follow from the others are then dropped, which is called clause minimisation.
import { ASSUMED, factOf, type Trail } from './trail.ts';

export interface LearntClause {
  /** The first UIP, and then the other causes, the latest level first. */
  causes: number[];
  /** Every fact that played a part. */
  involved: number[];
}

const [UNSEEN, IN_CLAUSE, NOT_IMPLIED] = [0, 1, 2];
const MAX_DEPTH = 30;

export class ConflictAnalysis {
  readonly #trail: Trail;
  readonly #causesOf: (literal: number) => number[];
  /** By fact. */
  readonly #marks: Int8Array;
  #marked: number[] = [];

  constructor(trail: Trail, causesOf: (literal: number) => number[]) {
    this.#trail = trail;
    this.#causesOf = causesOf;
    this.#marks = new Int8Array(trail.levels.length);
  }

  analyse(contradiction: number[]): LearntClause {
    const { levels, literals, level, length } = this.#trail;
    const earlier: number[] = [];
    let [untraced, at] = [0, length];
    let firstUip: number;
    for (let causes = contradiction; ; causes = this.#causesOf(firstUip)) {
      for (const cause of causes) {
        const fact = factOf(cause);
        if (this.#marks[fact] !== UNSEEN || levels[fact] === 0) continue;
        this.#mark(fact, IN_CLAUSE);
        if (levels[fact] === level) untraced++;
        else earlier.push(cause);
      }
      do firstUip = literals[--at]!;
      while (this.#marks[factOf(firstUip)] === UNSEEN);
      if (--untraced === 0) break;
    }

    const involved = [...this.#marked];
    const spanned = earlier.reduce((bits, cause) => bits | (1 << levels[factOf(cause)]!), 0);
    const needed = earlier
      .filter((cause) => !this.#isImplied(cause, spanned, 0))
      .sort((a, b) => levels[factOf(b)]! - levels[factOf(a)]!);
    for (const fact of this.#marked) this.#marks[fact] = UNSEEN;
    this.#marked = [];
    return { causes: [firstUip, ...needed], involved };
  }

  /** Whether a cause follows from the clause's others. `spanned` has a bit for their levels, modulo 32. */
  #isImplied(literal: number, spanned: number, depth: number): boolean {
    const { levels, reasons } = this.#trail;
    if (reasons[factOf(literal)] === ASSUMED || depth > MAX_DEPTH) return false;
    for (const cause of this.#causesOf(literal)) {
      const fact = factOf(cause);
      if (levels[fact] === 0 || this.#marks[fact] === IN_CLAUSE) continue;
      if (this.#marks[fact] === NOT_IMPLIED || !(spanned & (1 << levels[fact]!))) return false;
      const isImplied = this.#isImplied(cause, spanned, depth + 1);
      this.#mark(fact, isImplied ? IN_CLAUSE : NOT_IMPLIED);
      if (!isImplied) return false;
    }
    return true;
  }

  #mark(fact: number, mark: number): void {
    this.#marks[fact] = mark;
    this.#marked.push(fact);
  }
}
