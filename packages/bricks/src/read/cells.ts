// Splits a drawing's rows into cells, and numbers the marks in them. Each way of writing a mark is
// worked out once, so that most cells cost one look into a table.
import type { Row } from '@p/io';
import { BLANK, type Sighting } from './marks.ts';

/** More than a title or a header holds, so that those get the blame and not the marks after them. */
const MAX_MARKS = 256;
const MAX_SPELLINGS = 4096;
/** Other spaces, which chats and web pages do not collapse. */
const BLANKS = '\u00A0\u2002\u2003\u2007\u2800\u3000';
/** An emoji may be followed by one of these selectors, for how to show it. */
const [AS_TEXT, AS_EMOJI] = [0xfe0e, 0xfe0f];

export class CellReader {
  /** A mark's number is its index here. Past the limit, all further marks count as the last. */
  readonly sightings: Sighting[] = [];
  readonly #separator: string | undefined;
  // A mark's number plus one: by the code of a cell that is one UTF-16 unit, or else by the cell's text.
  readonly #byCode = new Uint16Array(2 ** 16);
  readonly #bySpelling = new Map<string, number>();
  #row = new Uint8Array(0);

  /** With no separator, each character is a cell. */
  constructor(separator: string | undefined) {
    this.#separator = separator;
  }

  /** The number of each cell's mark. The next call writes over it. */
  read({ text, offset }: Row): Uint8Array {
    if (this.#row.length <= text.length) this.#row = new Uint8Array(2 * text.length + 1);
    const row = this.#row;
    const separator = this.#separator?.charCodeAt(0);
    const gap = separator === undefined ? 0 : 1;
    let cells = 0;
    for (let at = 0, end; at < text.length + gap; at = end + gap) {
      end = at;
      if (separator === undefined) end += text.codePointAt(at)! > 0xffff ? 2 : 1;
      else while (end < text.length && text.charCodeAt(end) !== separator) end++;
      const code = end === at + 1 ? text.charCodeAt(at) : undefined;
      if (gap === 0 && (code === AS_TEXT || code === AS_EMOJI)) continue;
      const number =
        code === undefined
          ? this.#numberOf(text.slice(at, end), offset + at)
          : (this.#byCode[code] ||= this.#numberOf(text[at]!, offset + at));
      this.sightings[(row[cells++] = number - 1)]!.count++;
    }
    return row.subarray(0, cells);
  }

  #numberOf(cell: string, offset: number): number {
    const known = this.#bySpelling.get(cell);
    if (known) return known;
    const mark = this.#separator ? markIn(cell.trim()) : BLANKS.includes(cell) ? BLANK : cell;
    const number =
      this.sightings.findIndex((seen) => seen.mark === mark) + 1 ||
      (this.sightings.length < MAX_MARKS
        ? this.sightings.push({ mark, offset, count: 0 })
        : MAX_MARKS);
    if (this.#bySpelling.size < MAX_SPELLINGS) this.#bySpelling.set(cell, number);
    return number;
  }
}

function markIn(cell: string): string {
  if (cell.length < 2) return cell || BLANK;
  // Programs write numbers as 1.0 or 1.000e+00.
  const mark = cell
    .replace(/^"(.*)"$/, '$1')
    .replace('\uFE0F', '')
    .trim()
    .replace(/^([01])(\.0+)?(e\+?0+)?$/i, '$1');
  return mark.length > 2 ? mark.toLowerCase() : mark || BLANK;
}
