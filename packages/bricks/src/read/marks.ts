// Which of a drawing's marks are the filled ones.
import { expectedAt, inputErrorAt, quote } from '@p/io';

export interface Sighting {
  mark: string;
  /** Of the first. */
  offset: number;
  count: number;
}

/** A space, or a spreadsheet's empty cell. */
export const BLANK = ' ';

// prettier-ignore
export const LOOKS_EMPTY = ['.', '·', '∙', '_', '-', '░', '□', '▫', '◻', '◽', '⬜', '○', '⚪', 'false'];

export function filledMarks(
  input: string,
  sightings: Sighting[],
  { named, isSeparated }: { named?: [empty: string, filled: string]; isSeparated: boolean },
): { filled: string[]; isOnBlanks: boolean } {
  const blank = sightings.find(({ mark }) => mark === BLANK);
  // The commonest first, so that a slip gets the blame.
  const marks = sightings.filter((seen) => seen !== blank).sort((a, b) => b.count - a.count);
  const unreadable = marks.find(({ mark }) => /[\p{C}\uFFFD]/u.test(mark));
  if (unreadable) throw expectedAt(input, unreadable.offset, 'a drawing');

  const has = (wanted: string): boolean => marks.some(({ mark }) => mark === wanted);
  const isEmpty = (mark: string): boolean =>
    LOOKS_EMPTY.includes(mark) ||
    (mark === '0' && (has('1') || (isSeparated && !blank && marks.length === 1)));
  const empty = named?.[0] ?? marks.find(({ mark }) => isEmpty(mark))?.mark ?? BLANK;
  const others = marks.filter(({ mark }) => mark !== empty);
  const first = named?.[1] ?? others[0]?.mark ?? '#';
  // As in the puzzle's own format.
  const filled = !named && empty === '.' && '0#'.includes(first) ? ['0', '#'] : [first];
  const stray = others.find(({ mark }) => !filled.includes(mark));

  const hasRivalMarks = empty === BLANK && marks.length === 2;
  if (!named && stray && blank && hasRivalMarks) {
    const message = `found ${quote(first)} and ${quote(stray.mark)} among blanks, and a drawing has one mark; replace one with the other, or with blanks`;
    throw inputErrorAt(input, stray.offset, message);
  }
  const isUnclear =
    !named &&
    (stray ? hasRivalMarks : others.length === 0 ? blank && !isSeparated : isEmpty(first));
  if (isUnclear) {
    const [one, other] = [marks[0]!, marks[1] ?? blank!];
    const found = marks[1] ? quote(other.mark) : 'spaces';
    throw inputErrorAt(
      input,
      other.offset,
      `found ${found} and ${quote(one.mark)}, and it is unclear which is filled; name the empty one and then the filled one, as in --symbols ${quote(other.mark + one.mark)}`,
    );
  }
  // Among marks for empty, a space may be a cell that was lost. A spreadsheet's blank is just empty.
  const odd =
    stray ??
    (empty !== BLANK && has(empty) && !isSeparated && !filled.includes(BLANK) ? blank : undefined);
  if (odd) {
    // One dash in a remark does not make it the empty mark of a drawing on spaces.
    const usual = sightings.find(({ mark }) => mark === empty)?.count ?? 0;
    const isSpaces =
      empty === BLANK || (!named && !isSeparated && stray && blank && blank.count > usual);
    const expected = `expected ${isSpaces ? 'a space' : quote(empty)} (empty) or ${quote(first)} (filled)`;
    throw inputErrorAt(input, odd.offset, `${expected}, found ${quote(odd.mark)}`);
  }
  return { filled, isOnBlanks: !has(empty) && !filled.includes(BLANK) };
}
