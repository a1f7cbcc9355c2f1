// Keen's IDs as they are copied, from a link, a message or a list, and its save files:
//
//   ids  = (heading | heading? link? id+ heading?)+
//   save = (KEY ":" length ":" value)+
//
// id.ts has the grammar of an ID.
import { inputErrorAt, type Line, quote } from '@p/io';
import type { Puzzle } from '../../model/puzzle.ts';
import type { Reading, Source } from '../draft.ts';
import { decodeKeen } from './id.ts';
import { contentLines, isHeading } from '../lines.ts';

const ID = /(?<!\d)\d+[a-z]*((:|%3A)([_a-z]\w*(,|%2C)|[a-z\d]*_)[\w%]*((,|%2C)\w+)?|#\w+$)/gi;
/** `2:a1,a2` has the shape of an ID, but is how a cage list says "2÷ in a1 and a2". */
const CELLS_AFTER_A_COLON = /^\d+[a-z]*:[a-z]\d+(,[a-z]\d+)+$/i;
const BARE_ID = /^\d+:\w+,\w+$/;
/** How far down the first ID may be. */
const TITLE_LINES = 5;

export function readKeenIds({ text }: Source): Iterable<Reading> | undefined {
  let linesLeft = TITLE_LINES;
  for (const line of contentLines(text)) {
    if (idsIn(line).length > 0) return eachId(text);
    if (--linesLeft === 0) break;
  }
  return undefined;
}

function idsIn({ text }: Line): RegExpExecArray[] {
  return [...text.matchAll(ID)].filter(([id]) => !CELLS_AFTER_A_COLON.test(id));
}

function* eachId(text: string): Generator<Reading, void> {
  for (const line of contentLines(text)) {
    if (BARE_ID.test(line.text)) {
      yield { puzzle: decodeKeen(text, line.offset, line.offset + line.text.length) };
      continue;
    }
    const ids = idsIn(line);
    // Without the numbering of a list, and the address of a link.
    const rest = line.text
      .replace(/\S+#(?=\d+[a-z]*(:|%3A))/gi, '')
      .replace(ID, ' ')
      .replace(/^\s*#?\d+[.):]?\s/, '')
      .trim();
    const puzzles = ids.map(({ 0: id, index }) => decodeAt(text, line.offset + index, id));
    if (!isHeading({ text: rest }) || (ids.length === 0 && rest !== line.text)) {
      if (ids.length === 0) decodeKeen(text, line.offset, line.offset + line.text.length);
      throw inputErrorAt(
        text,
        line.offset,
        `expected only a title beside the Keen ID, found ${quote(rest)}`,
      );
    }
    for (const puzzle of puzzles) yield { puzzle };
  }
}

function decodeAt(text: string, offset: number, id: string): Puzzle {
  if (!id.includes('%')) return decodeKeen(text, offset, offset + id.length);
  return decodeCopy(text, offset, id.replace(/%3A/i, ':').replace(/%2C/i, ','));
}

/** The columns of a rewritten ID are not the file's, so an error points at the ID as a whole. */
function decodeCopy(text: string, offset: number, id: string): Puzzle {
  try {
    return decodeKeen(id, 0, id.length);
  } catch (error) {
    throw inputErrorAt(text, offset, (error as Error).message);
  }
}

/** Each line is `KEY:length:value`. The moves that were made are left aside. */
export function readKeenSaves({ text }: Source): Reading[] | undefined {
  if (!/^\s*SAVEFILE:/m.test(text)) return undefined;
  const readings: Reading[] = [];
  let [size, saves] = ['', 0];
  for (const line of contentLines(text)) {
    const [, key, value = ''] = /^([A-Z]+) *:\d+:(.*)/.exec(line.text) ?? [];
    const refuse = (message: string): Error => inputErrorAt(text, line.offset, message);
    if (!key && !isHeading(line)) throw refuse('expected a line of a save file, such as DESC:33:…');
    if (key === 'SAVEFILE') saves++;
    if (key === 'GAME' && value !== 'Keen')
      throw refuse(`this is a game of ${quote(value)}, not of Keen`);
    if (key === 'PARAMS' || key === 'CPARAMS') size = value;
    if (key === 'DESC')
      readings.push({ puzzle: decodeCopy(text, line.offset, `${size}:${value}`) });
  }
  if (readings.length < saves)
    throw inputErrorAt(text, text.length, 'the save file ends before its DESC line');
  return readings;
}
