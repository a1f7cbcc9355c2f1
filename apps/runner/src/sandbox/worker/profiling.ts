import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { findSourceMap, type SourceMapping } from 'node:module';
import { setFlagsFromString } from 'node:v8';
import type { Timed } from './prepare.ts';

export interface Profile {
  /** Its call frames point into the TypeScript sources. */
  cpuProfile: Profiler.Profile;
  /** 0 if the part is not solved yet. */
  calls: number;
}

/** A quick solver is called again and again until there are enough samples to mean something. */
const MIN_MS = 1000;
const INTERVAL_MICROSECONDS = 200;

export async function profile(callSolver: () => Promise<Timed>): Promise<Profile> {
  // An inlined function's time goes to its caller. Small helpers stay inlined, as calling them
  // would distort the picture, and the rest keep their own names.
  setFlagsFromString('--max-inlined-bytecode-size=100');
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: INTERVAL_MICROSECONDS });
  await session.post('Profiler.start');
  let calls = 0;
  for (const end = performance.now() + MIN_MS; performance.now() < end; calls++) {
    if ((await callSolver()).answer === undefined) break;
  }
  const { profile: cpuProfile } = await session.post('Profiler.stop');
  session.disconnect();

  for (const { callFrame } of cpuProfile.nodes) {
    const map = callFrame.url.startsWith('file:') ? findSourceMap(callFrame.url) : undefined;
    const entry = map?.findEntry(callFrame.lineNumber, callFrame.columnNumber) as
      SourceMapping | undefined;
    if (!entry?.originalSource) continue;
    callFrame.url = entry.originalSource;
    callFrame.lineNumber = entry.originalLine;
    callFrame.columnNumber = entry.originalColumn;
  }
  return { cpuProfile, calls };
}
