// Where an answer stands in what a program prints, in a form that also holds for another input.
import { AnswerError } from '../answers.ts';
import { isPicture, LABEL, type Line, NUMBER, type PrintedValue } from './output.ts';

export interface Place {
  /**
   * The whole line, with `{number}` or `{word}` for the answer, and `{any}` for each other number, word or run of marks.
   * `{picture}` is letters that are drawn on several lines.
   */
  line: string;
  /** The call that prints it. */
  by?: string;
  /** Which of exactly `of` such lines, from 1, or the last of any number. Without it, there has to be just one. */
  nth?: number | 'last';
  of?: number;
}

/** A whole number or word, or a whole run of marks. */
const TOKEN = String.raw`(?:(?<!\w)-(?=\d))?\w+(?:\.\d+)?(?!\w|\.\d)|(?:(?!(?<!\w)-\d)[^\w\s])+(?=[\w\s]|-\d|$)`;
const PIECE = new RegExp(
  String.raw`(?<fixed>(?:${LABEL.source})(?::(?= |$))?|\{time\})|(?<name>[a-z]\w*):(?= |$)|${TOKEN}`,
  'gi',
);
const GAPS: Record<string, string> = {
  '{number}': `(${NUMBER})n?`,
  '{word}': String.raw`(\S+)`,
  '{any}': `(?:${TOKEN})`,
};
const PICTURE = '{picture}';

/** Undefined if the lines have no such place. */
export function valueAt(lines: Line[], place: Place): string | undefined {
  const { nth = 1, of = 1 } = place;
  const matches = matchesOf(lines, place);
  if (nth === 'last') return matches.at(-1)?.text;
  return matches.length === of ? matches[nth - 1]?.text : undefined;
}

export function requireValueAt(lines: Line[], place: Place): string {
  requireKnownKeys(place, ['line', 'by', 'nth', 'of']);
  if (place.of !== undefined && typeof place.nth !== 'number')
    throw new AnswerError('the adapter has a place with "of", which needs a number for "nth"');
  const value = valueAt(lines, place);
  if (value !== undefined) return value;
  const count = matchesOf(lines, place).length;
  const printed = lines.map(({ text, by }) => (by ? `${text}    by ${by}` : text)).join('\n');
  throw new AnswerError(
    `the adapter looks for its answer at ${JSON.stringify(place)}, and ${count} of the program's lines look like that. ` +
      `Mend that place in the day's src/index.ts. The lines end:\n${printed.slice(-500)}`,
  );
}

/** A day is run without a type check, and a misspelt key must not change its answer. */
export function requireKnownKeys(object: object, keys: string[]): void {
  const other = Object.keys(object).find((key) => !keys.includes(key));
  if (other)
    throw new AnswerError(`the adapter has "${other}", which is none of ${keys.join(', ')}`);
}

/**
 * The place from which `valueAt` gets this value, if there is one. Besides labels, it holds only text that
 * `isOwnText`. `partCount` is how many answers the lines have.
 */
export function placeOf(
  lines: Line[],
  value: PrintedValue,
  isOwnText: (text: string) => boolean,
  partCount: number,
): Place | undefined {
  const { text, by } = lines[value.row]!;
  const line = isPicture(text) ? PICTURE : patternOf(text, value, isOwnText);
  const isKnownByLabel = line.search(LABEL) >= 0 && matchesOf(lines, { line }).length === 1;
  const place = by && !isKnownByLabel ? { line, by } : { line };
  const matches = matchesOf(lines, place);
  const nth = 1 + matches.findIndex(({ row, text }) => row === value.row && text === value.text);
  if (nth === 0) return undefined;
  if (matches.length === 1) return place;
  // A call that prints more lines than there are answers shows the steps on the way to its last.
  const endsLoop = by && nth === matches.length && nth > partCount;
  return endsLoop ? { ...place, nth: 'last' } : { ...place, nth, of: matches.length };
}

function patternOf(
  line: string,
  { text, column }: PrintedValue,
  isOwnText: (text: string) => boolean,
): string {
  const opened = (side: string): string =>
    side.replace(PIECE, (piece: string, ...rest: unknown[]) => {
      const { fixed, name } = rest.at(-1) as { fixed?: string; name?: string };
      if (fixed || (!/\d/.test(piece) && isOwnText(name ?? piece))) return piece;
      return name ? '{any}:' : '{any}';
    });

  const after = line.slice(column + text.length);
  const isNumber = new RegExp(`^(${NUMBER})$`).test(text);
  // Node prints a bigint as 42n.
  const rest = isNumber ? `{number}${opened(after.replace(/^n\b/, ''))}` : `{word}${opened(after)}`;
  return opened(line.slice(0, column)) + rest;
}

function matchesOf(lines: Line[], { line, by }: Place): { row: number; text: string }[] {
  const pieces = line.split(/(\{(?:number|word|any)\})/);
  const sources = pieces.map((piece, at) =>
    at % 2 === 1 ? GAPS[piece] : piece.replace(/[^\w ]/g, '\\$&'),
  );
  const regex = line === PICTURE ? /^(.*\n[^]*)$/ : new RegExp(`^${sources.join('')}$`);
  return lines.flatMap((one, row) => {
    const text = by === undefined || one.by === by ? regex.exec(one.text)?.[1] : undefined;
    return text === undefined ? [] : { row, text };
  });
}
