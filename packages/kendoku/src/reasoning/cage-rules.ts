// The rules that go by the ways in which a cage can still be filled.
import { describeCage } from '../model/clues.ts';
import { type Cage, type Placement, rowAndColumn } from '../model/puzzle.ts';
import { usedBits } from './fillings.ts';
import type { Notes } from './notes.ts';
import { type Check, marksWhere, type Rule, type Step } from './step.ts';
import { capitalised, conclusion, lineName, listed } from './words.ts';

/** A digit that a line has no place for outside a cage. */
type Claim = { line: number; digit: number; members: number[] };

const MAX_LISTED = 4;

export const cageDigits: Rule = {
  name: "a cage's possible digits",
  difficulty: 'easy',
  checks: (notes) =>
    tightestFirst(
      notes,
      notes.puzzle.cages.filter((cage) => notes.hasUnusedMarks(cage)),
    ).map((cage) => (now) => narrow(now, cage, [])),
};

/** Each claim is tried alone before all together, to keep the reason short. */
export const locking: Rule = {
  name: 'locking',
  difficulty: 'normal',
  *checks(notes): Generator<Check> {
    const cages = tightestFirst(notes, notes.puzzle.cages);
    for (const cage of cages) yield (now) => point(now, cage, []);
    for (const cage of cages) {
      for (const claim of claimsOn(notes, cage)) yield underClaims(cage, [claim]);
    }
    for (const cage of cages) {
      const claims = claimsOn(notes, cage);
      if (claims.length > 1) yield underClaims(cage, claims);
    }
  },
};

function underClaims(cage: Cage, claims: Claim[]): Check {
  return (notes) =>
    claims.every((claim) => holds(notes, cage, claim))
      ? (narrow(notes, cage, claims) ?? point(notes, cage, claims))
      : undefined;
}

function tightestFirst(notes: Notes, cages: Cage[]): Cage[] {
  const count = (cage: Cage): number => notes.fillingsOf(cage)?.length ?? Infinity;
  return cages
    .filter((cage) => cage.cells.some((cell) => !notes.filled.has(cell)))
    .map((cage) => ({ cage, count: count(cage) }))
    .filter(({ count }) => count < Infinity)
    .sort((a, b) => a.count - b.count)
    .map(({ cage }) => cage);
}

/** The marks in a cage that none of these fillings uses. */
export function unusedBy(notes: Notes, cage: Cage, fillings: number[][]): Placement[] {
  const used = usedBits(fillings, cage.cells.length);
  return marksWhere(notes, cage.cells, (digit, at) => !((used[at]! >> digit) & 1));
}

function narrow(notes: Notes, cage: Cage, claims: Claim[]): Step | undefined {
  const fillings = fillingsUnder(notes, cage, claims);
  const eliminated = fillings ? unusedBy(notes, cage, fillings) : [];
  if (eliminated.length === 0) return undefined;
  const sentence = (): string =>
    `${premise(notes, cage, claims, fillings!)}. ${conclusion(notes, eliminated)}`;
  return { eliminated, sentence };
}

/** A digit that every filling puts in one line leaves the rest of that line. */
function point(notes: Notes, cage: Cage, claims: Claim[]): Step | undefined {
  const fillings = fillingsUnder(notes, cage, claims);
  if (!fillings?.length) return undefined;
  for (const { line, members } of segmentsOf(notes, cage)) {
    const always = members
      .map((at) => fillings[0]![at]!)
      .filter((digit) => fillings.every((filling) => members.some((at) => filling[at] === digit)));
    if (always.length === 0) continue;
    const others = notes.lines[line]!.filter((cell) => !cage.cells.includes(cell));
    const eliminated = marksWhere(notes, others, (digit) => always.includes(digit));
    if (eliminated.length === 0) continue;
    const digits = [...new Set(eliminated.map(({ digit }) => digit))].sort((a, b) => a - b);
    const sentence = (): string =>
      `${premise(notes, cage, claims, fillings)}, and always has ${listed(digits, 'and')} in ${lineName(notes, line)}. ${conclusion(notes, eliminated)}`;
    return { eliminated, sentence };
  }
  return undefined;
}

function fillingsUnder(notes: Notes, cage: Cage, claims: Claim[]): number[][] | undefined {
  const all = notes.fillingsOf(cage);
  return claims.length === 0
    ? all
    : all?.filter((filling) =>
        claims.every(({ digit, members }) => members.some((at) => filling[at] === digit)),
      );
}

/** Those that rule out some filling. */
function claimsOn(notes: Notes, cage: Cage): Claim[] {
  const count = notes.fillingsOf(cage)!.length;
  return segmentsOf(notes, cage)
    .flatMap(({ line, members }) => {
      const digits = new Set(members.flatMap((at) => notes.marks[cage.cells[at]!]!));
      return Array.from(digits, (digit) => ({ line, members, digit }));
    })
    .filter(
      (claim) => holds(notes, cage, claim) && fillingsUnder(notes, cage, [claim])!.length < count,
    );
}

function holds(notes: Notes, cage: Cage, { line, digit }: Claim): boolean {
  return notes.lines[line]!.every((cell) => !notes.has(cell, digit) || cage.cells.includes(cell));
}

/** The lines that have two or more of a cage's cells, with those cells' indexes in the cage. */
function segmentsOf({ puzzle: { size } }: Notes, { cells }: Cage): Omit<Claim, 'digit'>[] {
  const segments = new Map<number, number[]>();
  cells.forEach((cell, at) => {
    const [row, column] = rowAndColumn(cell, size);
    for (const line of [row, size + column])
      segments.set(line, [...(segments.get(line) ?? []), at]);
  });
  return Array.from(segments, ([line, members]) => ({ line, members })).filter(
    ({ members }) => members.length > 1,
  );
}

function premise(notes: Notes, cage: Cage, claims: Claim[], fillings: number[][]): string {
  const name = describeCage(cage, notes.puzzle.size);
  const sets = [...new Set(fillings.map((filling) => filling.toSorted((a, b) => a - b).join(' ')))];
  const shown = sets.map((set) => (cage.cells.length > 1 ? `{${set}}` : set));
  const options =
    sets.length <= MAX_LISTED
      ? `can only hold ${listed(shown, 'or')}`
      : `has ${sets.length} sets of digits left`;
  if (claims.length === 0) return capitalised(`${name} ${options}`);
  const needs = claims.map(({ line, digit }) => `the ${digit} of ${lineName(notes, line)}`);
  return `Only ${name} has room for ${listed(needs, 'and')}. It then ${options}`;
}
