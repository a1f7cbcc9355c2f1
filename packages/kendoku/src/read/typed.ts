// Text that a person has typed: cage lists and label grids, one puzzle or several in a row. Both
// grammars are tried on a puzzle's lines, and if both can read them, they have to agree.
import type { CellOrder } from '../options.ts';
import { failsAtAGlance } from '../solver/solver.ts';
import { readCageList } from './cage-list/index.ts';
import { agreedReading, hasLargerCage, type Reading } from './draft.ts';
import { isLabelledClue } from './label-grid/clues.ts';
import { clueRefusal, readLabelGrids, rowRefusal } from './label-grid/index.ts';
import { type ContentLine, contentLines, mayHoldKeenId } from './lines.ts';
import { ambiguous, attempt, type Located, Refusal } from './refusal.ts';
import { mayStandAbove } from './titles.ts';
import { piecesOf } from './tokens.ts';

// More than the largest grid needs.
const [MAX_LINES, MAX_LENGTH] = [5000, 100_000];
/** Of the places where a puzzle might end, such as empty lines, so many are tried. */
const MAX_ENDS = 80;
const LIMITS = `the puzzle is past the limit of ${MAX_LINES} lines or ${MAX_LENGTH} characters`;
const DOUBT = 'which lines are a grid; write clues as "a: 3", and put "#" before a title';
const GRID_FORM = 'A label grid has its rows, like "ab", and then a clue a line, like "b: 4x"';
const LIST_FORM = 'A cage list has one cage a line, like "4x b1 a2 b2"';
const NO_CLUES = 'found no clues; put "#" before each line of a solution';
const MARK_ADVICE = 'write each clue like "6+", or like "6?" if its operator is hidden';
/** By operator, what may stand for it and may also be a bullet, punctuation or a word of a title. */
const MARKS: Record<string, RegExp> = {
  '+': /^\+(?= )/g,
  '*': /^\*(?= )|\*\d+\*|\[x\]/gi,
  '-': /[-–—]/g,
  '/': /:/g,
  '?': /\b(sums?|products?|addition|multiplication)\b/gi,
};

export function* readTyped(text: string, order: CellOrder): Generator<Reading, void> {
  const unread = contentLines(text);
  const lines: ContentLine[] = [];
  let [next, length] = [unread.next().value, 0];
  for (let isFirst = true; next || lines.length > 0; isFirst = false) {
    for (; next && lines.length < MAX_LINES; next = unread.next().value) {
      if (length + next.text.length > MAX_LENGTH) break;
      length += next.text.length;
      lines.push(next);
    }
    if (!isFirst && !next && !lines[1] && /^\[?(end|eof)\]?$/i.test(lines[0]!.text)) return;
    // A file is one puzzle if it can be.
    const whole = isFirst && !next && readOne(lines, order);
    const [reading, end] = whole ? [whole, lines.length] : firstPuzzle(lines, next, order);
    for (const line of lines.splice(0, end)) length -= line.text.length;
    yield reading;
  }
}

/** It ends at the first likely place where it is whole. `beyond` is the first line past the limits, if any. */
function firstPuzzle(
  lines: ContentLine[],
  beyond: Located | void,
  order: CellOrder,
): [Reading, end: number] {
  let beforeNextPuzzle: number | undefined;
  // No puzzle ends above its first clue, so a long title uses up no tries.
  const firstClue = lines.findIndex(hasClue);
  const firstEnd = firstClue < 0 ? 1 : firstClue + 1;
  for (let end = firstEnd, tried = 0; end <= lines.length - (beyond ? 1 : 0); end++) {
    const [before, next] = [lines[end - 1]!, lines[end]];
    if (next && (!mayEndBetween(before, next) || ++tried > MAX_ENDS)) continue;
    const reading = readOne(lines.slice(0, end), order);
    if (reading && hasLargerCage(reading)) return [reading, end];
    const mayBegin =
      next && (mayStandAbove(next.text) || (beyond && next.number > before.number + 1));
    if (mayBegin && end > 2 && hasClue(before)) beforeNextPuzzle ??= end;
  }
  if (beyond && !beforeNextPuzzle) throw new Refusal(beyond, LIMITS);
  const refusal = whyNoPuzzle(lines.slice(0, beforeNextPuzzle), order);
  // What looked like the next puzzle's title may be the first row, after the clues.
  const isAtStart = refusal.kind === 'syntax' && refusal.offset === lines[0]!.offset;
  throw isAtStart && !beyond ? whyNoPuzzle(lines, order) : refusal;
}

/** After a gap, at a title, and where clues give way to rows or rows to clues. */
function mayEndBetween(before: ContentLine, next: ContentLine): boolean {
  const hasGap = next.number > before.number + 1;
  return hasGap || hasClue(before) !== hasClue(next) || mayStandAbove(next.text);
}

function hasClue({ text }: ContentLine): boolean {
  return /\d/.test(text) && !/^[\d\s]+$/.test(text) && !mayStandAbove(text);
}

function readOne(lines: ContentLine[], order: CellOrder): Reading | undefined {
  const list = hasTwoNumbers(lines.at(-1)!) ? [attempt(() => readCageList(lines, order))] : [];
  const reading = agreedReading([...readLabelGrids(lines), ...list], DOUBT);
  if (reading) refuseMarkAsOperator(reading, lines);
  return reading;
}

/** In `* 12 a1 b1` and `12: a1 b1`, the operator may be hidden. So may one that only a title names. */
function refuseMarkAsOperator({ puzzle, titles = [] }: Reading, all: ContentLine[]): void {
  const lastTitle = titles.at(-1)?.number ?? 0;
  const lines = all.filter(({ number }) => number > lastTitle);
  const larger = puzzle.cages.filter(({ cells }) => cells.length > 1);
  const operators = new Set(larger.map(({ operator }) => operator));
  const hasBareTargets = operators.delete('?') && !lines.some(({ text }) => text.includes('?'));
  const [only = '?', other] = operators;
  if (other || puzzle.size < 3) return;
  const searched = only === '?' ? all : lines;
  const [mark] = searched.flatMap((line) => piecesOf(line, MARKS[only]));
  if (mark && (hasBareTargets || (only !== '?' && failsAtAGlance(puzzle))))
    throw ambiguous(mark, `whether "${mark.text}" is an operator; ${MARK_ADVICE}`);
}

/** Every cage of a list has two numbers: its target, and one in a cell. */
function hasTwoNumbers({ text }: ContentLine): boolean {
  return /\d\D+\d/.test(text);
}

/** The refusal of the family that was most likely meant, with an example of its form. */
function whyNoPuzzle(lines: ContentLine[], order: CellOrder): Refusal {
  const first = lines[0]!;
  if (mayHoldKeenId(first.text) && !/\s/.test(first.text))
    return new Refusal(first, 'this looks like a damaged Keen ID; a whole one is like 2:_aa,a1m4');
  if (readOne(lines, order)) return new Refusal(first, `expected another puzzle, ${NO_CLUES}`);
  const ofClues = clueRefusal(lines);
  const worded = lines.filter(({ text }) => /[^\d\s,;]/.test(text));
  if (worded.length === 0 && lines.length > 1 && ofClues?.kind !== 'ambiguity') {
    const message = 'these numbers are no label grid with clues, and no cages that cover a square';
    return new Refusal(first, `${message}. An operator cannot be a number. ${LIST_FORM}`);
  }
  const cages = worded.filter((line) => hasTwoNumbers(line) && !isLabelledClue(line));
  const isList = 2 * cages.length >= (ofClues ? lines.length + 1 : worded.length);
  const ofList = (): Refusal => attempt(() => readCageList(lines, order)) as Refusal;
  const refusal = isList ? ofList() : (ofClues ?? rowRefusal(lines));
  if (refusal.kind === 'syntax') refusal.message += `. ${isList ? LIST_FORM : GRID_FORM}`;
  return refusal;
}
