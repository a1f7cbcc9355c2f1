// The tables' part in learning, by lazy clause generation. Each fact of a table holds in some of its
// tuples, and a literal kills those that disagree with it. A literal follows once no live tuple disagrees
// with it. Why it follows is worked out only if a contradiction comes to depend on it, which most never do.
//
// Each literal that kills something leaves a new version of the live tuples, on one stack for all tables.
// A version keeps only the 32-bit words that are not empty, so work shrinks with the table. Undoing
// pops versions, and an explanation walks back through them.
//
//   versions   ... | previous, killer, table, end, (word, tuples), (word, tuples), ... | previous, ...
import { grown } from '../bits.ts';
import { PackedLists } from './lists.ts';
import type { Table } from './statement.ts';
import { BY_TABLE, factOf, isNo, no, type Trail, UNKNOWN, yes } from './trail.ts';

export const NO_VERSION = -1;
const PREVIOUS = 0;
const KILLER = 1;
const TABLE = 2;
const END = 3;
const HEADER = 4;

interface SidewaysTable {
  index: number;
  facts: Int32Array;
  /** The tuples in which `facts[at]` holds start at `at * words`. */
  sets: Int32Array;
  words: number;
  version: number;
  /** The literals that it has yet to apply. Here, as for a killer, a fact is its index in `facts`. */
  pending: Int32Array;
  pendingCount: number;
}

/** XOR with this turns the tuples in which a fact holds into those that agree with the literal. */
const flipFor = (literal: number): number => -(literal & 1);

export class Tables {
  readonly #trail: Trail;
  readonly #tables: SidewaysTable[] = [];
  /** By fact, in pairs: a table that has it, and its index there. */
  readonly #uses: PackedLists;
  readonly #queue: SidewaysTable[] = [];
  #queueStart = 0;
  #versions = new Int32Array(1 << 16);
  #top = 0;
  /** For each level from 1, `top` before its decision. */
  readonly #levelStarts: number[] = [];
  /** The tuples that an explanation has yet to kill. */
  readonly #left: Int32Array;

  /** Each table has a tuple at least. */
  constructor(trail: Trail, tables: Table[]) {
    this.#trail = trail;
    for (const table of tables) this.#add(table);
    const uses = Array.from(trail.levels, (): number[] => []);
    for (const { facts, index } of this.#tables)
      facts.forEach((fact, at) => uses[fact]!.push(index, at));
    this.#uses = new PackedLists(uses);
    this.#left = new Int32Array(Math.max(...this.#tables.map(({ words }) => words)));
  }

  /** A table's live tuples, in pairs: the index of a word, and that word. */
  liveWords(table: number): Int32Array {
    const { version } = this.#tables[table]!;
    return this.#versions.subarray(version + HEADER, this.#versions[version + END]);
  }

  /** Tells the tables of a literal. They act on it later, once all cheaper reasoning is done. */
  notify(literal: number): void {
    const fact = factOf(literal);
    const { items: uses, starts } = this.#uses;
    const { reasons, details } = this.#trail;
    const source = reasons[fact] === BY_TABLE ? this.#versions[details[fact]! + TABLE] : NO_VERSION;
    for (let at = starts[fact]!, end = starts[fact + 1]!; at < end; at += 2) {
      if (uses[at] === source) continue;
      const table = this.#tables[uses[at]!]!;
      if (table.pendingCount === 0) this.#queue.push(table);
      table.pending[table.pendingCount++] = 2 * uses[at + 1]! + (literal & 1);
    }
  }

  get isIdle(): boolean {
    return this.#queueStart === this.#queue.length;
  }

  /** Brings one table up to date. Returns its version if that has no tuples, and otherwise NO_VERSION. */
  reviseNext(): number {
    const table = this.#queue[this.#queueStart++]!;
    const { pending, pendingCount, version } = table;
    table.pendingCount = 0;
    // A yes goes first, as it kills all that several noes would.
    for (let sign = 0; sign < 2; sign++) {
      for (let at = 0; at < pendingCount; at++) {
        if ((pending[at]! & 1) === sign && !this.#apply(table, pending[at]!)) return table.version;
      }
    }
    if (table.version !== version) this.#addConsequences(table);
    return NO_VERSION;
  }

  /**
   * Killers up to a version that leave no tuple that disagrees with `literal`, or without one no tuple
   * at all. From the latest back, a killer is taken only if the earlier ones and those taken would leave one.
   */
  explain(latest: number, literal?: number): number[] {
    const versions = this.#versions;
    const { facts, sets, words } = this.#tables[versions[latest + TABLE]!]!;
    const left = this.#left;
    const keepAgreeing = (local: number): void => {
      const set = factOf(local) * words;
      const flip = flipFor(local);
      for (let word = 0; word < words; word++) left[word]! &= sets[set + word]! ^ flip;
    };
    for (let word = 0; word < words; word++) left[word] = -1;
    if (literal !== undefined) keepAgreeing(2 * facts.indexOf(factOf(literal)) + (~literal & 1));

    const causes: number[] = [];
    for (let version = latest, before; (before = versions[version + PREVIOUS]!) !== NO_VERSION;) {
      const killer = versions[version + KILLER]!;
      const fact = facts[factOf(killer)]!;
      // What holds with no decision made needs no mention.
      if (this.#trail.levels[fact] === 0) break;
      const end = versions[before + END]!;
      let at = before + HEADER;
      while (at < end && (versions[at + 1]! & left[versions[at]!]!) === 0) at += 2;
      if (at < end) {
        causes.push(isNo(killer) ? no(fact) : yes(fact));
        keepAgreeing(killer);
      }
      version = before;
    }
    return causes;
  }

  beginLevel(): void {
    this.#levelStarts.push(this.#top);
    this.#queue.length = this.#queueStart = 0;
  }

  undoTo(level: number): void {
    const versions = this.#versions;
    while (!this.isIdle) this.#queue[this.#queueStart++]!.pendingCount = 0;
    const start = this.#levelStarts[level]!;
    for (let version = start; version < this.#top; version = versions[version + END]!) {
      const before = versions[version + PREVIOUS]!;
      if (before < start) this.#tables[versions[version + TABLE]!]!.version = before;
    }
    this.#top = start;
    this.#levelStarts.length = level;
  }

  #add({ count, columns }: Table): void {
    const words = (count + 31) >> 5;
    const facts: number[] = [];
    for (const { firstFact, values } of new Set(columns.map(({ variable }) => variable))) {
      for (let value = 0; value < values; value++) facts.push(firstFact + value);
    }
    const sets = new Int32Array(facts.length * words);
    for (const { variable, choices } of columns) {
      const first = facts.indexOf(variable.firstFact);
      for (let tuple = 0; tuple < count; tuple++)
        sets[(first + choices[tuple]!) * words + (tuple >> 5)]! |= 1 << tuple;
    }
    const index = this.#tables.length;
    const table = {
      index,
      facts: Int32Array.from(facts),
      sets,
      words,
      version: NO_VERSION,
      pending: new Int32Array(facts.length),
      pendingCount: 0,
    };
    this.#tables.push(table);

    const versions = this.#roomFor(words);
    let end = this.#top + HEADER;
    for (let word = 0; word < words; word++) {
      versions[end++] = word;
      versions[end++] = word < words - 1 ? -1 : -1 >>> -count;
    }
    this.#commit(table, 0, end);
    this.#addConsequences(table);
  }

  /** Kills the tuples that disagree with a literal. False if none is left. */
  #apply(table: SidewaysTable, killer: number): boolean {
    const { sets, words, version } = table;
    const versions = this.#roomFor(words);
    const set = factOf(killer) * words;
    const flip = flipFor(killer);
    const start = this.#top + HEADER;
    let to = start;
    let died = 0;
    for (let at = version + HEADER, end = versions[version + END]!; at < end; at += 2) {
      const word = versions[at]!;
      const before = versions[at + 1]!;
      const after = before & (sets[set + word]! ^ flip);
      died |= before ^ after;
      versions[to] = word;
      versions[to + 1] = after;
      // This moves on only if `after` is not 0. A branch here would be mispredicted half of the time.
      to += ((after | -after) >>> 31) << 1;
    }
    if (died !== 0) this.#commit(table, killer, to);
    return to > start;
  }

  /** Sets each open fact on which all live tuples agree. */
  #addConsequences({ facts, sets, words, version }: SidewaysTable): void {
    const versions = this.#versions;
    const { values } = this.#trail;
    const first = version + HEADER;
    const last = versions[version + END]! - 2;
    const firstWord = versions[first]!;
    const firstTuples = versions[first + 1]!;
    for (let index = 0; index < facts.length; index++) {
      const fact = facts[index]!;
      if (values[yes(fact)] !== UNKNOWN) continue;
      const set = index * words;
      const holding = firstTuples & sets[set + firstWord]!;
      if (holding !== 0 && holding !== firstTuples) continue;
      // The tuples of the first word all agree. Tuples are sorted, so one that disagrees is likeliest
      // at the end.
      const literal = holding === 0 ? no(fact) : yes(fact);
      const flip = ~flipFor(literal);
      let at = last;
      while (at > first && (versions[at + 1]! & (sets[set + versions[at]!]! ^ flip)) === 0) at -= 2;
      if (at === first) this.#trail.add(literal, BY_TABLE, version);
    }
  }

  /** Makes a table's version of what has been written above `top`. */
  #commit(table: SidewaysTable, killer: number, end: number): void {
    const versions = this.#versions;
    const version = this.#top;
    versions[version + PREVIOUS] = table.version;
    versions[version + KILLER] = killer;
    versions[version + TABLE] = table.index;
    versions[version + END] = this.#top = end;
    table.version = version;
  }

  #roomFor(words: number): Int32Array {
    const needed = this.#top + HEADER + 2 * words;
    if (needed > this.#versions.length) this.#versions = grown(this.#versions, needed);
    return this.#versions;
  }
}
