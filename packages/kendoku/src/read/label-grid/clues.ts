// Clues as a label grid has them. With labels, one or several on a line: `a: 11+`, `A add 11`,
// `a+11  b=x20`, `11+ a`. Or bare, as in a grid of their own: `11+ . 2/`.
import type { Line } from '@p/io';
import { isOperatorWord } from '../../model/clues.ts';
import type { WrittenClue } from '../draft.ts';
import { type Piece, simplified } from '../lines.ts';

export interface LabelledClue extends WrittenClue {
  label: string;
  labelOffset: number;
}

/** The ways to read a line, at most two. With none, `stuckAt` is where reading stopped. */
export interface Readings {
  readings: LabelledClue[][];
  stuckAt: number;
}

/** Any sign counts as an operator here, so that an unknown one can be named in the message. */
const SIGN = String.raw`(?:[a-z]{2,}(?![a-z])|x|\*\*|[^a-z\d\s,;|_"'()\[\]{}])`;
const GAP = String.raw`[\s,;|"'()\[\]{}]`;
const LABEL = String.raw`(?<label>\w+)`;
const CLUES = [
  String.raw`(?<digits>\d+)${GAP}*(?<sign>${SIGN})`,
  String.raw`(?<sign>${SIGN})${GAP}*(?<digits>\d+)`,
  String.raw`(?<digits>\d+)`,
];
const formsOf = (shape: (clue: string) => string): RegExp[] =>
  CLUES.map((clue) => new RegExp(String.raw`${GAP}*${shape(clue)}(?:${GAP}+|$)`, 'dy'));

/** A line is read by the first of these that fits all of it. */
const STYLES = [
  // The first colon or equals sign is the separator, and no operator.
  formsOf(
    (clue) => String.raw`${LABEL}(?:${GAP}*(?:[:=]|->|=>)${GAP}*|${GAP}+(?!${GAP}|[:=]))${clue}`,
  ),
  // Joined to its label, a clue has to start with its sign, or the label to end in a letter.
  formsOf((clue) => String.raw`(?<label>[a-z]+?|\d+(?=[^\d\s:=]))(?![:=])${clue}`),
  formsOf((clue) => String.raw`${clue}(?:${GAP}*:${GAP}*|${GAP}+)(?<label>[a-z]\w?)`),
];
/** A list's bullet, and a word that only says what follows. */
const INTRODUCTION = /^([-*•] +(?=[a-z]\w* ?[:=]|cage))?(cage +(?=\w+\W+\w))?/;
const BARE = formsOf((clue) => clue);

export function readClueLine(line: Line): Readings {
  if (!/\d/.test(line.text)) return { readings: [], stuckAt: line.offset };
  let first: Readings | undefined;
  for (const forms of STYLES) {
    const attempt = readingsBy(forms, line);
    if (attempt.readings.length > 0) return attempt;
    first ??= attempt;
  }
  return first!;
}

/** Undefined unless the text is just one clue. */
export function bareClue({ text, offset }: Piece): WrittenClue | undefined {
  const lower = simplified(text);
  // Most pieces are labels, and this spares them the patterns.
  if (!/^(?![a-wyz]\b).*\d/.test(lower)) return undefined;
  const match = BARE.map((form) => matchAt(form, lower, 0)).find((match) => match?.[0] === lower);
  return match ? clueOf(match, offset) : undefined;
}

/** `x` is both a label and an operator, so only the rest of the line can tell what it is. */
function readingsBy(forms: RegExp[], { text, offset }: Line): Readings {
  const known = new Map<number, LabelledClue[][]>([[text.length, [[]]]]);
  const lower = simplified(text);
  let furthest = 0;

  function from(start: number): LabelledClue[][] {
    furthest = Math.max(furthest, start);
    if (!known.has(start)) known.set(start, [...readingsFrom(start)].slice(0, 2));
    return known.get(start)!;
  }

  function* readingsFrom(start: number): Generator<LabelledClue[]> {
    for (const match of forms.map((form) => matchAt(form, lower, start))) {
      if (!match) continue;
      const [first, end] = match.indices!.groups!.label!;
      const clue = {
        ...clueOf(match, offset),
        label: text.slice(first, end),
        labelOffset: offset + first,
      };
      for (const rest of from(start + match[0].length)) yield [clue, ...rest];
    }
  }

  return { readings: from(INTRODUCTION.exec(lower)![0].length), stuckAt: offset + furthest };
}

function clueOf({ groups, indices }: RegExpExecArray, offset: number): WrittenClue {
  return {
    digits: groups!.digits!,
    offset: offset + indices!.groups!.digits![0],
    sign: groups!.sign,
  };
}

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  const match = pattern.exec(text);
  const sign = match?.groups!.sign ?? '';
  return /^[a-z]{2}/.test(sign) && !isOperatorWord(sign) ? null : match;
}
