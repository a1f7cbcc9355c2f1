import { freshCheckout, run, temporaryFolder } from '@p/scripts/checkout';
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { geometricMean } from 'simple-statistics';
import { inTurn, printRow, rounded, runSections, timeOnce } from '../measure.ts';
import type { Case } from './data.ts';
import { DAYS } from './days.ts';
import { GROWTH } from './growth.ts';
import { PROPORTION } from './proportion.ts';
import { USES } from './uses.ts';

/** Roughly how many items a case handles: as on an early day, and as on a hard one. */
const SIZES = [10_000, 200_000];
const ROUNDS = Number(process.env.ROUNDS ?? 5);

// Built as a player's kit is, and run by plain Node. tsx would slow the closures down.
const ONCE = join(temporaryFolder(), 'once.mjs');
await build({
  input: join(import.meta.dirname, 'once.ts'),
  platform: 'node',
  resolve: { conditionNames: ['@p/source'] },
  output: { file: ONCE, topLevelVar: false },
});

await runSections({
  uses: () => compare(USES),
  days: () => compare(DAYS),
  proportion,
  growth,
  importing,
});

function runOnce(...words: (string | number)[]): { hash: string; ms: number; peakBytes: number } {
  return JSON.parse(run(import.meta.dirname, ['node', ONCE, ...words.map(String)]).stdout) as never;
}

/** Prints how many times as fast the kit is, for each size. */
function compare(group: Record<string, Case>): void {
  const names = Object.keys(group).filter((name) => new RegExp(process.env.ONLY ?? '').test(name));
  const rows = names.map((name) => {
    const hashes = SIZES.map(() => new Set<string>());
    const times = SIZES.map((size, at) => {
      const timer = (side: number) => (): number => {
        const { hash, ms } = runOnce(name, size, side);
        assert.equal(
          hashes[at]!.add(hash).size,
          1,
          `${name} gives another result than the plain code`,
        );
        return ms;
      };
      return inTurn(ROUNDS, timer(0), timer(1));
    });
    printRow(
      name,
      ...times.map(([ours, theirs]) => `${(theirs / ours).toFixed(2)}× (${rounded(ours)} ms)`),
    );
    return times.map(([ours, theirs]) => theirs / ours);
  });
  printRow(
    'geometric mean',
    ...SIZES.map((_, at) => `${geometricMean(rows.map((row) => row[at]!)).toFixed(2)}×`),
  );
}

function proportion(): void {
  for (const name of Object.keys(PROPORTION)) {
    const timer = (side: number) => () => runOnce(name, 0, side).ms;
    const [ours, theirs] = inTurn(ROUNDS, timer(0), timer(1));
    const [withIt, without] = [runOnce(name, 0, 0), runOnce(name, 0, 1)];
    assert.equal(withIt.hash, without.hash, `${name} gives two results`);
    printRow(
      name,
      `${(ours / theirs).toFixed(2)}× the time (${rounded(ours)} ms)`,
      `${(withIt.peakBytes / without.peakBytes).toFixed(2)}× the memory (${rounded(withIt.peakBytes / 1e6)} MB)`,
    );
  }
}

function growth(): void {
  for (const name of Object.keys(GROWTH)) {
    const timer = (size: number) => () => runOnce(name, size).ms;
    const [large, small] = inTurn(3, timer(800_000), timer(200_000));
    const peak = `${rounded(runOnce(name, 200_000).peakBytes / 1e6)} MB`;
    printRow(name, `${rounded(small)} ms`, peak, `${rounded(large / small)}× the time`);
  }
}

function importing(): void {
  const checkout = freshCheckout();
  const timer = (library: string): (() => number) => {
    run(checkout, ['pnpm', 'new', `with-${library}`]);
    const source = `import * as all from '@p/${library}'; export const part1 = () => Object.keys(all).length;`;
    writeFileSync(join(checkout, `packages/with-${library}/src/index.ts`), source);
    writeFileSync(join(checkout, `inputs/with-${library}/example.txt`), '1');
    return () => timeOnce(() => run(checkout, ['pnpm', 'day', `with-${library}`, '--part', '1']));
  };
  const [kit, io] = inTurn(31, timer('kit'), timer('io'));
  printRow(
    '`pnpm day`, importing all of the kit and not only @p/io',
    `${(kit - io).toFixed(1)} ms more`,
  );
}
