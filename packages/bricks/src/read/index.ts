import { InputError, isBinary, type Line, titleNote } from '@p/io';
import { resolveOptions } from '@p/puzzle';
import {
  type BricksOptions,
  DEFAULT_SYMBOLS,
  options,
  type Settings,
  writtenSymbols,
} from '../options.ts';
import { blankShape, flip, isFilled, type Shape, TooLargeError } from '../shape.ts';
import { knownCause, rowNumbersCause } from './causes.ts';
import { readDrawing } from './drawing.ts';
import { CONVERT, readImage } from './image.ts';
import { readPlain } from './plain.ts';
import { findTitle } from './title.ts';

interface Reading {
  shape: Shape;
  /** The lines that were passed over. */
  title: Line[];
}

export function readShape(input: string, settings: Settings): Shape {
  return scaled(read(input, settings).shape, settings.scale);
}

/** What was passed over as a title or a header. */
export function note(input: string, given?: BricksOptions): string | undefined {
  const settings = resolveOptions(options, given);
  // Most drawings show at once that they have no title, and so are not read again.
  if (!findTitle(input, namedMarks(settings))?.lines[0]) return undefined;
  return titleNote(read(input, settings).title);
}

/** A text that is a drawing as it stands has no title. */
function read(input: string, settings: Settings): Reading {
  const whole = readUntitled(input, settings);
  if (!(whole instanceof InputError)) return { shape: whole, title: [] };
  if (isBinary(input)) {
    const advice = `convert a picture with ImageMagick: ${CONVERT}`;
    throw new InputError(`this is a picture or another binary file; ${advice}`);
  }

  const title = findTitle(input, namedMarks(settings));
  if (!title) throw knownCause(input) ?? whole;
  const { lines, firstRow } = title;
  const rowNumbers =
    rowNumbersCause(input, lines.at(-1) ?? firstRow) ?? rowNumbersCause(input, firstRow);
  if (rowNumbers) throw rowNumbers;
  // Empty lines take the title's place, so that an error names the right line.
  const drawing = '\n'.repeat(firstRow.number - 1) + input.slice(firstRow.offset);
  const shape = lines.length > 0 ? attempt(() => readUntitled(drawing, settings)) : whole;
  if (!(shape instanceof InputError)) return { shape, title: lines };

  const { message, line, column } = knownCause(drawing) ?? shape;
  const below = input.slice(firstRow.offset + firstRow.text.length + 1);
  const advice = isDrawing(below, settings)
    ? `. Line ${firstRow.number} could be a row; if it is a title or a header, remove it`
    : '';
  throw new InputError(message + advice, line === undefined ? undefined : { line, column });
}

/** Whether it is one, under any further lines of a title. */
function isDrawing(text: string, settings: Settings): boolean {
  const start = findTitle(text, namedMarks(settings))?.firstRow.offset ?? 0;
  return !(attempt(() => readUntitled(text.slice(start), settings)) instanceof InputError);
}

/** The puzzle's own format comes before other drawings: it is the fastest to read, and in it 0 is filled. */
function readUntitled(input: string, settings: Settings): Shape | InputError {
  const image = readImage(input);
  if (image) return image;
  const { symbols } = settings;
  const plain =
    symbols === writtenSymbols(settings) ? attempt(() => readPlain(input, symbols)) : undefined;
  if (plain && !(plain instanceof InputError)) return plain;
  return attempt(() => readDrawing(input, namedMarks(settings)));
}

function namedMarks({ symbols }: Settings): [empty: string, filled: string] | undefined {
  if (symbols === DEFAULT_SYMBOLS) return undefined;
  const [empty, filled] = symbols;
  return [empty!, filled!];
}

/** A grid that is too large is so in every format, so that error is not kept for later. */
function attempt(read: () => Shape | InputError): Shape | InputError {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof TooLargeError) throw error;
    return error;
  }
}

function scaled(shape: Shape, scale: number): Shape {
  if (scale === 1) return shape;
  const larger = blankShape(shape.width * scale, shape.height * scale);
  const { bits, wordsPerRow } = larger;
  for (let row = 0; row < shape.height; row++) {
    const first = row * scale;
    for (let column = 0; column < larger.width; column++) {
      if (isFilled(shape, row, Math.floor(column / scale))) flip(larger, first, column);
    }
    for (let copy = first + 1; copy < first + scale; copy++) {
      bits.copyWithin(copy * wordsPerRow, first * wordsPerRow, (first + 1) * wordsPerRow);
    }
  }
  return larger;
}
