// What the learner currently takes to be true, in the order that it came to, and why.
//
// A fact is a yes-or-no statement, such as "this cell is 4". A literal is a fact or its denial:
// `2 * fact` says yes, and `2 * fact + 1` says no. A level is one decision with all that followed from it.

export const NO = -1;
export const UNKNOWN = 0;
export const YES = 1;

export const yes = (fact: number): number => 2 * fact;
export const no = (fact: number): number => 2 * fact + 1;
export const factOf = (literal: number): number => literal >> 1;
export const isNo = (literal: number): boolean => (literal & 1) === 1;
export const denial = (literal: number): number => literal ^ 1;

// Why a literal holds. What is not assumed comes with a detail: a literal, a clause's place or a table's version.
export const ASSUMED = 0;
export const BY_LITERAL = 1;
export const BY_CLAUSE = 2;
export const BY_TABLE = 3;

export class Trail {
  /** By literal. */
  readonly values: Int8Array;
  readonly literals: Int32Array;
  length = 0;
  /** For each level from 1, the length of the trail before its decision. */
  readonly levelStarts: number[] = [];
  // By fact.
  readonly levels: Int32Array;
  readonly places: Int32Array;
  readonly reasons: Int8Array;
  readonly details: Int32Array;

  constructor(facts: number) {
    this.values = new Int8Array(2 * facts);
    this.literals = new Int32Array(facts);
    this.levels = new Int32Array(facts);
    this.places = new Int32Array(facts);
    this.reasons = new Int8Array(facts);
    this.details = new Int32Array(facts);
  }

  get level(): number {
    return this.levelStarts.length;
  }

  /** The literal has to be unknown. */
  add(literal: number, reason: number, detail: number): void {
    const fact = factOf(literal);
    this.values[literal] = YES;
    this.values[denial(literal)] = NO;
    this.levels[fact] = this.levelStarts.length;
    this.places[fact] = this.length;
    this.reasons[fact] = reason;
    this.details[fact] = detail;
    this.literals[this.length++] = literal;
  }
}
