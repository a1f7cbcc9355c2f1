// Whole rows, or columns, have a known sum and a known product. Each cage brings a share of that, and
// a share is possible only if the other cages can bring the rest.
import type { Cage } from '../model/puzzle.ts';
import { unusedBy } from './cage-rules.ts';
import type { Notes } from './notes.ts';
import type { Check, Rule } from './step.ts';
import { capitalised, cellNames, conclusion, lineName, listed } from './words.ts';

interface Total {
  verb: [one: string, several: string];
  neutral: bigint;
  combine: (a: bigint, b: bigint) => bigint;
}

const TOTALS: Total[] = [
  { verb: ['adds up to', 'add up to'], neutral: 0n, combine: (a, b) => a + b },
  { verb: ['multiplies to', 'multiply to'], neutral: 1n, combine: (a, b) => a * b },
];

/** A person can weigh this many uncertain cages against each other, with this many shares each. */
const [MAX_UNCERTAIN, MAX_SHARES] = [3, 12];
const MAX_LINES = 4;

export const totals: Rule = {
  name: 'the total of rows or columns',
  difficulty: 'hard',
  *checks({ puzzle: { size } }) {
    for (let count = 1; count <= Math.min(MAX_LINES, size); count++) {
      for (const total of TOTALS) {
        for (let first = 0; first < 2 * size; first++) {
          if ((first % size) + count <= size) yield checkBand(first, count, total);
        }
      }
    }
  },
};

function checkBand(first: number, count: number, { verb, neutral, combine }: Total): Check {
  const totalOf = (digits: number[]): bigint => digits.map(BigInt).reduce(combine, neutral);
  return (notes) => {
    const { size, cages } = notes.puzzle;
    const band = notes.lines.slice(first, first + count).flat();
    const whole = totalOf(band.map((_, at) => (at % size) + 1));
    const shareOf = (cage: Cage, filling: number[]): bigint =>
      totalOf(filling.filter((_, at) => band.includes(cage.cells[at]!)));

    let known = neutral;
    const uncertain: { cage: Cage; shares: bigint[] }[] = [];
    for (const cage of cages.filter(({ cells }) => cells.some((cell) => band.includes(cell)))) {
      const fillings = notes.fillingsOf(cage);
      if (!fillings?.length) return undefined;
      const shares = new Set<bigint>();
      if (fillings.some((filling) => shares.add(shareOf(cage, filling)).size > MAX_SHARES))
        return undefined;
      if (shares.size === 1) known = combine(known, [...shares][0]!);
      else if (uncertain.push({ cage, shares: [...shares] }) > MAX_UNCERTAIN) return undefined;
    }

    for (const { cage, shares } of uncertain) {
      const rests = uncertain
        .filter((other) => other.cage !== cage)
        .reduce(
          (sofar, other) =>
            sofar.flatMap((rest) => other.shares.map((share) => combine(rest, share))),
          [known],
        );
      const possible = shares.filter((share) =>
        rests.some((rest) => combine(rest, share) === whole),
      );
      const fillings = notes
        .fillingsOf(cage)!
        .filter((filling) => possible.includes(shareOf(cage, filling)));
      const eliminated = unusedBy(notes, cage, fillings);
      if (eliminated.length === 0) continue;
      const sentence = (): string => {
        const inside = cage.cells.filter((cell) => band.includes(cell));
        const left = listed(possible.sort((a, b) => Number(a - b)).map(String), 'or');
        const others = uncertain.length === 1 ? `make ${known}, which leaves` : 'can only leave';
        return `${bandName(notes, first, count)} ${verb[Number(count > 1)]} ${whole}. The other cages there ${others} ${left} for ${cellNames(notes, inside)}. ${conclusion(notes, eliminated)}`;
      };
      return { eliminated, sentence };
    }
    return undefined;
  };
}

function bandName(notes: Notes, first: number, count: number): string {
  const name = capitalised(lineName(notes, first));
  return count === 1
    ? name
    : `${name.replace(' ', 's ')} to ${(first % notes.puzzle.size) + count}`;
}
