// Clues as a label grid has them. A line has one or several, all in the same style:
//
//   clue   = number sign | sign number | number
//   spaced = label separator? clue          a: 11+    A add 11    b=x20
//   joined = label clue                     a+11      a11+        bx20
//   after  = clue ":"? label                11+ a
import { isOperatorWord } from '../../model/clues.ts';
import type { WrittenClue } from '../draft.ts';
import type { Piece } from '../refusal.ts';
import { ARROWS, type Token, tokensOf } from '../tokens.ts';

/** For 900 clues, each with a label, a separator, a target and a sign. */
const MAX_TOKENS = 5000;

export interface LabelledClue {
  label: Piece;
  clue: WrittenClue;
  separator?: string;
}

/** `end` is the index of the token after it. */
type FoundClue = { clue: WrittenClue; end: number };
/** The ways to read one labelled clue from the token `at`. */
type Style = (tokens: Token[], at: number) => (LabelledClue & FoundClue)[];

const spaced: Style = (tokens, at) => {
  const { label, end } = labelAt(tokens, at);
  // The first colon or equals sign is the separator, and no operator.
  const separator = isSeparator(tokens[end]) ? tokens[end]!.text : undefined;
  if (end === at || (!separator && tokens[end]?.isJoined)) return [];
  return cluesAt(tokens, separator ? end + 1 : end).map((one) => ({ label, separator, ...one }));
};

const joined: Style = (tokens, at) => {
  const [label, next] = [tokens[at]!, tokens[at + 1]];
  if (next?.kind === 'number' && /.x$/i.test(label.text)) {
    const clue = { ...next, sign: 'x' };
    return [{ label: { ...label, text: label.text.slice(0, -1) }, clue, end: at + 2 }];
  }
  if (!isName(label) || !next?.isJoined || isSeparator(next)) return [];
  return cluesAt(tokens, at + 1).map((found) => ({ label, ...found }));
};

const after: Style = (tokens, at) =>
  cluesAt(tokens, at).flatMap(({ clue, end }) => {
    const found = labelAt(tokens, tokens[end]?.text === ':' ? end + 1 : end);
    const touchesClue = tokens[end]?.isJoined && tokens[end].text !== ':';
    return !touchesClue && /^[a-z]\w?$/i.test(found.label.text) ? { clue, ...found } : [];
  });

/** The ways to read a line, at most two, by the first style that fits all of it. */
export function readClueLine(line: Piece, styles = [spaced, joined, after]): LabelledClue[][] {
  const tokens = withoutIntroduction(tokensOf(line));
  for (const style of tokens.length > 0 && tokens.length <= MAX_TOKENS ? styles : []) {
    // `x` is both a label and an operator, and only the rest of the line can tell which. So go backwards.
    const readingsFrom: LabelledClue[][][] = [];
    readingsFrom[tokens.length] = [[]];
    for (let at = tokens.length - 1; at >= 0; at--) {
      const found = tokens[at]!.isJoined ? [] : style(tokens, at);
      readingsFrom[at] = found
        .flatMap((first) => readingsFrom[first.end]!.map((rest) => [first, ...rest]))
        .slice(0, 2);
    }
    if (readingsFrom[0]!.length > 0) return readingsFrom[0]!;
  }
  return [];
}

/** Whether a line reads as clues, each after a label. Mere numbers do not, nor do labels of mixed kinds. */
export function isLabelledClue(line: Piece): boolean {
  const [reading = []] = readClueLine(line, [spaced, joined]);
  const kinds = new Set(reading.map(({ label }) => /^\d/.test(label.text)));
  return kinds.size === 1 && /[^\d\s,;]/.test(line.text);
}

/** A line that cannot be read, from its first faulty clue on. */
export function unreadPart(line: Piece): Piece {
  const tokens = tokensOf(line);
  const endsAtGap = ({ end }: FoundClue): boolean => tokens[end]?.isJoined === false;
  let at = 0;
  for (let next; (next = spaced(tokens, at).find(endsAtGap));) at = next.end;
  const { offset } = tokens[at] ?? line;
  return { text: line.text.slice(offset - line.offset), offset };
}

/** Undefined unless the text is just one clue. */
export function bareClue(piece: Piece): WrittenClue | undefined {
  const tokens = tokensOf(piece);
  return cluesAt(tokens, 0).find(({ end }) => end === tokens.length)?.clue;
}

/** Words and numbers that touch each other, or have `_` between them. */
function labelAt(tokens: Token[], at: number): { label: Piece; end: number } {
  let [text, end] = ['', at];
  for (; isName(tokens[end]); end++) {
    const { isJoined, before } = tokens[end]!;
    if (end > at && !isJoined && before !== '_') break;
    text += (before === '_' ? '_' : '') + tokens[end]!.text;
  }
  return { label: { text, offset: tokens[at]?.offset ?? 0 }, end };
}

function cluesAt(tokens: Token[], at: number): FoundClue[] {
  const [first, second] = [tokens[at], tokens[at + 1]];
  const found = (target: Token, sign?: Token): FoundClue => ({
    clue: { text: target.text, offset: target.offset, sign: sign?.text },
    end: at + (sign ? 2 : 1),
  });
  if (first?.kind !== 'number')
    return isSign(first) && second?.kind === 'number' ? [found(second, first)] : [];
  return isSign(second) ? [found(first, second), found(first)] : [found(first)];
}

/** A list's bullet, and the word "cage". */
function withoutIntroduction(tokens: Token[]): Token[] {
  const isCage = (at: number): boolean =>
    tokens[at]?.text.toLowerCase() === 'cage' &&
    tokens.length > at + 2 &&
    tokens[at].after === ' ' &&
    isName(tokens[at + 1]);
  const hasBullet =
    ['-', '*', '•'].includes(tokens[0]?.text ?? '') &&
    tokens[0]!.after === ' ' &&
    (isCage(1) || (tokens[1]?.kind === 'word' && tokens.slice(2, 5).some(isSeparator)));
  const start = Number(hasBullet);
  return tokens.slice(isCage(start) ? start + 1 : start);
}

/** Any sign counts as an operator here, so that an unknown one can be named in the message. */
function isSign(token: Token | undefined): boolean {
  if (token?.kind !== 'word') return token?.kind === 'sign';
  return token.text.length > 1 ? isOperatorWord(token.text) : 'xX'.includes(token.text);
}

const isName = (token?: Token): boolean => token !== undefined && token.kind !== 'sign';
const isSeparator = (token?: Token): boolean => [':', '=', ...ARROWS].includes(token?.text ?? '');
