import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { toFailure } from '../failure.ts';
import { lineOf } from '../sandbox/excerpt.ts';
import type { Request } from '../sandbox/protocol.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { type Context, displayPath } from '../workspace/context.ts';
import { type HotSpots, hotSpotsIn } from './hot-spots.ts';
import { repeatingTimeout, type Subject, subjectOf } from './solve.ts';

export interface PartProfile extends Subject {
  /** 0 if the part is not solved yet, or has failed. */
  calls: number;
  /** The .cpuprofile. */
  file: string | null;
  /** `percent` is a function's own time. `source` is a file and a line, or a library. */
  hottest: { percent: number; totalPercent: number; name: string; source: string }[];
  /** The player's own. `percent` includes the time of the `libraries` that a line has called. */
  lines: { percent: number; source: string; text: string; libraries: string[] }[];
}

const MOST_ROWS = 10;

export async function profile(sandbox: Sandbox, request: Request): Promise<PartProfile> {
  const { context } = sandbox;
  const empty = { ...subjectOf(request), calls: 0, file: null, hottest: [], lines: [] };
  try {
    const taken = await sandbox.withSession(request.puzzle, (session) =>
      session.call('profile', request, repeatingTimeout(request)),
    );
    if (taken.calls === 0) return empty;
    const file = join(context.cwd, `${empty.puzzle}-part${empty.part}.cpuprofile`);
    writeFileSync(file, JSON.stringify(taken.cpuProfile));
    const rows = rowsOf(context, hotSpotsIn(taken));
    return { ...empty, calls: taken.calls, file: displayPath(context, file), ...rows };
  } catch (error) {
    return { ...empty, failure: toFailure(error) };
  }
}

function rowsOf(context: Context, spots: HotSpots): Pick<PartProfile, 'hottest' | 'lines'> {
  const percentOf = (samples: number): number => (100 * samples) / spots.samples || 0;
  const sourceAt = ({ url, line }: { url: string; line: number }): string =>
    `${displayPath(context, fileURLToPath(url))}:${line}`;
  return {
    hottest: spots.functions.slice(0, MOST_ROWS).map(({ name, place, library, self, total }) => ({
      percent: percentOf(self),
      totalPercent: percentOf(total),
      name,
      source: place ? sourceAt(place) : (library ?? ''),
    })),
    lines: spots.lines.slice(0, MOST_ROWS).map((hot) => ({
      percent: percentOf(hot.samples),
      source: sourceAt(hot),
      text: lineOf(readFileSync(new URL(hot.url), 'utf8'), hot.line).trim(),
      libraries: [...hot.libraries],
    })),
  };
}
