// Keen's IDs as they are copied, from a link, a message or a list, and its save files:
//
//   ids  = (heading | heading? link? id+ heading?)+
//   save = (KEY ":" length ":" value)+
//
// id.ts has the grammar of an ID.
import { quote } from '@p/io';
import type { Reading } from '../draft.ts';
import { contentLines, isHeading } from '../lines.ts';
import { expected, type Piece, Refusal } from '../refusal.ts';
import { piecesOf } from '../tokens.ts';
import { decodeKeen } from './id.ts';

const ID = /(?<!\d)\d+[a-z]*((:|%3A)([_a-z]\w*(,|%2C)|[a-z\d]*_)[\w%]*((,|%2C)\w+)?|#\w+$)/gi;
/** `2:a1,a2` has the shape of an ID, but is how a cage list says "2÷ in a1 and a2". */
const CELLS_AFTER_A_COLON = /^\d+[a-z]*:[a-z]\d+(,[a-z]\d+)+$/i;
const BARE_ID = /^\d+:\w+,\w+$/;
/** How far down the first ID may be. */
const TITLE_LINES = 5;

export function readKeenIds(text: string): Iterable<Reading> | undefined {
  let linesLeft = TITLE_LINES;
  for (const line of contentLines(text)) {
    if (idsIn(line).length > 0) return eachId(text);
    if (--linesLeft === 0) break;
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
  for (const line of contentLines(text)) {
    if (BARE_ID.test(line.text)) {
      yield { puzzle: decodeKeen(line) };
      continue;
    }
    const puzzles = idsIn(line).map(decodeKeen);
    // Without the numbering of a list, and the address of a link.
    const bare = line.text.replace(/\S+#(?=\d+[a-z]*(:|%3A))/gi, '').replace(ID, ' ');
    const rest = bare.replace(/^\s*#?\d+[.):]?\s/, '').trim();
    // Any other line is a damaged ID, and decoding it says how.
    if (!puzzles[0] && (rest !== line.text || !isHeading(rest))) puzzles.push(decodeKeen(line));
    if (!isHeading(rest)) throw expected('only a title beside a Keen ID', { ...line, text: rest });
    for (const puzzle of puzzles) yield { puzzle };
  }
}

/** Each line is `KEY:length:value`. The moves that were made are left aside. */
export function readKeenSaves(text: string): Reading[] | undefined {
  if (!text.includes('SAVEFILE:')) return undefined;
  const readings: Reading[] = [];
  let [size, saves] = ['', 0];
  for (const line of contentLines(text)) {
    const [, key, value = ''] = /^([A-Z]+) *:\d+:(.*)/.exec(line.text) ?? [];
    if (!key && !isHeading(line.text))
      throw new Refusal(line, 'expected a line of a save file, such as DESC:33:…');
    if (key === 'SAVEFILE') saves++;
    if (key === 'GAME' && value !== 'Keen')
      throw new Refusal(line, `this is a game of ${quote(value)}, not of Keen`);
    if (key === 'PARAMS' || key === 'CPARAMS') size = value;
    if (key === 'DESC') {
      const text = `${size}:${value}`;
      const offset = line.offset + line.text.length - text.length;
      readings.push({ puzzle: decodeKeen({ text, offset }) });
    }
  }
  if (readings.length < saves)
    throw new Refusal({ offset: text.length }, 'the save file ends before its DESC line');
  return readings;
}
