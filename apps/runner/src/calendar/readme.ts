// The calendar in a README. Between its two markers, the tool owns each year's table, the caption below
// that, and the line that shows its picture. Every other line is the player's, and stays where it is.
import { usageFailure } from '../failure.ts';
import { drawYear } from './picture.ts';
import { dateOf, msOf, type Row, type Timing } from './row.ts';
import {
  emptyTable,
  isAllGenerated,
  readCaption,
  readRow,
  readTable,
  shownCaption,
  type Table,
  withRows,
  writeCaption,
  writeTable,
} from './table.ts';

export interface Written {
  text: string;
  /** SVG documents, by their paths from the README. */
  pictures: Map<string, string>;
}

interface Line {
  /** With its own line end, since a file may mix both kinds. */
  text: string;
  isCode: boolean;
}

/** A line of the player's, or the table of a year. */
type Piece = Line | { year: number };

const START = '<!-- calendar -->';
const END = '<!-- /calendar -->';
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})(.*)/;
const INDENTED_CODE = /^( {4}|\t)/;

export class Readme {
  readonly #before: Line[];
  readonly #after: Line[];
  readonly #lineEnd: string;
  readonly #pieces: Piece[] = [];
  readonly #tables = new Map<number, Table>();
  /** By date. */
  readonly #timings: Record<string, Timing | undefined> = {};

  /** The markers are added if it has neither. */
  constructor(text: string) {
    let lines = linesOf(text);
    const find = (marker: string): number => lines.findIndex((line) => isLine(line, marker));
    this.#lineEnd = (lines[find(START)] ?? lines[0])?.text.endsWith('\r\n') ? '\r\n' : '\n';
    if (find(START) < 0 && find(END) < 0) {
      const gap = text === '' || text.endsWith('\n') ? [] : ['', ''];
      lines = linesOf(text + [...gap, START, END, ''].join(this.#lineEnd));
    }
    const [start, end] = [find(START), find(END)];
    if (start < 0 || end < start) {
      throw usageFailure(
        `the README needs the line ${START} and, after it, the line ${END}, both outside any block of code`,
      );
    }
    this.#before = lines.slice(0, start + 1);
    this.#after = lines.slice(end);
    this.#read(lines.slice(start + 1, end));
  }

  rowsOf(year: number): Row[] {
    const rows = (this.#tables.get(year) ?? []).flatMap((cells) => readRow(cells) ?? []);
    return rows.map((row) => ({ ...row, timing: this.#timings[dateOf(row)] }));
  }

  /** `rows` are all the days that there are, in `onlyYear` if that is given. */
  update(rows: Row[], onlyYear?: number): void {
    const dates = new Set(rows.map(dateOf));
    const isOfDeletedDay = (cells: string[]): boolean => {
      const row = readRow(cells);
      return row !== undefined && !dates.has(dateOf(row)) && isAllGenerated(cells);
    };
    for (const year of new Set([...this.#tables.keys(), ...rows.map(({ year }) => year)])) {
      if (onlyYear !== undefined && year !== onlyYear) continue;
      const table = (this.#tables.get(year) ?? emptyTable()).filter((one) => !isOfDeletedDay(one));
      this.#tables.set(
        year,
        withRows(
          table,
          rows.filter((row) => row.year === year),
        ),
      );
    }
    for (const row of rows) this.#timings[dateOf(row)] = row.timing;
  }

  write(): Written {
    const pictures = new Map<string, string>();
    for (const year of [...this.#tables.keys()].sort()) {
      const rows = this.rowsOf(year);
      const hasTimes = rows.some((row) => msOf(row) !== undefined);
      if (hasTimes) pictures.set(picturePath(year), drawYear(year, rows));
      this.#place(year, hasTimes);
    }
    const pieces = [...this.#before, ...this.#pieces, ...this.#after];
    const lines = pieces.flatMap((piece) =>
      'year' in piece ? this.#linesOfYear(piece.year) : piece,
    );
    return { text: lines.map(({ text }) => text).join(''), pictures };
  }

  #read(lines: Line[]): void {
    let at = 0;
    while (at < lines.length) {
      let end = at + 1;
      while (isInTable(lines[at]) && isInTable(lines[end])) end++;
      const block = lines.slice(at, end);
      const line = lines[at]!;
      const table = isInTable(line) ? readTable(block.map(({ text }) => text)) : undefined;
      const isOwn = table ? this.#takeTable(table) : this.#takeCaption(line);
      if (!isOwn) this.#pieces.push(...block);
      at = end;
    }
  }

  /** False if the line is no caption. What a reader sees of one that the player has edited stays. */
  #takeCaption({ text, isCode }: Line): boolean {
    const caption = isCode ? undefined : readCaption(text);
    if (!caption) return false;
    Object.assign(this.#timings, caption.timings);
    const shown: Line = { text: caption.shown, isCode };
    const isAsWritten = [...this.#tables.keys()].some((year) =>
      isLine(shown, shownCaption(this.rowsOf(year))),
    );
    if (!isAsWritten) this.#pieces.push(shown);
    else if (isLine(this.#pieces.at(-1), '')) this.#pieces.pop();
    return true;
  }

  /** False if it has no days, or if their year has its table already. It is then the player's. */
  #takeTable([header, ...body]: Table): boolean {
    const years = [...new Set(body.flatMap((cells) => readRow(cells)?.year ?? []))];
    if (years.length === 0 || years.some((year) => this.#tables.has(year))) return false;
    for (const year of years) {
      const own = body.filter((cells) => (readRow(cells)?.year ?? years[0]) === year);
      this.#tables.set(year, [header!, ...own]);
    }
    // Before version 0.4, one table had all the years. Each then gets a section of its own.
    if (years.length === 1) this.#pieces.push({ year: years[0]! });
    return true;
  }

  /** Makes sure that a year's table has a place, and that its picture has one just if there is a picture. */
  #place(year: number, hasPicture: boolean): void {
    const pieces = this.#pieces;
    const findTable = (): number =>
      pieces.findIndex((piece) => 'year' in piece && piece.year === year);
    if (findTable() < 0) this.#addSection(year);
    const picture = `![Where the time goes in ${year}](${picturePath(year)})`;
    const isShown = [...this.#before, ...pieces, ...this.#after].some(
      (piece) => 'text' in piece && !piece.isCode && piece.text.includes(picturePath(year)),
    );
    if (hasPicture && !isShown) pieces.splice(findTable(), 0, ...this.#lines(picture, ''));
    const stale = hasPicture ? -1 : pieces.findIndex((piece) => isLine(piece, picture));
    if (stale >= 0) pieces.splice(stale, isLine(pieces[stale + 1], '') ? 2 : 1);
  }

  /** Before the heading of the next year, or else at the end. */
  #addSection(year: number): void {
    const pieces = this.#pieces;
    const later = [...this.#tables.keys()].filter((other) => other > year);
    const next = pieces.findIndex((piece) => later.some((other) => isLine(piece, `## ${other}`)));
    const at = next < 0 ? pieces.length : next;
    const gap = isLine(pieces[at - 1], '') ? [] : [''];
    pieces.splice(at, 0, ...this.#lines(...gap, `## ${year}`, ''), { year }, ...this.#lines(''));
  }

  #linesOfYear(year: number): Line[] {
    const table = writeTable(this.#tables.get(year)!);
    const caption = writeCaption(this.rowsOf(year));
    return this.#lines(...table, ...(caption ? ['', caption] : []));
  }

  #lines(...texts: string[]): Line[] {
    return texts.map((text) => ({ text: text + this.#lineEnd, isCode: false }));
  }
}

function picturePath(year: number): string {
  return `docs/calendar-${year}.svg`;
}

function isLine(piece: Piece | undefined, text: string): boolean {
  return piece !== undefined && 'text' in piece && !piece.isCode && piece.text.trim() === text;
}

function isInTable(line: Line | undefined): boolean {
  return line !== undefined && !line.isCode && line.text.trimStart().startsWith('|');
}

/** A fence is closed by one of the same character that is at least as long, and has nothing after it. */
function linesOf(markdown: string): Line[] {
  let opening: string | undefined;
  return (markdown.match(/[^\n]*\n|[^\n]+/g) ?? []).map((text) => {
    const [, fence, rest] = FENCE.exec(text) ?? [];
    const isCode = opening !== undefined || fence !== undefined || INDENTED_CODE.test(text);
    if (opening === undefined) opening = fence;
    else if (fence?.startsWith(opening) && rest!.trim() === '') opening = undefined;
    return { text, isCode };
  });
}
