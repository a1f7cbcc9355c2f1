// Pairs the labels of a grid with their clues: by name, by place in a grid of clues, or in order.
import { quote } from '@p/io';
import { connectedPieces } from '../../model/puzzle.ts';
import type { WrittenClue } from '../draft.ts';
import { type ContentLine, statedNumbers } from '../lines.ts';
import { ambiguous, expected, type Piece, Refusal } from '../refusal.ts';
import { piecesOf } from '../tokens.ts';
import { clueGrids } from './clue-grid.ts';
import { bareClue, type LabelledClue, readClueLine, unreadPart } from './clues.ts';

export interface LabelledCage extends LabelledClue {
  cells: number[];
}

type Group = Omit<LabelledCage, 'clue'>;

const isNumber = (label: string): boolean => !Number.isNaN(Number(label));

/** Each way in which the lines could hold the clues. `labels` are the grid's, in reading order. */
export function pairingsOf(labels: Piece[], lines: ContentLine[]): (() => LabelledCage[])[] {
  const named = (): LabelledCage[] => byName(labels, lines);
  const size = Math.sqrt(labels.length);
  // Two lines of two numbers may be the givens that begin a cage list.
  if (size === 1 || (size === 2 && labels.some(({ text }) => isNumber(text)))) return [named];
  // Without a single operator, bare clues could not be told from any other numbers.
  const mayBeBare = lines[0] && lines.every(({ text }) => !/^[a-wyz]\b/i.test(text));
  if (!mayBeBare || !lines.some(({ text }) => /[^\d\s,;|.]/.test(text))) return [named];
  const placed = clueGrids(lines, size).map((clues) => () => byPlace(labels, clues));
  if (placed.length > 0) return [...placed, named];
  return bareClues(lines[0]!) ? [() => inOrder(labels, lines), named] : [named];
}

/** A number that is no clue's label is a given. The number of clues may stand before them. */
function byName(labels: Piece[], lines: ContentLine[]): LabelledCage[] {
  const top = lines[0]?.text ?? '';
  const hasCount = isNumber(top.slice(-1)) && statedNumbers(top)?.join() === `${lines.length - 1}`;
  const clues = new Map<string, LabelledClue>();
  for (const line of withColons(lines.slice(Number(hasCount)))) {
    const [reading, rival] = readClueLine(line);
    if (!reading) throw expected('a label and its clue, like a: 11+', unreadPart(line));
    if (rival) throw ambiguous(line, 'which pieces are labels; write each clue as "x: 3*"');
    for (const found of reading) {
      if (clues.has(found.label.text)) throw labelFault(found.label, 'has two clues');
      clues.set(found.label.text, found);
    }
  }
  const areNumbersLabels = [...clues.keys()].some(isNumber);
  const isGiven = ({ text }: Piece): boolean => !areNumbersLabels && /^\d+$/.test(text);
  const hasBareLabel = [...clues.values()].some(({ separator }) => !separator);
  const cages = groupsOf(labels, isGiven).map(({ label, cells }) => {
    const found = clues.get(label.text);
    const clue = isGiven(label) ? { ...label, sign: undefined } : found?.clue;
    if (!clue) throw labelFault(label, 'has no clue');
    // Beside `a+6`, the colon of `b:2` may be a division.
    if (hasBareLabel && found?.separator === ':' && !clue.sign && cells.length > 1)
      throw ambiguous(clue, 'whether ":" is an operator; write a division as "b: 2/"');
    clues.delete(label.text);
    return { label, clue, cells };
  });
  const [stray] = clues.values();
  if (stray) throw labelFault(stray.label, 'has a clue but is not in the grid');
  return cages;
}

/** In `A - 6+` and `1. 6+`, a mark after every label is no operator. */
function withColons(lines: Piece[]): Piece[] {
  const mark = /((?<=^\w{1,9})\.|(?<=^\w{1,9} )[-–—])(?= \D*\d+\D*$)/;
  const hasSigns = lines.some(({ text }) => /\d ?[+*x×/÷]/.test(text));
  if (!hasSigns || !lines.every(({ text }) => mark.test(text))) return lines;
  return lines.map((line) => ({ ...line, text: line.text.replace(mark, ':') }));
}

function byPlace(labels: Piece[], clues: Map<number, WrittenClue>): LabelledCage[] {
  const cluesIn = (cells: number[]): WrittenClue[] => cells.flatMap((at) => clues.get(at) ?? []);
  const secondClueIn = (cells: number[]): WrittenClue | undefined =>
    cluesIn(cells).find((one, _, [first]) => one.text !== first!.text || one.sign !== first!.sign);
  const groups = groupsOf(labels);
  // A label may be used again, as a colour is on a map. Different clues under one label show that.
  const areColours = groups.some(({ cells }) => secondClueIn(cells));
  return groups.flatMap(({ label, cells: all }) => {
    const pieces = cluesIn(all).length > 1 ? connectedPieces(all, Math.sqrt(labels.length)) : [all];
    if (pieces.length > 1 && !areColours) {
      const doubt = `whether the separate pieces of ${quote(label.text)} are one cage`;
      throw ambiguous(label, `${doubt}; write its clue once, or give each piece a label`);
    }
    return pieces.map((cells) => {
      const [[clue], second] = [cluesIn(cells), secondClueIn(cells)];
      if (!clue) throw labelFault(labels[cells[0]!]!, 'has no clue');
      if (second) throw labelFault({ ...label, offset: second.offset }, 'has two clues');
      return { label, clue, cells };
    });
  });
}

function inOrder(labels: Piece[], lines: Piece[]): LabelledCage[] {
  const odd = lines.find((line) => !bareClues(line));
  if (odd) throw expected('clues, like 11+', odd);
  const clues = lines.flatMap((line) => bareClues(line)!);
  const byLabel = orderAmong(labels.map(({ text }) => text));
  const groups = groupsOf(labels).sort((a, b) => byLabel(a.label.text, b.label.text));
  if (clues.length !== groups.length) {
    const message = `the grid has ${groups.length} labels, and there are ${clues.length} clues`;
    throw new Refusal(lines[0], message, 'integrity');
  }
  // Such rows may be a grid of clues that is held in shape by spaces, and so in the order of the cells.
  const areRows = lines.length > 1 && lines.length < clues.length;
  if (areRows && groups.some(({ cells }, at) => at > 0 && cells[0]! < groups[at - 1]!.cells[0]!)) {
    const advice = 'name the labels, or put "." in each cell without a clue';
    throw ambiguous(lines[0], `which label each clue has; ${advice}`);
  }
  return groups.map((group, at) => ({ ...group, clue: clues[at]! }));
}

/** The clues of a line that has no labels. */
function bareClues(line: Piece): WrittenClue[] | undefined {
  const alone = bareClue(line);
  const clues = alone ? [alone] : piecesOf(line).map(bareClue);
  return clues.every((clue) => clue !== undefined) ? clues : undefined;
}

/** 9 is before 10, and Z before AA. An alphabet that is used up is before the next, as in y z A B. */
export function orderAmong(labels: string[]): (a: string, b: string) => number {
  const ends = [...new Set(labels)].filter((label) => /^[zZ9]$/.test(label));
  const endOf = (label: string): string => (label < 'A' ? '9' : label < 'a' ? 'Z' : 'z');
  const rankOf = (label: string): number => [...ends, endOf(label)].indexOf(endOf(label));
  return (a, b) => a.length - b.length || rankOf(a) - rankOf(b) || (a < b ? -1 : 1);
}

function groupsOf(labels: Piece[], isAlone?: (label: Piece) => boolean): Group[] {
  const groups = new Map<string | Piece, Group>();
  labels.forEach((label, cell) => {
    const key = isAlone?.(label) ? label : label.text;
    if (!groups.has(key)) groups.set(key, { label, cells: [] });
    groups.get(key)!.cells.push(cell);
  });
  return [...groups.values()];
}

function labelFault(label: Piece, problem: string): Refusal {
  return new Refusal(label, `the label ${quote(label.text)} ${problem}`, 'integrity');
}
