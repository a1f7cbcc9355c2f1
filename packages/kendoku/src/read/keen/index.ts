// Keen's IDs as they are copied, from a link, a message or a list, and its save files:
//
//   ids  = (title | title? link? id+ title?)+
//   save = (KEY ":" length ":" value)+
//
// id.ts has the grammar of an ID.
import { type Line, quote } from '@p/io';
import type { Puzzle } from '../../model/puzzle.ts';
import type { Reading } from '../draft.ts';
import { contentLines } from '../lines.ts';
import { expected, type Piece, Refusal } from '../refusal.ts';
import { mayStandAbove } from '../titles.ts';
import { piecesOf } from '../tokens.ts';
import { decodeKeen } from './id.ts';

const ID = /(?<!\d)\d+[a-z]*((:|%3A)([_a-z]\w*(,|%2C)|[a-z\d]*_)[\w%]*((,|%2C)\w+)?|#\w+$)/gi;
/** `2:a1,a2` has the shape of an ID, but is how a cage list says "2÷ in a1 and a2". */
const CELLS_AFTER_A_COLON = /^\d+[a-z]*:[a-z]\d+(,[a-z]\d+)+$/i;
const BARE_ID = /^\d+:\w+,\w+$/;
const LINK = /\S+#(?=\d+[a-z]*(:|%3A))/gi;
/** So many lines that are no title may come before the first ID. They may be damaged IDs. */
const MAX_OTHER_LINES = 4;

export function readKeenIds(text: string): Iterable<Reading> | undefined {
  if (![...':%#'].some((mark) => text.includes(mark))) return undefined;
  const above: Line[] = [];
  for (const line of contentLines(text)) {
    if (idsIn(line).length > 0) {
      const otherLines = above.filter(({ text }) => !mayStandAbove(text));
      return otherLines.length <= MAX_OTHER_LINES ? eachId(text) : undefined;
    }
    above.push(line);
    // Most files of another format show here that the search is in vain.
    if (above.length === MAX_OTHER_LINES + 1 && text.search(ID) < 0) break;
  }
  return undefined;
}

function idsIn(line: Piece): Piece[] {
  if (![...',_%#'].some((mark) => line.text.includes(mark))) return [];
  return piecesOf(line, ID)
    .filter(({ text }) => !CELLS_AFTER_A_COLON.test(text))
    .map((id) => ({ ...id, text: id.text.replace(/%3A|%2C/gi, decodeURIComponent) }));
}

function* eachId(text: string): Generator<Reading, void> {
  // Each puzzle waits for the next, so that the last one can take the lines below it as titles too.
  let waiting: Required<Pick<Reading, 'puzzle' | 'titles'>> | undefined;
  let titles: Line[] = [];
  for (const line of contentLines(text)) {
    const puzzles = puzzlesOn(line);
    if (puzzles.length === 0) titles.push(line);
    for (const puzzle of puzzles) {
      if (waiting) yield waiting;
      waiting = { puzzle, titles };
      titles = [];
    }
  }
  if (waiting) yield { ...waiting, titles: waiting.titles.concat(titles) };
}

/** A title has none. */
function puzzlesOn(line: Line): Puzzle[] {
  if (BARE_ID.test(line.text)) return [decodeKeen(line)];
  const puzzles = idsIn(line).map(decodeKeen);
  // Without the address of a link, and the numbering of a list.
  const bare = line.text.replace(LINK, '').replace(ID, ' ');
  const rest = bare.replace(/^\s*#?\d+[.):]?\s/, '').trim();
  if (puzzles.length === 0) {
    if (bare === line.text && mayStandAbove(line.text)) return [];
    // Any other line is a damaged ID, and decoding it says how.
    return [decodeKeen(line)];
  }
  if (mayStandAbove(rest)) return puzzles;
  throw expected('only a title beside a Keen ID', { ...line, text: rest });
}

/** Each line is `KEY:length:value`. The moves that were made are left aside. */
export function readKeenSaves(text: string): Reading[] | undefined {
  if (!text.includes('SAVEFILE:')) return undefined;
  const readings: Reading[] = [];
  let [size, saves] = ['', 0];
  let titles: Line[] = [];
  for (const line of contentLines(text)) {
    const [, key, value = ''] = /^([A-Z]+) *:\d+:(.*)/.exec(line.text) ?? [];
    if (!key && !mayStandAbove(line.text))
      throw new Refusal(line, 'expected a line of a save file, such as DESC:33:…');
    if (!key) titles.push(line);
    if (key === 'SAVEFILE') saves++;
    if (key === 'GAME' && value !== 'Keen')
      throw new Refusal(line, `this is a game of ${quote(value)}, not of Keen`);
    if (key === 'PARAMS' || key === 'CPARAMS') size = value;
    if (key === 'DESC') {
      const text = `${size}:${value}`;
      const offset = line.offset + line.text.length - text.length;
      readings.push({ puzzle: decodeKeen({ text, offset }), titles });
      titles = [];
    }
  }
  if (readings.length < saves)
    throw new Refusal({ offset: text.length }, 'the save file ends before its DESC line');
  return readings;
}
