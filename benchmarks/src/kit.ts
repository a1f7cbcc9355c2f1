import { freshCheckout, run, temporaryFolder } from '@p/scripts/checkout';
import { buildSync } from 'esbuild';
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inTurn, printComparison, printRow, rounded, runSections, timeOnce } from './measure.ts';

// Bundled as `pnpm day` bundles a solver. tsx would slow the closures down.
const CASES = join(temporaryFolder(), 'cases.cjs');
buildSync({
  entryPoints: [join(import.meta.dirname, 'kit-cases.ts')],
  outfile: CASES,
  bundle: true,
  platform: 'node',
  conditions: ['@p/source'],
  banner: { js: "'use strict';" },
});

await runSections({ speed, families, importing });

function runCase(...words: (string | number)[]): { result: unknown; ms: number } {
  const { stdout } = run(import.meta.dirname, ['node', CASES, ...words.map(String)]);
  return JSON.parse(stdout) as { result: unknown; ms: number };
}

function speed(): void {
  const compare = (work: string, name: string, keys = 0): void => {
    assert.equal(runCase(name, 'kit', keys).result, runCase(name, 'hand', keys).result);
    const timer = (side: string) => () => runCase(name, side, keys).ms;
    printComparison(work, 'string keys', inTurn(7, timer('kit'), timer('hand')));
  };
  compare('`dijkstra`, 141 x 141', 'dijkstra');
  for (const exponent of [4, 6]) {
    compare(`\`ValueMap\`, 10^${exponent} keys`, 'map', 10 ** exponent);
    compare(`\`memo\`, 10^${exponent} keys`, 'memo', 10 ** exponent);
  }
}

function families(): void {
  const names = [
    'a dense grid',
    'multiples of 2^32',
    'bigints, multiples of 2^64',
    'fractions',
    'long strings',
  ];
  for (const name of names) {
    const timer = (keys: number) => () => runCase('family', name, keys).ms;
    const [large, small] = inTurn(3, timer(800_000), timer(200_000));
    printRow(`four times the keys, ${name}`, `${rounded(large / small)}× the time`);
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
  const [kit, io] = inTurn(61, timer('kit'), timer('io'));
  printRow(
    '`pnpm day`, importing all of the kit and not only @p/io',
    `${(kit - io).toFixed(1)} ms more`,
  );
}
