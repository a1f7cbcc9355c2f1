import type { Part } from '@p/puzzle';
import { writeFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Context, displayPath } from '../context.ts';
import { callOf, type Job } from '../job.ts';
import { withProgress } from '../print/progress.ts';
import { heading } from '../print/results.ts';
import { formatTable } from '../print/table.ts';
import { print } from '../print/terminal.ts';
import { partsOfVariant, selectedParts } from '../results.ts';

const LISTED_FUNCTIONS = 10;

export async function profile(
  context: Context,
  job: Job,
  flags: { part?: Part; variant?: string },
): Promise<number> {
  const { puzzle, input } = job;
  print(heading(puzzle.package, input.name));
  for (const part of partsOfVariant(job, selectedParts(flags), flags.variant)) {
    const work = puzzle.run('profile', callOf(job, part, flags.variant));
    const { cpuProfile, calls } = await withProgress(`part ${part}`, work);
    if (calls === 0) {
      print(`\npart ${part}: not solved yet`);
      continue;
    }
    const file = join(context.cwd, `${puzzle.package.name}-part${part}.cpuprofile`);
    writeFileSync(file, JSON.stringify(cpuProfile));
    print(
      `\npart ${part}: ${calls} call${calls === 1 ? '' : 's'}, written to ${displayPath(context, file)}`,
    );
    print(formatTable([['self', 'function', 'source'], ...hottest(context, cpuProfile)], 'rll'));
  }
  return 0;
}

/** The functions with the most samples of their own, wherever they were called from. */
function hottest(context: Context, { nodes }: Profiler.Profile): string[][] {
  const functions = new Map<string, { name: string; source: string; hits: number }>();
  let total = 0;
  for (const { callFrame, hitCount = 0 } of nodes) {
    const { url, functionName, lineNumber } = callFrame;
    const isRunners = url.endsWith('worker.cjs') || url.startsWith('node:inspector');
    if (hitCount === 0 || isRunners || functionName === '(idle)') continue;
    const file = url.startsWith('file:') ? displayPath(context, fileURLToPath(url)) : url;
    const [name, source] = [functionName || '(anonymous)', file && `${file}:${lineNumber + 1}`];
    const hits = (functions.get(name + source)?.hits ?? 0) + hitCount;
    functions.set(name + source, { name, source, hits });
    total += hitCount;
  }
  return [...functions.values()]
    .sort((a, b) => b.hits - a.hits)
    .slice(0, LISTED_FUNCTIONS)
    .map(({ name, source, hits }) => [`${((100 * hits) / total).toFixed(1)}%`, name, source]);
}
