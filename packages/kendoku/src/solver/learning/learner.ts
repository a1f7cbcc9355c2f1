// A search that never makes the same mistake twice, as SAT solvers do (conflict-driven clause
// learning). Each contradiction is traced back to a few literals that cannot all hold. That is
// kept as a clause, and the search jumps back to where the clause first says something. A step costs
// several times one of the plain search, but on a large grid one clause can save millions.
//
// Until there is a first solution, every other restart is a dive: a short run that decides on what is likely.
import type { Solution } from '../../model/puzzle.ts';
import { noSolution, type Outcome, type SearchSettings } from '../search.ts';
import type { Beliefs } from './beliefs.ts';
import { Branching, NO_FACT } from './branching.ts';
import { PERMANENT } from './clauses.ts';
import { ConflictAnalysis } from './conflict-analysis.ts';
import { Propagator } from './propagator.ts';
import type { Statement } from './statement.ts';
import { YES, yes } from './trail.ts';

// In contradictions.
const RESTART_UNIT = 20;
const DIVE_LENGTH = 15;
const FIRST_FORGETTING = 2000;
const FORGETTING_DELAY = 20;
/** Rounds of belief propagation before a decision: the very first, the first after a restart, and any other. */
const ROUNDS = { atFirst: 10, afterRestart: 10, otherwise: 1 };

export class Learner {
  readonly #size: number;
  readonly #propagator: Propagator;
  readonly #analysis: ConflictAnalysis;
  readonly #branching: Branching;
  readonly #beliefs: Beliefs | undefined;

  constructor(size: number, statement: Statement, beliefs: Beliefs | undefined) {
    const propagator = (this.#propagator = new Propagator(statement));
    this.#size = size;
    this.#analysis = new ConflictAnalysis(propagator);
    this.#branching = new Branching(propagator.trail);
    this.#beliefs = beliefs;
  }

  run({ limit, maxDecisions = Infinity }: SearchSettings): Outcome {
    const propagator = this.#propagator;
    const { trail } = propagator;
    const outcome = noSolution();
    if (!propagator.start()) return outcome;
    this.#branching.dropSettledFacts();
    this.#beliefs?.update(propagator.tables, ROUNDS.atFirst);
    let [conflicts, restarts, forgettings] = [0, 0, 0];
    let [nextRestart, nextForgetting] = [DIVE_LENGTH, FIRST_FORGETTING];
    let isDiving = true;
    while (conflicts < maxDecisions) {
      const contradiction = propagator.deduce();
      if (contradiction) {
        if (trail.level === 0) return outcome;
        conflicts++;
        const { causes, glue, involved } = this.#analysis.analyse(contradiction);
        this.#branching.reward(involved);
        propagator.ruleOut(causes, glue);
      } else if (conflicts >= nextRestart) {
        isDiving = !isDiving && outcome.count === 0;
        nextRestart = conflicts + (isDiving ? DIVE_LENGTH : RESTART_UNIT * luby(++restarts));
        propagator.undoTo(0);
        if (conflicts < nextForgetting) continue;
        propagator.clauses.forget();
        this.#branching.dropSettledFacts();
        nextForgetting = conflicts + FIRST_FORGETTING + FORGETTING_DELAY * ++forgettings;
      } else if (!this.#decide(isDiving && outcome.count === 0)) {
        if (outcome.count++ < 2) outcome.solutions.push(this.#solution());
        if (outcome.count === limit || trail.level === 0) return outcome;
        // These decisions lead to this solution alone, so ruling them out counts it once.
        const decisions = trail.levelStarts.map((start) => trail.literals[start]!);
        propagator.ruleOut(decisions.reverse(), PERMANENT);
      }
    }
    return { ...outcome, isCutShort: true };
  }

  /** False if no fact is open. */
  #decide(isDiving: boolean): boolean {
    const { trail, tables } = this.#propagator;
    const beliefs = isDiving ? this.#beliefs : undefined;
    beliefs?.update(tables, trail.level === 0 ? ROUNDS.afterRestart : ROUNDS.otherwise);
    const fact = beliefs
      ? this.#branching.likeliest(beliefs.chances)
      : this.#branching.mostActive();
    if (fact !== NO_FACT) this.#propagator.decide(yes(fact));
    return fact !== NO_FACT;
  }

  #solution(): Solution {
    const size = this.#size;
    const { values } = this.#propagator.trail;
    const digits: Solution = new Array<number>(size * size).fill(0);
    for (let fact = 0; fact < size ** 3; fact++) {
      if (values[yes(fact)] === YES) digits[Math.floor(fact / size)] = (fact % size) + 1;
    }
    return digits;
  }
}

/** Luby's restart sequence. 1, 1, 2, 1, 1, 2, 4, …: mostly short runs, and now and then one twice as long as any before. */
function luby(index: number): number {
  const half = 2 ** Math.floor(Math.log2(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}
