import type { Profiler, Runtime } from 'node:inspector';
import { Session } from 'node:inspector/promises';
import { findSourceMap, type SourceMapping } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { memoised } from '../../lazy.ts';
import { ON_INTERRUPT, UNKNOWN_LINE } from '../protocol.ts';
import { origins } from './loader/index.ts';
import type { Timed } from './prepare.ts';

/** The player's line that a library was seen working for. Lines count from 1. */
export interface CallSite {
  url: string;
  /** Where the calling function begins. */
  functionLine: number;
  line: number;
  library: string;
}

interface LibraryCall {
  caller: NodeJS.CallSite;
  library: string;
}

export interface Profile {
  /** Its call frames and lines point into the TypeScript sources. */
  cpuProfile: Profiler.Profile;
  /** The player's own files. */
  ownUrls: string[];
  /** For the other files, the name of their library. The runner's have none. */
  libraries: Record<string, string>;
  callSites: CallSite[];
  /** 0 if the part is not solved yet. */
  calls: number;
}

/** A quick solver is called again and again until there are enough samples to mean something. */
const MIN_MS = 1000;
const INTERVAL_MICROSECONDS = 200;
const STACK_DEPTH = 30;
const DEEPEST_INDENT = 200;
const OWN = 'the player';

type SourcePlace = Pick<Runtime.CallFrame, 'lineNumber' | 'columnNumber'>;

/** A library's name, `OWN` for the player's code, and undefined for the runner's and V8's. */
const originOf = memoised((url): string | undefined => {
  if (url.startsWith('node:')) return url.startsWith('node:inspector') ? undefined : 'node';
  if (!url.startsWith('file:') || fileURLToPath(url) === __filename) return undefined;
  return origins().libraryOf(fileURLToPath(url)) ?? OWN;
});

export async function profile(callSolver: () => Promise<Timed>): Promise<Profile> {
  // An inlined function's time goes to its caller. Small helpers stay inlined, as calling them
  // would distort the picture, and the rest keep their own names.
  setFlagsFromString('--max-inlined-bytecode-size=100');
  const callers = noteCallers();
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: INTERVAL_MICROSECONDS });
  await session.post('Profiler.start');
  let calls = 0;
  const end = performance.now() + MIN_MS;
  while (performance.now() < end) {
    const { answer } = await callSolver();
    if (answer === undefined) break;
    calls++;
  }
  const { profile: cpuProfile } = await session.post('Profiler.stop');
  session.disconnect();

  cpuProfile.nodes.forEach(pointIntoSource);
  const urls = [...new Set(cpuProfile.nodes.map(({ callFrame }) => callFrame.url))];
  const others = urls.filter((url) => ![OWN, undefined].includes(originOf(url)));
  return {
    cpuProfile,
    ownUrls: urls.filter((url) => originOf(url) === OWN),
    libraries: Object.fromEntries(others.map((url) => [url, originOf(url)!])),
    callSites: callers.map(callSiteOf),
    calls,
  };
}

/** The list grows at each interrupt that finds a library at work. See ../interrupts.ts. */
function noteCallers(): LibraryCall[] {
  const callers: LibraryCall[] = [];
  function noteCaller(): void {
    const frames = currentStack().filter((frame) => originOf(urlOf(frame)) !== undefined);
    const depth = frames.findIndex((frame) => originOf(urlOf(frame)) === OWN);
    // The innermost frame comes first. So a library is at work only if a frame comes before the player's.
    if (depth < 1) return;
    const library = originOf(urlOf(frames[depth - 1]!))!;
    callers.push({ caller: frames[depth]!, library });
  }
  Object.defineProperty(globalThis, ON_INTERRUPT, { value: noteCaller });
  return callers;
}

function currentStack(): NodeJS.CallSite[] {
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.prepareStackTrace = (_, frames) => frames;
  Error.stackTraceLimit = STACK_DEPTH;
  // `stack` is whatever prepareStackTrace returns, though its type says that it is a string.
  const stack: unknown = new Error().stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return stack as NodeJS.CallSite[];
}

/** A stack names a CommonJS file by its path. */
function urlOf(frame: NodeJS.CallSite): string {
  const name = frame.getFileName() ?? '';
  return name === '' || /^(file|node|data):/.test(name) ? name : pathToFileURL(name).href;
}

function callSiteOf({ caller: frame, library }: LibraryCall): CallSite {
  const url = urlOf(frame);
  const lineAt = (line: number | null, column: number | null): number =>
    (inSource(url, line! - 1, column! - 1)?.lineNumber ?? 0) + 1;
  return {
    url,
    library,
    functionLine: lineAt(frame.getEnclosingLineNumber(), frame.getEnclosingColumnNumber()),
    line: lineAt(frame.getLineNumber(), frame.getColumnNumber()),
  };
}

function pointIntoSource({ callFrame, positionTicks = [] }: Profiler.ProfileNode): void {
  const { url, lineNumber, columnNumber } = callFrame;
  if (!url.startsWith('file:')) return;
  Object.assign(callFrame, inSource(url, lineNumber, columnNumber));
  for (const ticks of positionTicks) {
    // Code that was inlined from a library keeps that library's line numbers.
    const place = ticks.line > lineNumber ? inSource(url, ticks.line - 1, 0) : undefined;
    ticks.line = place ? place.lineNumber + 1 : UNKNOWN_LINE;
  }
}

/** Where the code at or after a place has come from, if from anywhere. Both count from 0. */
function inSource(url: string, lineNumber: number, columnNumber: number): SourcePlace | undefined {
  const map = findSourceMap(url);
  if (!map) return { lineNumber, columnNumber };
  for (let column = columnNumber; column < columnNumber + DEEPEST_INDENT; column++) {
    const entry = map.findEntry(lineNumber, column) as SourceMapping;
    if (entry.generatedLine !== lineNumber) continue;
    return { lineNumber: entry.originalLine, columnNumber: entry.originalColumn };
  }
  return undefined;
}
