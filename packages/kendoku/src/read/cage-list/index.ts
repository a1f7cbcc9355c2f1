// A cage a line:
//
//   list = heading* cage+
//   cage = bullet? (name | number)? { operator?, target, count? cell+ }
//
// The parts in braces come in any order, the same in every line. The target is a line's first number or
// else its last, and cells.ts decides among such layouts by how well they cover a square.
import { inputErrorAt, type Line } from '@p/io';
import { isOperatorWord } from '../../model/clues.ts';
import { draftOfBestFit, type Layout, type WrittenCage } from './cells.ts';
import type { Draft, Source } from '../draft.ts';
import { isHeading, type Piece, statedNumbers } from '../lines.ts';
import { operatorsOfList } from './signs.ts';
import { type CageTokens, tokensOf } from './tokens.ts';

export type NamedTokens = CageTokens & { name: string; operator?: Piece };

const NAME = /^((?:[-*+•] +)?)(?:cage +)?([a-z]{1,2})\s*[:=)]\s*(?=\S)/i;

/** A cage has a target and a cell, and so two numbers. */
export function mayBeCageList(lines: Line[]): boolean {
  return /\d\D+\d/.test(lines.at(-1)!.text);
}

export function readCageList(source: Source, lines: Line[]): Draft {
  const start = lines.findIndex((line) => !isHeading(line));
  if (start < 0)
    throw inputErrorAt(source.text, lines.at(-1)!.offset, 'expected cages after this line');
  const stated = lines.slice(0, start).flatMap((line) => statedNumbers(line) ?? []);
  const body = withPlainPairs(withoutNames(lines.slice(start)));
  const tokens = body.map((line) => tokensOf(source.text, line));
  const operators = operatorsOfList(source.text, tokens);
  const cages = tokens.map((cage, at) => ({
    ...cage,
    operator: operators[at],
    name: `the cage on line ${body[at]!.number}`,
  }));
  const layouts = layoutsOf(source.text, cages, stated);

  // `4 8` may be a given, or else the size and the number of cages.
  const [first, ...rest] = cages as [NamedTokens, ...NamedTokens[]];
  const pair = first.numbers.map(({ digits }) => Number(digits));
  const mayBeSize =
    !first.operator && first.cells.length === 0 && pair.length === 2 && rest.length > 0;
  if (mayBeSize && [pair[0], rest.length].includes(pair[1]))
    layouts.push(...layoutsOf(source.text, rest, pair));
  return draftOfBestFit(source, layouts);
}

/** A cage's name says nothing. But in `x: 6 a1 b1`, the `x` is a name only if another line clearly has one. */
function withoutNames(lines: Line[]): Line[] {
  const names = lines.flatMap(({ text }) => NAME.exec(text)?.[2] ?? []);
  if (names.every(isOperatorWord)) return lines;
  const blank = (all: string, bullet: string): string => bullet.padEnd(all.length);
  return lines.map((line) => ({ ...line, text: line.text.replace(NAME, blank) }));
}

/** In `6+ 1/1 1/2` or `6+ 1x1 1x2`, a sign is punctuation: in every line, it pairs up all numbers but one. */
function withPlainPairs(lines: Line[]): Line[] {
  const joiner = /(?<=\d)[/x:.-](?=\d)/g;
  const count = ({ text }: Line, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const arePairs =
    lines.some((line) => count(line, joiner) > 1) &&
    lines.every((line) => 2 * count(line, joiner) + 1 === count(line, /\d+/g));
  return arePairs
    ? lines.map((line) => ({ ...line, text: line.text.replace(joiner, ',') }))
    : lines;
}

/** `stated` has the numbers that come before the cages: the size, their number, or both. */
export function layoutsOf(text: string, cages: NamedTokens[], stated: number[]): Layout[] {
  const bare = cages.find(({ numbers }) => numbers.length === 0);
  if (bare)
    throw inputErrorAt(text, bare.offset, 'expected a clue and its cells, such as 11+ a1 a2');
  // One number may also be the number of cages, or of puzzles.
  const sizes =
    stated.length > 1 || stated[0] === cages.length
      ? [...stated, ...(stated.length > 1 ? [] : [undefined])]
      : [stated[0]];
  return [cages, ...withoutNumbering(cages)].flatMap((tokens) =>
    [0, -1].flatMap((place) => {
      const written = tokens.map((cage) => withTarget(cage, place));
      const oddness =
        tokens.filter((cage) => !isBesideOperator(cage, place)).length / (tokens.length + 1);
      return [written, ...withoutCounts(written)].flatMap((cages) =>
        [...new Set(sizes)].map((size) => ({ cages, size, oddness })),
      );
    }),
  );
}

function withTarget(
  { name, offset, numbers, cells, operator }: NamedTokens,
  place: number,
): WrittenCage {
  return {
    name,
    offset,
    cells,
    clue: { ...numbers.at(place)!, sign: operator?.text },
    numbers: numbers.toSpliced(place, 1),
  };
}

function isBesideOperator({ numbers, operator }: NamedTokens, place: number): boolean {
  const neighbour = numbers.at(place === 0 ? 1 : -2);
  if (!operator || !neighbour) return true;
  return place === 0 ? operator.offset < neighbour.offset : operator.offset > neighbour.offset;
}

function withoutNumbering(cages: NamedTokens[]): NamedTokens[][] {
  const first = Number(cages[0]!.numbers[0]!.digits);
  const isNumbered = cages.every(
    ({ numbers }, at) => numbers.length > 1 && Number(numbers[0]!.digits) === first + at,
  );
  if (!isNumbered || first > 1 || cages.length < 2) return [];
  return [
    cages.map(({ numbers: [own, ...numbers], operator, ...cage }) => {
      const isItsPunctuation =
        /^[.:]$/.test(operator?.text ?? '') &&
        operator!.offset === own!.offset + own!.digits.length;
      return { ...cage, numbers, operator: isItsPunctuation ? undefined : operator };
    }),
  ];
}

function withoutCounts(cages: WrittenCage[]): WrittenCage[][] {
  const isCounted = cages.every(({ numbers: [count, ...rest], cells }) =>
    [rest.length, rest.length / 2, cells.length].includes(Number(count?.digits) || NaN),
  );
  return isCounted && cages.length > 1
    ? [cages.map((cage) => ({ ...cage, numbers: cage.numbers.slice(1) }))]
    : [];
}
