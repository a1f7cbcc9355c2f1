// A clue and its cells on each line: `11+ 1,7` or `+11 a1 a2`.
import { expectedAt, inputErrorAt, type Line, quote } from '@p/io';
import { likelySize } from '../faults.ts';
import { indexOfLetters, lettersOf } from '../letters.ts';
import { rowAndColumn } from '../puzzle.ts';
import type { Draft } from './draft.ts';
import { clueEntry, SIGN, type WrittenClue } from './lines.ts';

// After a space, `x1` is a cell in column x, and not "times" and cell 1.
const CLUE = new RegExp(
  String.raw`^(?:(?<before>${SIGN})\s*)?(?<digits>\d+)(?:\s*(?!(?<=\s)[xX]\d)(?<after>${SIGN}))?`,
  'u',
);
const CELL = /^([a-z]{0,2})([1-9]\d{0,14})$/i;

interface WrittenCell {
  /** Empty where cells are numbered. */
  letters: string;
  number: number;
  offset: number;
}

/** Whether the line begins as a cage does, even if it goes wrong later. */
export function isCageLine({ text }: Line): boolean {
  const clue = CLUE.exec(text);
  return clue !== null && /^[\s,;:]*[a-z]{0,2}\d/i.test(text.slice(clue[0].length));
}

export function readCageList(text: string, lines: Line[], statedSize?: number): Draft {
  const cages = lines.map((line) => readCage(text, line));
  const all = cages.flatMap(({ cells }) => cells);
  const numbered = all.every(({ letters }) => letters === '');
  const stray = all.find(({ letters }) => (letters === '') !== (all[0]!.letters === ''));
  if (stray) {
    const kind = all[0]!.letters ? 'a column letter and a row, like a1' : 'a cell number';
    throw inputErrorAt(text, stray.offset, `expected ${kind}, as in the first cage`);
  }
  const highest = all.reduce((most, { number }) => Math.max(most, number), 1);
  const size = numbered
    ? (statedSize ?? likelySize(all.length, Math.ceil(Math.sqrt(highest))))
    : statedSize;

  const offsets = new Map<unknown, number>();
  const data = cages.map(({ clue, cells }, index) => {
    const entries = cells.map(({ letters, number, offset }) => {
      const cell = numbered
        ? rowAndColumn(number - 1, size!)
        : [number - 1, indexOfLetters(letters)];
      offsets.set(cell, offset);
      return cell;
    });
    const cage = [clueEntry(text, clue, cells.length), ...entries];
    offsets.set(cage, lines[index]!.offset);
    return cage;
  });
  const cellName = (row: number, column: number): string =>
    numbered ? String(row * size! + column + 1) : `${lettersOf(column)}${row + 1}`;
  const cageName = (cage: number): string => `the cage on line ${lines[cage]!.number}`;
  return { data, offsets, terms: { size, cellName, cageName } };
}

function readCage(text: string, line: Line): { clue: WrittenClue; cells: WrittenCell[] } {
  const match = CLUE.exec(line.text);
  if (!match) throw expectedAt(text, line.offset, 'a clue and its cells, such as 11+ a1 a2');
  const { before, digits = '', after } = match.groups!;
  if (before && after && after !== ':') {
    throw inputErrorAt(text, line.offset, 'expected one operator, before or after the target');
  }
  const clue = { digits, offset: line.offset + line.text.indexOf(digits), sign: before ?? after };
  const rest = line.text.slice(match[0].length);
  const cells = Array.from(rest.matchAll(/[^\s,;:]+/g), ({ 0: written, index }) => {
    const offset = line.offset + match[0].length + index;
    const cell = CELL.exec(written);
    if (cell) return { letters: cell[1]!.toLowerCase(), number: Number(cell[2]), offset };
    throw inputErrorAt(text, offset, `expected a cell such as 7 or a2, found ${quote(written)}`);
  });
  return { clue, cells };
}
