// Draws the consequences of decisions from groups, clauses and tables, and can say why each one holds.
import { Clauses, NO_CLAUSE, PERMANENT } from './clauses.ts';
import { PackedLists } from './lists.ts';
import type { Statement } from './statement.ts';
import { NO_VERSION, Tables } from './tables.ts';
import { ASSUMED, BY_CLAUSE, BY_LITERAL, denial, factOf, NO, Trail, UNKNOWN } from './trail.ts';

export class Propagator {
  readonly trail: Trail;
  readonly clauses: Clauses;
  readonly tables: Tables;
  readonly #groups: number[][];
  /** By literal, what it implies through its groups. */
  #implied = new PackedLists([]);
  /** By fact, for as long as it is on the trail. */
  readonly #knownCauses: (number[] | undefined)[];
  /** How much of the trail has had its consequences drawn. */
  #propagated = 0;

  constructor({ facts, groups, tables }: Statement) {
    this.trail = new Trail(facts);
    this.clauses = new Clauses(this.trail);
    this.tables = new Tables(this.trail, tables);
    this.#groups = groups;
    this.#knownCauses = Array.from({ length: facts }, () => undefined);
  }

  /**
   * States the groups: at least one literal holds, as a clause, and each denies the others. By now the
   * tables have ruled out many literals, which are left out. False on a contradiction.
   */
  start(): boolean {
    const { values } = this.trail;
    const implied = Array.from(values, (): number[] => []);
    for (const group of this.#groups) {
      const open = group.filter((literal) => values[literal] !== NO);
      if (open.length === 0) return false;
      if (open.length === 1) this.#assume(open[0]!);
      else this.clauses.add(open, PERMANENT);
      for (const literal of open) {
        for (const other of open) if (other !== literal) implied[literal]!.push(denial(other));
      }
    }
    this.#implied = new PackedLists(implied);
    return !this.deduce();
  }

  decide(literal: number): void {
    this.trail.levelStarts.push(this.trail.length);
    this.tables.beginLevel();
    this.#assume(literal);
  }

  /** Draws every consequence, cheap ones first. Returns true literals that cannot all be, if it meets any. */
  deduce(): number[] | undefined {
    const { trail, clauses, tables } = this;
    const { values } = trail;
    const { items: implied, starts } = this.#implied;
    for (;;) {
      while (this.#propagated < trail.length) {
        const literal = trail.literals[this.#propagated++]!;
        for (let at = starts[literal]!, end = starts[literal + 1]!; at < end; at++) {
          const next = implied[at]!;
          if (values[next] === UNKNOWN) trail.add(next, BY_LITERAL, literal);
          else if (values[next] === NO) return [literal, denial(next)];
        }
        const clause = clauses.visit(denial(literal));
        if (clause !== NO_CLAUSE) return clauses.causesIn(clause);
        tables.notify(literal);
      }
      if (tables.isIdle) return undefined;
      const emptied = tables.reviseNext();
      if (emptied !== NO_VERSION) return tables.explain(emptied);
    }
  }

  /** The earlier literals from which one that is no decision followed. */
  causesOf(literal: number): number[] {
    const fact = factOf(literal);
    const reason = this.trail.reasons[fact];
    const detail = this.trail.details[fact]!;
    if (reason === BY_LITERAL) return [detail];
    return (this.#knownCauses[fact] ??=
      reason === BY_CLAUSE ? this.clauses.causesIn(detail) : this.tables.explain(detail, literal));
  }

  /** These cannot all hold. Goes back to the level of the second, and there denies the first. */
  ruleOut(literals: number[], glue: number): void {
    const clause = literals.map(denial);
    this.undoTo(clause.length > 1 ? this.trail.levels[factOf(clause[1]!)]! : 0);
    if (clause.length > 1) this.trail.add(clause[0]!, BY_CLAUSE, this.clauses.add(clause, glue));
    else this.#assume(clause[0]!);
  }

  undoTo(level: number): void {
    const { trail } = this;
    if (trail.level <= level) return;
    for (const end = trail.levelStarts[level]!; trail.length > end;) {
      const literal = trail.literals[--trail.length]!;
      trail.values[literal] = trail.values[denial(literal)] = UNKNOWN;
      this.#knownCauses[factOf(literal)] = undefined;
    }
    trail.levelStarts.length = level;
    this.#propagated = trail.length;
    this.tables.undoTo(level);
  }

  #assume(literal: number): void {
    if (this.trail.values[literal] === UNKNOWN) this.trail.add(literal, ASSUMED, 0);
  }
}
