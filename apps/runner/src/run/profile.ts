import { writeFileSync } from 'node:fs';
import type { Profiler } from 'node:inspector';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { toFailure } from '../failure.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { type Context, displayPath } from '../workspace/context.ts';
import { repeatingTimeout, type Subject, subjectOf } from './solve.ts';

export interface PartProfile extends Subject {
  /** 0 if the part is not solved yet, or has failed. */
  calls: number;
  /** The .cpuprofile. */
  file: string | null;
  hottest: { percent: number; name: string; source: string }[];
}

const LISTED_FUNCTIONS = 10;

export async function profile(sandbox: Sandbox, request: Request): Promise<PartProfile> {
  const { context } = sandbox;
  const empty = { ...subjectOf(request), calls: 0, file: null, hottest: [] };
  try {
    const { cpuProfile, calls } = await sandbox.withSession(request.puzzle, (session) =>
      session.call('profile', request, repeatingTimeout(request)),
    );
    if (calls === 0) return empty;
    const file = join(context.cwd, `${empty.puzzle}-part${empty.part}.cpuprofile`);
    writeFileSync(file, JSON.stringify(cpuProfile));
    const hottest = hottestIn(context, cpuProfile);
    return { ...empty, calls, file: displayPath(context, file), hottest };
  } catch (error) {
    return { ...empty, failure: toFailure(error) };
  }
}

/** The functions with the most samples of their own, wherever they were called from. */
function hottestIn(context: Context, { nodes }: Profiler.Profile): PartProfile['hottest'] {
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
    .map(({ name, source, hits }) => ({ percent: (100 * hits) / total, name, source }));
}
