// A search that never makes the same mistake twice, as SAT solvers do (conflict-driven clause
// learning). Each contradiction is traced back to a few literals that cannot all hold. That is
// kept as a clause, and the search jumps back to where the clause first says something. A step costs
// several times one of the plain search, but on a large grid one clause can save millions.
import { allDigits, type Solution } from '../../model/puzzle.ts';
import type { SearchSettings, Outcome } from '../search.ts';
import { Activity } from './activity.ts';
import { Cages, NO_CAGE } from './cages.ts';
import { Clauses, NO_CLAUSE, PERMANENT } from './clauses.ts';
import { factAbout, type Statement } from './facts.ts';
import { ConflictAnalysis } from './conflict-analysis.ts';
import {
  ASSUMED,
  BY_CLAUSE,
  BY_LITERAL,
  denial,
  factOf,
  NO,
  Trail,
  UNKNOWN,
  YES,
  yes,
} from './trail.ts';

/** In contradictions. */
const [RESTART_UNIT, FIRST_FORGETTING, FORGETTING_DELAY] = [50, 2000, 300];

export class Learner {
  readonly #size: number;
  readonly #trail: Trail;
  readonly #implied: number[][];
  readonly #clauses: Clauses;
  readonly #cages: Cages;
  readonly #activity: Activity;
  readonly #analysis: ConflictAnalysis;
  /** By fact, for as long as it is on the trail. */
  readonly #knownCauses: (number[] | undefined)[];
  /** How much of the trail has had its consequences drawn. */
  #propagated = 0;

  constructor(size: number, statement: Statement) {
    const { facts, implied, clauses } = statement;
    this.#size = size;
    this.#trail = new Trail(facts);
    this.#implied = Array.from({ length: 2 * facts }, (_, literal) => implied[literal] ?? []);
    this.#clauses = new Clauses(this.#trail);
    this.#cages = new Cages(this.#trail, statement);
    this.#activity = new Activity(facts);
    this.#analysis = new ConflictAnalysis(this.#trail, (literal) => this.#causesOf(literal));
    this.#knownCauses = Array.from({ length: facts }, () => undefined);
    for (const clause of clauses) {
      if (clause.length > 1) this.#clauses.add(clause, PERMANENT);
      else this.#assume(clause[0]!);
    }
  }

  /** The givens must not contradict each other outright. */
  run({ limit, maxGuesses = Infinity, givens = [] }: SearchSettings): Outcome {
    const trail = this.#trail;
    const outcome: Outcome = { count: 0, solutions: [], isCutShort: false };
    for (const { cell, digit } of givens) this.#assume(yes(factAbout(cell, digit, this.#size)));
    let [conflicts, restarts, forgettings] = [0, 0, 0];
    let [nextRestart, nextForgetting] = [RESTART_UNIT, FIRST_FORGETTING];
    while (conflicts < maxGuesses) {
      const contradiction = this.#deduce();
      if (contradiction) {
        if (trail.level === 0) return outcome;
        conflicts++;
        this.#learnFrom(contradiction);
      } else if (conflicts >= nextRestart) {
        nextRestart = conflicts + RESTART_UNIT * luby(++restarts);
        this.#undoTo(0);
        if (conflicts < nextForgetting) continue;
        this.#clauses.forget();
        nextForgetting = conflicts + FIRST_FORGETTING + FORGETTING_DELAY * ++forgettings;
      } else if (!this.#guess()) {
        if (outcome.count++ < 2) outcome.solutions.push(this.#solution());
        if (outcome.count === limit || trail.level === 0) return outcome;
        // These guesses lead to this solution alone, so ruling them out counts it once.
        this.#ruleOut(
          trail.levelStarts.map((start) => trail.literals[start]!).reverse(),
          PERMANENT,
        );
      }
    }
    return { ...outcome, isCutShort: true };
  }

  /** Draws every consequence, cheap ones first. Returns true literals that cannot all be, if it meets any. */
  #deduce(): number[] | undefined {
    const trail = this.#trail;
    const { values } = trail;
    do {
      while (this.#propagated < trail.length) {
        const literal = trail.literals[this.#propagated++]!;
        const implied = this.#implied[literal]!;
        for (let at = 0; at < implied.length; at++) {
          const next = implied[at]!;
          if (values[next] === UNKNOWN) trail.add(next, BY_LITERAL, literal);
          else if (values[next] === NO) return [literal, denial(next)];
        }
        const clause = this.#clauses.visit(denial(literal));
        if (clause !== NO_CLAUSE) return this.#clauses.causesIn(clause);
        const cage = this.#cages.propagate(literal);
        if (cage !== NO_CAGE) return this.#cages.explain(cage);
      }
    } while (this.#cages.reviseNext());
    return undefined;
  }

  /** Says yes to the most active open fact, since a yes settles more than a no. False if none is open. */
  #guess(): boolean {
    const trail = this.#trail;
    for (let fact; (fact = this.#activity.pop()) !== undefined;) {
      if (trail.values[yes(fact)] !== UNKNOWN) continue;
      trail.levelStarts.push(trail.length);
      this.#cages.beginLevel();
      this.#assume(yes(fact));
      return true;
    }
    return false;
  }

  #assume(literal: number): void {
    if (this.#trail.values[literal] === UNKNOWN) this.#trail.add(literal, ASSUMED, 0);
  }

  #learnFrom(contradiction: number[]): void {
    const { causes, involved } = this.#analysis.analyse(contradiction);
    for (const fact of involved) this.#activity.bump(fact);
    this.#activity.age();
    this.#ruleOut(causes, new Set(causes.map((cause) => this.#trail.levels[factOf(cause)])).size);
  }

  /** These cannot all hold. Goes back to the level of the second, and there denies the first. */
  #ruleOut(literals: number[], glue: number): void {
    const clause = literals.map(denial);
    this.#undoTo(clause.length > 1 ? this.#trail.levels[factOf(clause[1]!)]! : 0);
    if (clause.length > 1) this.#trail.add(clause[0]!, BY_CLAUSE, this.#clauses.add(clause, glue));
    else this.#assume(clause[0]!);
  }

  #causesOf(literal: number): number[] {
    const fact = factOf(literal);
    const reason = this.#trail.reasons[fact];
    const detail = this.#trail.details[fact]!;
    if (reason === BY_LITERAL) return [detail];
    return (this.#knownCauses[fact] ??=
      reason === BY_CLAUSE ? this.#clauses.causesIn(detail) : this.#cages.explain(detail, literal));
  }

  #undoTo(level: number): void {
    const trail = this.#trail;
    if (trail.level <= level) return;
    for (const end = trail.levelStarts[level]!; trail.length > end;) {
      const literal = trail.literals[--trail.length]!;
      trail.values[literal] = trail.values[denial(literal)] = UNKNOWN;
      this.#knownCauses[factOf(literal)] = undefined;
      this.#activity.restore(factOf(literal));
    }
    trail.levelStarts.length = level;
    this.#propagated = trail.length;
    this.#cages.undoTo(level);
  }

  #solution(): Solution {
    const size = this.#size;
    const isIn = (cell: number, digit: number): boolean =>
      this.#trail.values[yes(factAbout(cell, digit, size))] === YES;
    const digits = allDigits(size);
    return Array.from({ length: size * size }, (_, cell) =>
      digits.find((digit) => isIn(cell, digit))!,
    );
  }
}

/** Luby's restart sequence. 1, 1, 2, 1, 1, 2, 4, …: mostly short runs, and now and then one twice as long as any before. */
function luby(index: number): number {
  const half = 2 ** Math.floor(Math.log2(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}
