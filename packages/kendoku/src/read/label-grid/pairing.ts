// Pairs the labels of a grid with their clues: by name, by place in a grid of clues, or in order.
import { inputErrorAt, type Line, quote } from '@p/io';
import { connectedPieces } from '../../model/puzzle.ts';
import { FaultyPuzzle, type WrittenClue } from '../draft.ts';
import { bareClue, type LabelledClue, readClueLine } from './clues.ts';
import { type Piece, piecesOf } from '../lines.ts';

export interface LabelledCage {
  label: Piece;
  clue: WrittenClue;
  cells: number[];
}

const NUMBER = /^\d+$/;

/** The clues of a line that has no labels. */
export function bareClues(line: Line): WrittenClue[] | undefined {
  const alone = bareClue(line);
  const clues = alone ? [alone] : piecesOf(line).map(bareClue);
  return clues.every((clue) => clue !== undefined) ? clues : undefined;
}

/** `labels` are the grid's, in reading order. A number that is no clue's label is a given. */
export function byName(text: string, labels: Piece[], lines: Line[]): LabelledCage[] {
  const clues = namedClues(text, lines);
  const areNumbersLabels = [...clues.keys()].some((label) => NUMBER.test(label));
  const isGiven = (label: Piece): boolean => !areNumbersLabels && NUMBER.test(label.text);
  const cages = groupsOf(labels, isGiven).map(({ label, cells }) => {
    const clue = isGiven(label)
      ? { digits: label.text, offset: label.offset, sign: undefined }
      : clues.get(label.text);
    if (!clue) throw faulty(text, `the label ${quote(label.text)} has no clue`, label.offset);
    return { label, clue, cells };
  });
  const stray = [...clues.values()].find(
    ({ label }) => !labels.some((piece) => piece.text === label),
  );
  if (stray)
    throw faulty(
      text,
      `the label ${quote(stray.label)} has a clue but is not in the grid`,
      stray.labelOffset,
    );
  return cages;
}

export function byPlace(
  text: string,
  labels: Piece[],
  clues: Map<number, WrittenClue>,
): LabelledCage[] {
  const cluesIn = (cells: number[]): WrittenClue[] =>
    cells.flatMap((cell) => clues.get(cell) ?? []);
  const isSame = (a: WrittenClue, b: WrittenClue): boolean =>
    a.digits === b.digits && a.sign === b.sign;
  const groups = groupsOf(labels);
  // A label may be used again, as a colour is on a map. Different clues under one label show that.
  const areColours = groups.some(({ cells }) =>
    cluesIn(cells).some((clue, _, [first]) => !isSame(clue, first!)),
  );
  return groups.flatMap(({ label, cells: all }) => {
    const pieces = cluesIn(all).length > 1 ? connectedPieces(all, Math.sqrt(labels.length)) : [all];
    if (pieces.length > 1 && !areColours) {
      const doubt = `it is ambiguous whether the separate pieces of ${quote(label.text)} are one cage`;
      throw inputErrorAt(
        text,
        label.offset,
        `${doubt}; write its clue once, or give each piece a label`,
      );
    }
    return pieces.map((cells) => {
      const [clue, ...others] = cluesIn(cells);
      if (!clue)
        throw faulty(text, `the label ${quote(label.text)} has no clue`, labels[cells[0]!]!.offset);
      const second = others.find((other) => !isSame(other, clue));
      if (second) throw faulty(text, `the label ${quote(label.text)} has two clues`, second.offset);
      return { label, clue, cells };
    });
  });
}

export function inOrder(text: string, labels: Piece[], lines: Line[]): LabelledCage[] {
  const clues = lines.flatMap((line) => {
    const own = bareClues(line);
    if (own) return own;
    throw inputErrorAt(text, line.offset, `expected clues, like 11+, found ${quote(line.text)}`);
  });
  const groups = groupsOf(labels).sort((a, b) => byLabel(a.label.text, b.label.text));
  if (clues.length !== groups.length) {
    throw faulty(
      text,
      `the grid has ${groups.length} labels, and there are ${clues.length} clues`,
      lines[0]!.offset,
    );
  }
  // Such rows may be a grid of clues that is held in shape by spaces, and so in the order of the cells.
  const areRows = lines.length > 1 && lines.length < clues.length;
  if (areRows && groups.some(({ cells }, at) => at > 0 && cells[0]! < groups[at - 1]!.cells[0]!)) {
    throw inputErrorAt(
      text,
      lines[0]!.offset,
      'it is ambiguous which label each clue has; name the labels, or put "." in each cell without a clue',
    );
  }
  return groups.map((group, at) => ({ ...group, clue: clues[at]! }));
}

/** Shorter labels come first, so that 9 is before 10, and Z before AA. */
export function byLabel(a: string, b: string): number {
  return a.length - b.length || (a < b ? -1 : 1);
}

function groupsOf(
  labels: Piece[],
  isAlone?: (label: Piece) => boolean,
): Omit<LabelledCage, 'clue'>[] {
  const groups = new Map<string | Piece, Omit<LabelledCage, 'clue'>>();
  labels.forEach((label, cell) => {
    const key = isAlone?.(label) ? label : label.text;
    if (!groups.has(key)) groups.set(key, { label, cells: [] });
    groups.get(key)!.cells.push(cell);
  });
  return [...groups.values()];
}

function namedClues(text: string, lines: Line[]): Map<string, LabelledClue> {
  const clues = new Map<string, LabelledClue>();
  for (const line of lines) {
    const { readings, stuckAt } = readClueLine(line);
    if (readings.length === 0) {
      const found = quote(line.text.slice(stuckAt - line.offset));
      throw inputErrorAt(
        text,
        stuckAt,
        `expected a label and its clue, like a: 11+, found ${found}`,
      );
    }
    if (readings.length > 1) {
      throw inputErrorAt(
        text,
        line.offset,
        'it is ambiguous which pieces are labels; write each clue as "x: 3*"',
      );
    }
    for (const clue of readings[0]!) {
      if (clues.has(clue.label))
        throw inputErrorAt(text, clue.labelOffset, `the label ${quote(clue.label)} has two clues`);
      clues.set(clue.label, clue);
    }
  }
  return clues;
}

function faulty(text: string, message: string, offset: number): FaultyPuzzle {
  return new FaultyPuzzle(text, { check: 'integrity', message }, offset);
}
