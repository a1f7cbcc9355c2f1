// The rules of any Latin square: each digit once in every row and column.
import type { Notes } from './notes.ts';
import { type Check, marksWhere, type Rule } from './step.ts';
import { capitalised, cellNames, conclusion, lineName, listed, placed } from './words.ts';

export const lastDigit: Rule = {
  name: "a cell's last digit",
  difficulty: 'easy',
  *checks({ marks, filled }) {
    for (let cell = 0; cell < marks.length; cell++) {
      if (marks[cell]!.length !== 1 || filled.has(cell)) continue;
      yield (notes) => {
        if (notes.marks[cell]!.length !== 1) return undefined;
        const placement = { cell, digit: notes.marks[cell]![0]! };
        return {
          placement,
          sentence: () => `No other digit is left, so ${placed(notes, placement)}.`,
        };
      };
    }
  },
};

export const lastPlace: Rule = {
  name: "a digit's last place",
  difficulty: 'easy',
  *checks({ lines, bits }) {
    for (let line = 0; line < lines.length; line++) {
      const cells = lines[line]!;
      const lone = loneDigits(cells, bits);
      for (let digit = 1; lone >> digit !== 0; digit++) {
        if (!((lone >> digit) & 1)) continue;
        yield (notes) => {
          const [cell, other] = notes.placesOf(digit, cells);
          if (cell === undefined || other !== undefined || notes.filled.has(cell)) return undefined;
          const placement = { cell, digit };
          const sentence = (): string =>
            `${capitalised(lineName(notes, line))} has no other place for its ${digit}, so ${placed(notes, placement)}.`;
          return { placement, sentence };
        };
      }
    }
  },
};

/** The digits that only one cell of a line has, beside others. A cell's last digit is the simpler rule. */
function loneDigits(cells: number[], bits: number[]): number {
  let [once, twice, last] = [0, 0, 0];
  for (const cell of cells) {
    const own = bits[cell]!;
    twice |= once & own;
    once |= own;
    if ((own & (own - 1)) === 0) last |= own;
  }
  return once & ~twice & ~last;
}

export const pairs = setRule('pairs', [2]);
export const largerSets = setRule('larger sets', [3, 4]);

function setRule(name: string, sizes: number[]): Rule {
  function* checks(notes: Notes): Generator<Check> {
    for (const size of sizes) {
      for (const [line, cells] of notes.lines.entries()) {
        const open = cells.filter((cell) => !notes.filled.has(cell));
        const narrow = open.filter((cell) => notes.marks[cell]!.length <= size);
        for (const chosen of choices(narrow, size)) yield nakedSubset(line, chosen);
        const digits = notes.digitsIn(open);
        const rare = digits.filter((digit) => notes.placesOf(digit, cells).length <= size);
        for (const chosen of choices(rare, size)) yield hiddenSubset(line, chosen);
      }
    }
  }
  return { name, difficulty: 'hard', checks };
}

/** A naked subset: some cells of a line have only as many digits between them, so they use those up. */
function nakedSubset(line: number, cells: number[]): Check {
  return (notes) => {
    const digits = notes.digitsIn(cells);
    if (digits.length !== cells.length) return undefined;
    const others = notes.lines[line]!.filter((cell) => !cells.includes(cell));
    const eliminated = marksWhere(notes, others, (digit) => digits.includes(digit));
    const sentence = (): string =>
      `In ${lineName(notes, line)}, ${cellNames(notes, cells)} take ${listed(digits, 'and')} between them. ${conclusion(notes, eliminated)}`;
    return eliminated.length > 0 ? { eliminated, sentence } : undefined;
  };
}

/** A hidden subset: some digits have only as many places in a line, so they fill those. */
function hiddenSubset(line: number, digits: number[]): Check {
  return (notes) => {
    const cells = notes.lines[line]!.filter((cell) =>
      digits.some((digit) => notes.has(cell, digit)),
    );
    if (cells.length !== digits.length) return undefined;
    const eliminated = marksWhere(notes, cells, (digit) => !digits.includes(digit));
    const sentence = (): string =>
      `In ${lineName(notes, line)}, ${listed(digits, 'and')} fit only in ${cellNames(notes, cells)}. ${conclusion(notes, eliminated)}`;
    return eliminated.length > 0 ? { eliminated, sentence } : undefined;
  };
}

function* choices(items: number[], size: number): Generator<number[], void, void> {
  if (size === 0) return yield [];
  for (const [at, item] of items.entries()) {
    for (const rest of choices(items.slice(at + 1), size - 1)) yield [item, ...rest];
  }
}
