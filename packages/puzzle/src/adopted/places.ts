// Where an answer stands in what a program prints, in a form that also holds for another input.
import { AnswerError } from '../answers.ts';
import { isPicture, LABEL, NUMBER, type PrintedValue, valuesIn } from './output.ts';

export interface Place {
  /**
   * The whole line, with `{number}` or `{word}` for the answer, and `{any}` for each other number or word that varies.
   * `{picture}` is letters that are drawn on several lines.
   */
  line: string;
  /** Which of the lines that look like this, from 1. Without it, the last. */
  nth?: number;
  /** `nth` counts among this many at the end. */
  ofLast?: number;
  /** There have to be exactly this many. */
  of?: number;
}

const TOKEN = String.raw`(?:(?<!\w)-)?\w+(?:[.,]\w+)*`;
const GAPS: Record<string, string> = {
  '{number}': `(${NUMBER})n?`,
  '{word}': String.raw`(\S+)`,
  '{any}': TOKEN,
};
const PICTURE = '{picture}';
/** A program prints its answers before or after the lines of a loop, and has at most two. */
const MOST_ANSWERS = 2;

/** Undefined if the lines have no such place. */
export function valueAt(lines: string[], { line, nth, ofLast, of }: Place): string | undefined {
  const texts = matchesOf(lines, line).map(({ text }) => text);
  if (nth === undefined) return texts.at(-1);
  if (of !== undefined && texts.length !== of) return undefined;
  if (ofLast === undefined) return texts[nth - 1];
  return texts.length < ofLast ? undefined : texts.slice(-ofLast)[nth - 1];
}

export function requireValueAt(lines: string[], place: Place): string {
  const value = valueAt(lines, place);
  if (value !== undefined) return value;
  const count = matchesOf(lines, place.line).length;
  throw new AnswerError(
    `the adapter looks for its answer at ${JSON.stringify(place)}, and ${count} of the program's lines look like that. ` +
      `Mend that place in the day's src/index.ts. The lines end:\n${lines.join('\n').slice(-500)}`,
  );
}

/**
 * The place from which `valueAt` gets this value, if there is one. It holds none of `inputWords`.
 * `partCount` is how many answers the lines have.
 */
export function placeOf(
  lines: string[],
  value: PrintedValue,
  inputWords: Set<string>,
  partCount: number,
): Place | undefined {
  const line = patternOf(lines[value.row]!, value, inputWords);
  const matches = matchesOf(lines, line);
  const count = matches.length;
  const nth = 1 + matches.findIndex(({ row, text }) => row === value.row && text === value.text);
  if (nth === 0) return undefined;

  // If one of two answers is missing for some input, the other must not pass for it.
  const isOneOfPair = count === MOST_ANSWERS && partCount === MOST_ANSWERS;
  if (nth === count && !isOneOfPair) return { line };
  if (nth === 1 && !isOneOfPair) return { line, nth };
  const amongLast = nth - (count - MOST_ANSWERS);
  if (amongLast > 0) return { line, nth: amongLast, ofLast: MOST_ANSWERS };
  // Between two loops, nothing says which line it is once their lengths change.
  return nth <= partCount ? { line, nth } : { line, nth, of: count };
}

function patternOf(line: string, { text, column }: PrintedValue, inputWords: Set<string>): string {
  if (isPicture(line)) return PICTURE;
  const otherValues = new Set(valuesIn([line]).map((value) => value.text));
  const varies = (token: string): boolean =>
    /\d/.test(token) || otherValues.has(token) || inputWords.has(token);
  const labelOrToken = new RegExp(`${LABEL.source}|\\{time\\}|(?<token>${TOKEN})`, 'gi');
  const opened = (piece: string): string =>
    piece.replace(labelOrToken, (whole: string, ...rest: unknown[]) => {
      const { token } = rest.at(-1) as { token?: string };
      return token && varies(token) ? '{any}' : whole;
    });

  const after = line.slice(column + text.length);
  const isNumber = new RegExp(`^(${NUMBER})$`).test(text);
  // Node prints a bigint as 42n.
  const rest = isNumber ? `{number}${opened(after.replace(/^n\b/, ''))}` : `{word}${opened(after)}`;
  return opened(line.slice(0, column)) + rest;
}

function matchesOf(lines: string[], pattern: string): { row: number; text: string }[] {
  const pieces = pattern.split(/(\{(?:number|word|any)\})/);
  const sources = pieces.map((piece, at) =>
    at % 2 === 1 ? GAPS[piece] : piece.replace(/[^\w ]/g, '\\$&'),
  );
  const regex = pattern === PICTURE ? /^(.*\n[^]*)$/ : new RegExp(`^${sources.join('')}$`);
  return lines.flatMap((line, row) => {
    const text = regex.exec(line)?.[1];
    return text === undefined ? [] : { row, text };
  });
}
