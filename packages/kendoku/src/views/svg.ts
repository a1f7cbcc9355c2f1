import { element, type Markup, svgDocument } from '@p/puzzle';
import { NO_SOLUTION } from '../answers/index.ts';
import {
  cageIndexes,
  neighbours,
  type Puzzle,
  rowAndColumn,
  type Solution,
} from '../model/puzzle.ts';
import { captionsOf } from './captions.ts';

const CELL = 64;
const MARGIN = 16;
const NOTE_HEIGHT = 20;
const CLUE_CHARACTERS = 7;
/** Pale enough to write on. The letters tell the cages apart on paper without colour. */
const TINTS = ['#dbeafe', '#fef3c7', '#dcfce7', '#fce7f3', '#ede9fe', '#ffedd5', '#cffafe'];

/** The puzzles one beneath the other, filled in if there are solutions. */
export function drawSheet(puzzles: Puzzle[], solutions?: (Solution | undefined)[]): string {
  let [width, height] = [0, MARGIN];
  const groups = puzzles.map((puzzle, index) => {
    const { corners, scattered, notes } = captionsOf(puzzle, CLUE_CHARACTERS);
    const solution = solutions?.[index];
    if (solutions && !solution) notes.push(NO_SOLUTION);
    const side = puzzle.size * CELL;
    const noteLines = wrapped(notes, Math.floor(Math.max(side, 4 * CELL) / 8));
    const transform = `translate(${MARGIN} ${height})`;
    width = Math.max(width, side, notes.length > 0 ? 4 * CELL : 0);
    height += side + noteLines.length * NOTE_HEIGHT + MARGIN;

    const inCell = (cell: number, x: number, y: number): { x: number; y: number } => {
      const [row, column] = rowAndColumn(cell, puzzle.size);
      return { x: column * CELL + x, y: row * CELL + y };
    };
    const tints = scattered.flatMap((cells, tint) => {
      const paint = { width: CELL, height: CELL, fill: TINTS[tint % TINTS.length]! };
      return cells.map((cell) => element('rect', { ...inCell(cell, 0, 0), ...paint }));
    });
    const clues = Array.from(corners, ([cell, clue]) => element('text', inCell(cell, 5, 16), clue));
    const digits = (solution ?? []).map((digit, cell) =>
      element('text', inCell(cell, CELL / 2, 48), String(digit)),
    );
    const beneath = noteLines.map((note, line) =>
      element('text', { y: side + (line + 1) * NOTE_HEIGHT }, note),
    );
    return element('g', { transform }, [
      ...tints,
      ...walls(puzzle),
      element('g', { 'font-size': 13, 'font-weight': 'bold' }, clues),
      element('g', { 'font-size': 28, 'text-anchor': 'middle', fill: '#1d4ed8' }, digits),
      element('g', { 'font-size': 13 }, beneath),
    ]);
  });
  return svgDocument({ width: width + 2 * MARGIN, height, title: 'Kendoku' }, groups);
}

function walls(puzzle: Puzzle): Markup[] {
  const { size } = puzzle;
  const cageAt = cageIndexes(puzzle);
  const side = size * CELL;
  let thin = '';
  let heavy = `M0 0h${side}v${side}h-${side}z`;
  for (const cell of cageAt.keys()) {
    const [row, column] = rowAndColumn(cell, size);
    for (const earlier of neighbours(cell, size).filter((other) => other < cell)) {
      const edge = `M${column * CELL} ${row * CELL}${earlier === cell - size ? 'h' : 'v'}${CELL}`;
      if (cageAt[earlier] === cageAt[cell]) thin += edge;
      else heavy += edge;
    }
  }
  const heavyPen = { stroke: '#000', 'stroke-width': 4, 'stroke-linecap': 'square' };
  return [
    element('path', { d: thin, fill: 'none', stroke: '#9ca3af' }),
    element('path', { d: heavy, fill: 'none', ...heavyPen }),
  ];
}

function wrapped(notes: string[], length: number): string[] {
  return notes.flatMap((note) => note.match(new RegExp(`.{1,${length}}`, 'g')) ?? []);
}
