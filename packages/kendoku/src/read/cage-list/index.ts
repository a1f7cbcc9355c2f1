// A cage a line:
//
//   list = (title | size)* cage+
//   cage = bullet? (name | number)? { operator?, target, count? cell+ }
//
// The parts in braces come in any order, the same in every line. The target is a line's first number or
// else its last. cells.ts accepts the layout in which the cages cover a square.
import type { Line } from '@p/io';
import type { CellOrder } from '../../options.ts';
import type { Reading } from '../draft.ts';
import { statedNumbers } from '../lines.ts';
import { attempt, type Piece, Refusal } from '../refusal.ts';
import { countAbove } from '../titles.ts';
import { type Layout, readLayouts, type WrittenCage } from './cells.ts';
import { withoutMarkedNames, withoutNameColumn } from './names.ts';
import { type CageParts, splitCage } from './parts.ts';
import { operatorsOfList } from './signs.ts';

export type SignedCage = CageParts & { operator?: Piece };

const [FIRST, LAST] = [0, -1];

export function readCageList(lines: Line[], order: CellOrder): Reading {
  const start = countAbove(lines);
  if (start === lines.length) throw new Refusal(lines.at(-1), 'expected cages after this line');
  const above = lines.slice(0, start);
  const cageLines = lines.slice(start);
  const stated = above.flatMap(({ text }) => statedNumbers(text) ?? []);
  const titles = above.filter(({ text }) => !statedNumbers(text));
  const lineNumbers = cageLines.map(({ number }) => number);
  const read = (cages: Piece[]): Reading => {
    return { ...readCages(cages, lineNumbers, stated, order), titles };
  };

  // A column such as a1, a2, a3 holds names only if it cannot hold cells.
  const asWritten = attempt(() => read(withoutMarkedNames(cageLines)));
  if (!(asWritten instanceof Refusal)) return asWritten;
  const unnamed = withoutNameColumn(cageLines);
  if (!unnamed) throw asWritten;
  const asNamed = attempt(() => read(unnamed));
  if (!(asNamed instanceof Refusal)) return asNamed;
  throw asWritten.kind === 'syntax' ? asNamed : asWritten;
}

function readCages(
  lines: Piece[],
  lineNumbers: number[],
  stated: number[],
  order: CellOrder,
): Reading {
  const parts = withPlainPairs(lines).map(splitCage);
  const cages = operatorsOfList(parts).map((operator, at) => ({ ...parts[at]!, operator }));
  const layoutsFrom = (first: number, numbers: number[]): Layout[] => {
    const cageName = (at: number): string => `the cage on line ${lineNumbers[first + at]}`;
    return layoutsOf(cages.slice(first), numbers).map((layout) => ({ ...layout, cageName }));
  };

  // `4 8` may be a given, or else the size and the number of cages. `Cell 4 is 4` is no size.
  const { operator, cells, numbers } = cages[0]!;
  const pair = numbers.map(({ text }) => Number(text));
  const isBare = !operator && !/[a-z]/i.test(lines[0]!.text);
  const mayBeSize = isBare && !cells[0] && pair.length === 2 && cages.length > 1;
  const fits = mayBeSize && [pair[0], cages.length - 1].includes(pair[1]);
  return readLayouts([...layoutsFrom(0, stated), ...(fits ? layoutsFrom(1, pair) : [])], order);
}

/** In `6+ 1/1 1/2` or `6+ 1x1 1x2`, a sign is punctuation: in every line, it pairs up all numbers but one. */
function withPlainPairs(lines: Piece[]): Piece[] {
  const joiner = /(?<=\d)[/x:.-](?=\d)/g;
  const count = ({ text }: Piece, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const arePairs =
    lines.every((line) => 2 * count(line, joiner) + 1 === count(line, /\d+/g)) &&
    lines.some((line) => count(line, joiner) > 1);
  if (!arePairs) return lines;
  return lines.map((line) => ({ ...line, text: line.text.replace(joiner, ',') }));
}

/** `stated` has the numbers that come before the cages: the size, their number, or both. */
export function layoutsOf(cages: SignedCage[], stated: number[]): Layout[] {
  const bare = cages.find(({ numbers }) => numbers.length === 0);
  if (bare) throw new Refusal(bare, 'expected a clue and its cells, such as 11+ a1 a2');
  // One number may also be the number of cages.
  const sizes =
    stated.length > 1 ? stated : [stated[0], ...(stated[0] === cages.length ? [undefined] : [])];
  return [cages, ...withoutNumbering(cages)].flatMap((own) =>
    (own.some(({ numbers }) => numbers.length > 1) ? [FIRST, LAST] : [FIRST]).flatMap((place) => {
      const written = own.map(({ offset, cells, numbers, operator }) => {
        const clue = { ...numbers.at(place)!, sign: operator?.text };
        return { offset, cells, clue, numbers: numbers.toSpliced(place, 1) };
      });
      const odd = own.filter((cage) => !isBesideOperator(cage, place));
      return [written, ...withoutCounts(written)].flatMap((cages) =>
        [...new Set(sizes)].map((size) => ({
          cages,
          size,
          oddness: odd.length / (own.length + 1),
        })),
      );
    }),
  );
}

function isBesideOperator({ numbers, operator }: SignedCage, place: number): boolean {
  const neighbour = numbers.at(place === FIRST ? 1 : -2);
  return !operator || !neighbour || operator.offset < neighbour.offset === (place === FIRST);
}

function withoutNumbering(cages: SignedCage[]): SignedCage[][] {
  const first = Number(cages[0]!.numbers[0]!.text);
  const isNumbered = cages.every(({ numbers: [a, b] }, at) => b && Number(a!.text) === first + at);
  if (!isNumbered || first > 1 || cages.length < 2) return [];
  const unnumbered = cages.map(({ numbers: [own, ...numbers], operator, ...cage }) => {
    const touches = operator?.offset === own!.offset + own!.text.length;
    const endsNumber = touches && '.:'.includes(operator.text);
    return { ...cage, numbers, operator: endsNumber ? undefined : operator };
  });
  return [unnumbered];
}

function withoutCounts(cages: WrittenCage[]): WrittenCage[][] {
  const isCounted = cages.every(({ numbers: [count, ...rest], cells }) =>
    [rest.length, rest.length / 2, cells.length].includes(Number(count?.text) || NaN),
  );
  if (!isCounted || cages.length < 2) return [];
  return [cages.map((cage) => ({ ...cage, numbers: cage.numbers.slice(1) }))];
}
