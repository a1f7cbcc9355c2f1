// A label in each cell, with the labels' clues before or after the grid. A line such as `A 3 B 4`
// could be a row or two clues, and `Sunday` a row or a title. So the layouts that fit best are
// all tried, and the file is accepted if exactly one puzzle comes out.
import { InputError, inputErrorAt, type Line, quote } from '@p/io';
import { MAX_SIZE } from '../puzzle.ts';
import { type Draft, FaultyPuzzle } from './draft.ts';
import { type LabelledClue, readClueLine } from './labelled-clues.ts';
import { clueEntry, isTitle, statedSize } from './lines.ts';
import { sizeLimitMessage } from './numbers.ts';

interface Layout {
  size: number;
  rows: Line[];
  clueLines: Line[];
  /** The lines that do not look like what this layout takes them for. */
  oddLines: number;
}

interface Label {
  text: string;
  offset: number;
}

const NOT_IN_A_ROW = /[^\p{L}\p{N}_\s,;]/u;
const GIVEN = /^\d+$/;

export function readLetterGrid(text: string, lines: Line[]): Draft {
  const bodies = isTitle(lines[0]!) ? [lines, lines.slice(1)] : [lines];
  const clueLike = new Set(lines.filter((line) => readClueLine(line).readings.length > 0));
  const layouts = bodies
    .flatMap((body) => (body[0] && statedSize(body[0]) ? [body, body.slice(1)] : [body]))
    .filter((body) => body.length > 0)
    .flatMap((body) => [layoutOf(body, true, clueLike), layoutOf(body, false, clueLike)])
    .sort((a, b) => a.oddLines - b.oddLines);
  const drafts = new Map<string, Draft>();
  const errors: unknown[] = [];
  for (const layout of layouts.filter(({ oddLines }) => oddLines === layouts[0]!.oddLines)) {
    try {
      const draft = readLayout(text, layout);
      drafts.set(String(draft.data), draft);
    } catch (error) {
      errors.push(error);
    }
  }
  const [draft, another] = drafts.values();
  if (!draft) throw errors[0];
  if (!another) return draft;
  throw new InputError(
    'it is ambiguous which lines are the grid; write clues as "a: 3", and put "#" before a title',
  );
}

function layoutOf(body: Line[], gridFirst: boolean, clueLike: Set<Line>): Layout {
  const fromEdge = gridFirst ? body : body.toReversed();
  // The commonest width among the first few rows, so that a first row that is wrong gets the blame.
  const widths = fromEdge
    .slice(0, 3)
    .filter((line, index) => index === 0 || !clueLike.has(line))
    .map((line) => labelsOf(line).length);
  const size = widths[2] !== undefined && widths[1] === widths[2] ? widths[2] : widths[0]!;
  const taken = new Set(fromEdge.slice(0, size));
  const rows = body.filter((line) => taken.has(line));
  const clueLines = body.filter((line) => !taken.has(line));
  const oddRows = rows.filter(
    (row) => NOT_IN_A_ROW.test(row.text) || labelsOf(row).length !== size,
  );
  const oddLines =
    size - rows.length + oddRows.length + clueLines.filter((line) => !clueLike.has(line)).length;
  return { size, rows, clueLines, oddLines };
}

/** Labels are words where the row has separators, and single characters where it has none. */
function labelsOf({ text, offset }: Line): Label[] {
  const pattern = /[\s,;]/.test(text) ? /[^\s,;]+/g : /./gu;
  return Array.from(text.matchAll(pattern), (match) => ({
    text: match[0],
    offset: offset + match.index,
  }));
}

function readLayout(text: string, layout: Layout): Draft {
  const cages = readRows(text, layout);
  const clues = readClues(text, layout.clueLines);
  const faulty = (message: string, offset: number): FaultyPuzzle =>
    new FaultyPuzzle(text, { check: 'integrity', message }, offset);

  const offsets = new Map<unknown, number>();
  const data = cages.map(({ label, cells }) => {
    const given = { digits: label.text, offset: label.offset, sign: undefined };
    const clue = GIVEN.test(label.text) ? given : clues.get(label.text);
    if (!clue) throw faulty(`the label ${quote(label.text)} has no clue`, label.offset);
    const cage = [clueEntry(text, clue, cells.length), ...cells];
    offsets.set(cage, clue.offset);
    return cage;
  });
  for (const { label, labelOffset } of clues.values()) {
    if (GIVEN.test(label)) {
      throw faulty(`${label} cannot have a clue: a number in the grid is a given`, labelOffset);
    }
    if (!cages.some((cage) => cage.label.text === label)) {
      throw faulty(`the label ${quote(label)} has a clue but is not in the grid`, labelOffset);
    }
  }
  const cageName = (cage: number): string => `cage ${quote(cages[cage]!.label.text)}`;
  const cellName = (row: number, column: number): string => `${row + 1},${column + 1}`;
  return { data, offsets, terms: { cageName, cellName } };
}

function readRows(text: string, { size, rows }: Layout): { label: Label; cells: number[][] }[] {
  const cages = new Map<string | Label, { label: Label; cells: number[][] }>();
  rows.forEach((line, row) => {
    const stray = line.text.search(NOT_IN_A_ROW);
    const labels = labelsOf(line);
    if (stray >= 0 || labels.length !== size) {
      const found = stray >= 0 ? quote(line.text) : labels.length;
      const expected =
        row === 0 && stray >= 0 ? 'a puzzle' : `row ${row + 1} to have ${size} labels`;
      throw inputErrorAt(
        text,
        line.offset + Math.max(stray, 0),
        `expected ${expected}, found ${found}`,
      );
    }
    labels.forEach((label, column) => {
      // Each given is a cage of its own.
      const key = GIVEN.test(label.text) ? label : label.text;
      if (!cages.has(key)) cages.set(key, { label, cells: [] });
      cages.get(key)!.cells.push([row, column]);
    });
  });
  if (rows.length < size) {
    const message = `expected a puzzle; as a letter grid this needs ${size} rows, and has ${rows.length}`;
    throw inputErrorAt(text, rows[0]!.offset, message);
  }
  if (size > MAX_SIZE) throw inputErrorAt(text, rows[0]!.offset, sizeLimitMessage(size));
  return [...cages.values()];
}

function readClues(text: string, lines: Line[]): Map<string, LabelledClue> {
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
      const message = 'it is ambiguous whether "x" is a label or an operator; write "x:" or "*"';
      throw inputErrorAt(text, line.offset, message);
    }
    for (const clue of readings[0]!) {
      if (clues.has(clue.label)) {
        throw inputErrorAt(text, clue.labelOffset, `the label ${quote(clue.label)} has two clues`);
      }
      clues.set(clue.label, clue);
    }
  }
  return clues;
}
