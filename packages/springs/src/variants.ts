// The classic methods, written to be read. They share the parser, and nothing else, with count.ts.
import { type Implementation, resolveOptions } from '@p/puzzle';
import { options } from './options.ts';
import { forEachRow } from './parse.ts';

type Counter = (springs: string, sizes: number[]) => bigint;

export const variants = {
  regex: { part1: (input) => total(input, 1, countByRegex) },
  scan: { part1: (input) => total(input, 1, countByScanning) },
  memo: {
    part1: (input) => total(input, 1, countByMemo),
    part2: (input, given) => total(input, resolveOptions(options, given).unfold, countByMemo),
  },
} satisfies Record<string, Implementation>;

/** Tests every replacement against a pattern: 2,1 is `^\.*#{2}\.+#{1}\.*$`. Time 2^unknowns. */
function countByRegex(springs: string, sizes: number[]): bigint {
  const pattern = new RegExp(`^\\.*${sizes.map((size) => `#{${size}}`).join('\\.+')}\\.*$`);
  return countReplacements(springs, (candidate) => pattern.test(candidate));
}

/** Tests every replacement by measuring its runs one character at a time. Time 2^unknowns. */
function countByScanning(springs: string, sizes: number[]): bigint {
  return countReplacements(springs, (candidate) => {
    let group = 0;
    let run = 0;
    for (const spring of `${candidate}.`) {
      if (spring === '#') run++;
      else if (run > 0) {
        if (run !== sizes[group++]) return false;
        run = 0;
      }
    }
    return group === sizes.length;
  });
}

function countReplacements(springs: string, matches: (candidate: string) => boolean): bigint {
  if (!springs.includes('?')) return matches(springs) ? 1n : 0n;
  return (
    countReplacements(springs.replace('?', '.'), matches) +
    countReplacements(springs.replace('?', '#'), matches)
  );
}

/** Recurses on the first character, and remembers the count for what is left. */
function countByMemo(springs: string, sizes: number[]): bigint {
  const known = new Map<string, bigint>();

  function count(rest: string, group: number): bigint {
    const size = sizes[group];
    if (size === undefined) return rest.includes('#') ? 0n : 1n;
    if (rest.length < size) return 0n;
    const key = `${rest.length} ${group}`;
    let ways = known.get(key);
    if (ways === undefined) {
      ways = rest.startsWith('#') ? 0n : count(rest.slice(1), group);
      const fits = !rest.slice(0, size).includes('.') && rest[size] !== '#';
      if (fits) ways += count(rest.slice(size + 1), group + 1);
      known.set(key, ways);
    }
    return ways;
  }

  return count(springs, 0);
}

function total(input: string, copies: number, count: Counter): bigint {
  const repeated = <T>(item: T): T[] => new Array<T>(copies).fill(item);
  let sum = 0n;
  forEachRow(input, copies, ({ offset, length, sizes, groups }) => {
    const springs = repeated(input.slice(offset, offset + length)).join('?');
    sum += count(springs, repeated([...sizes.subarray(0, groups)]).flat());
  });
  return sum;
}
