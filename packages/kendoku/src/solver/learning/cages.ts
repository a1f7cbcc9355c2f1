// The cages' part in learning, by lazy clause generation.
// Each fact about a cage holds in some of its tuples, and a literal kills
// those that disagree with it. A literal follows once no live tuple disagrees with it. Why it follows
// is worked out only if a contradiction comes to depend on it, which most never do.
import type { Statement } from './facts.ts';
import { BY_CAGE, factOf, isNo, no, type Trail, UNKNOWN, yes } from './trail.ts';

export const NO_CAGE = -1;

interface FactCage {
  index: number;
  facts: Int32Array;
  /** The tuples in which `facts[at]` holds start at `at * words`. */
  sets: Int32Array;
  words: number;
  /** The tuples of the last word, which may not be full. */
  lastWord: number;
  /** Where its part of `live` starts: its live tuples, and then the number of its killers. */
  start: number;
  /** The literals that have killed some of its tuples, in order, and where their sets start. */
  killers: Int32Array;
  killerSets: Int32Array;
  /** The value of `epoch` when its part of `live` was last saved. */
  savedIn: number;
  isQueued: boolean;
}

/** XOR with this turns the tuples in which a fact holds into those that agree with the literal. */
const flipFor = (literal: number): number => -(literal & 1);

export class Cages {
  readonly #trail: Trail;
  readonly #cages: FactCage[];
  /** By fact, in pairs: a cage that it is about, and where its set starts there. */
  readonly #uses: number[][];
  readonly #live: Int32Array;
  readonly #queue: FactCage[] = [];
  /** What to put back when guesses are undone: a cage's part of `live`, and then its index. */
  #saved = new Int32Array(1024);
  #savedEnd = 0;
  readonly #savedStarts: number[] = [];
  /** Changes whenever the level does. */
  #epoch = 0;
  /** The tuples that an explanation has yet to kill. */
  readonly #left: Int32Array;

  constructor(trail: Trail, statement: Statement) {
    this.#trail = trail;
    this.#uses = Array.from({ length: statement.facts }, (): number[] => []);
    let end = 0;
    this.#cages = statement.cages.map(({ table: { sets, words, count }, facts }, index) => {
      facts.forEach((fact, at) => this.#uses[fact]!.push(index, at * words));
      const [start, lastWord] = [end, (-1 >>> -count) | 0];
      const [killers, killerSets] = [new Int32Array(facts.length), new Int32Array(facts.length)];
      end += words + 1;
      return {
        index,
        facts: Int32Array.from(facts),
        sets,
        words,
        lastWord,
        start,
        killers,
        killerSets,
        savedIn: 0,
        isQueued: true,
      };
    });
    this.#live = new Int32Array(end).fill(-1);
    for (const { start, words, lastWord } of this.#cages)
      this.#live.set([lastWord, 0], start + words - 1);
    this.#left = new Int32Array(Math.max(0, ...this.#cages.map(({ words }) => words)));
    this.#queue.push(...this.#cages);
  }

  /** Kills the tuples that disagree with a literal. Returns a cage that has none left, or NO_CAGE. */
  propagate(literal: number): number {
    const uses = this.#uses[factOf(literal)]!;
    const live = this.#live;
    const flip = flipFor(literal);
    for (let at = 0; at < uses.length; at += 2) {
      const cage = this.#cages[uses[at]!]!;
      const { sets, words, start } = cage;
      const set = uses[at + 1]!;
      let word = 0;
      while (word < words && (live[start + word]! & ~(sets[set + word]! ^ flip)) === 0) word++;
      if (word === words) continue;

      if (cage.savedIn !== this.#epoch) this.#save(cage);
      const killer = live[start + words]!++;
      cage.killers[killer] = literal;
      cage.killerSets[killer] = set;
      let survivors = 0;
      for (word = 0; word < words; word++)
        survivors |= live[start + word]! &= sets[set + word]! ^ flip;
      if (survivors === 0) return cage.index;
      if (!cage.isQueued) this.#queue.push(cage);
      cage.isQueued = true;
    }
    return NO_CAGE;
  }

  /** Adds what follows from one cage that has lost tuples. False if no cage has. */
  reviseNext(): boolean {
    const cage = this.#queue.shift();
    if (!cage) return false;
    cage.isQueued = false;
    const { facts, sets, words, start } = cage;
    const { values } = this.#trail;
    const live = this.#live;
    let first = 0;
    while (live[start + first] === 0) first++;
    for (let at = 0; at < facts.length; at++) {
      const fact = facts[at]!;
      if (values[yes(fact)] !== UNKNOWN) continue;
      let holds = 0;
      let fails = 0;
      for (let word = first; word < words && (holds === 0 || fails === 0); word++) {
        const set = sets[at * words + word]!;
        holds |= live[start + word]! & set;
        fails |= live[start + word]! & ~set;
      }
      if (holds === 0) this.#trail.add(no(fact), BY_CAGE, cage.index);
      else if (fails === 0) this.#trail.add(yes(fact), BY_CAGE, cage.index);
    }
    return true;
  }

  /**
   * A few literals that kill every tuple that disagrees with `literal`, or without one every tuple.
   * The earliest killers that suffice are taken. Then those are dropped that the others make
   * needless, keeping "yes" before "no", as one of it does the work of many.
   */
  explain(index: number, literal?: number): number[] {
    const cage = this.#cages[index]!;
    const { killers } = cage;
    const { places, levels } = this.#trail;
    const before = literal === undefined ? Infinity : places[factOf(literal)]!;
    const count = this.#live[cage.start + cage.words]!;
    const enough: number[] = [];
    this.#startWith(cage, literal);
    for (let at = 0; at < count && places[factOf(killers[at]!)]! < before; at++) {
      if (this.#kills(cage, at)) enough.push(at);
    }

    const causes: number[] = [];
    let next = 0;
    this.#startWith(cage, literal);
    // What holds with no guess made costs nothing.
    while (next < enough.length && levels[factOf(killers[enough[next]!]!)] === 0)
      this.#kills(cage, enough[next++]!);
    for (let at = next; at < enough.length; at++) {
      const killer = killers[enough[at]!]!;
      if (!isNo(killer) && this.#kills(cage, enough[at]!)) causes.push(killer);
    }
    for (let at = enough.length - 1; at >= next; at--) {
      const killer = killers[enough[at]!]!;
      if (isNo(killer) && this.#kills(cage, enough[at]!)) causes.push(killer);
    }
    return causes;
  }

  beginLevel(): void {
    this.#savedStarts.push(this.#savedEnd);
    this.#epoch++;
  }

  undoTo(level: number): void {
    for (const cage of this.#queue.splice(0)) cage.isQueued = false;
    for (const end = this.#savedStarts[level]!; this.#savedEnd > end;) {
      const { start, words } = this.#cages[this.#saved[--this.#savedEnd]!]!;
      for (let word = words; word >= 0; word--)
        this.#live[start + word] = this.#saved[--this.#savedEnd]!;
    }
    this.#savedStarts.length = level;
    this.#epoch++;
  }

  #startWith({ facts, sets, words, lastWord }: FactCage, literal: number | undefined): void {
    const left = this.#left;
    if (literal === undefined) left.fill(-1, 0, words);
    else {
      const set = facts.indexOf(factOf(literal)) * words;
      for (let word = 0; word < words; word++) left[word] = ~(sets[set + word]! ^ flipFor(literal));
    }
    left[words - 1]! &= lastWord;
  }

  /** Applies one of the cage's killers to what is left, and says whether any of that died. */
  #kills({ sets, words, killers, killerSets }: FactCage, killer: number): boolean {
    const left = this.#left;
    const flip = flipFor(killers[killer]!);
    const set = killerSets[killer]!;
    let died = 0;
    for (let word = 0; word < words; word++) {
      const agreeing = sets[set + word]! ^ flip;
      died |= left[word]! & ~agreeing;
      left[word]! &= agreeing;
    }
    return died !== 0;
  }

  #save(cage: FactCage): void {
    const { start, words } = cage;
    cage.savedIn = this.#epoch;
    if (this.#savedEnd + words + 2 > this.#saved.length) {
      const larger = new Int32Array(2 * (this.#savedEnd + words + 2));
      larger.set(this.#saved);
      this.#saved = larger;
    }
    for (let word = 0; word <= words; word++)
      this.#saved[this.#savedEnd++] = this.#live[start + word]!;
    this.#saved[this.#savedEnd++] = cage.index;
  }
}
