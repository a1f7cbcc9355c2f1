import { InputError } from '@p/io';
import { DEFAULT_SYMBOLS, type Settings, writtenSymbols } from '../options.ts';
import { blankShape, flip, isFilled, type Shape, TooLargeError } from '../shape.ts';
import { knownCause } from './causes.ts';
import { readDrawing } from './drawing.ts';
import { readImage } from './image.ts';
import { readPlain } from './plain.ts';

export function readShape(input: string, settings: Settings): Shape {
  return scaled(readImage(input) ?? readText(input, settings), settings.scale);
}

/** The puzzle's own format comes first: it is the fastest to read, and in it 0 is filled. */
function readText(input: string, settings: Settings): Shape {
  const { symbols } = settings;
  const named =
    symbols === DEFAULT_SYMBOLS ? undefined : ([...symbols].slice(0, 2) as [string, string]);
  const plain =
    symbols === writtenSymbols(settings) ? attempt(() => readPlain(input, symbols)) : undefined;
  if (plain && !(plain instanceof InputError)) return plain;
  const drawing = attempt(() => readDrawing(input, named));
  if (!(drawing instanceof InputError)) return drawing;
  const canBeRead = (text: string): boolean =>
    !(attempt(() => readDrawing(text, named)) instanceof InputError);
  throw knownCause(input, canBeRead) ?? drawing;
}

/** A grid that is too large is so in every format, so that error is not kept for later. */
function attempt(read: () => Shape): Shape | InputError {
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
