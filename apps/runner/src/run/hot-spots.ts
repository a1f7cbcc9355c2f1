// Where a profile's time has gone, in the player's terms. A library is a black box: all its time counts
// for the function by which it was entered, and for the player's line that called it.
import type { Profiler } from 'node:inspector';
import { UNKNOWN_LINE } from '../sandbox/protocol.ts';
import type { Profile } from '../sandbox/worker/profiling.ts';
import { sum } from '../total.ts';

export interface HotFunction {
  name: string;
  /** Only the player's functions have a place. A library's have its name, and V8's have neither. */
  place?: { url: string; line: number };
  library?: string;
  /** In samples: its own, and with all that it has called. */
  self: number;
  total: number;
}

export interface HotLine {
  url: string;
  line: number;
  samples: number;
  /** The libraries that some of those samples were taken in. */
  libraries: Set<string>;
}

/** The hottest come first. */
export interface HotSpots {
  samples: number;
  functions: HotFunction[];
  lines: HotLine[];
}

/** A node of the call tree, and what is above it. */
interface Visit {
  node: Profiler.ProfileNode;
  /** The functions on the way to it, each once. The last is its caller. */
  callers: HotFunction[];
  /** The nearest of them that is the player's. */
  ownCaller?: HotFunction;
}

/** What the profiler itself takes. The first is the interrupt of ../sandbox/interrupts.ts. */
const OVERHEAD = /^(noteCaller|\(idle\)|\(program\)|dispatch)$/;

export function hotSpotsIn(profile: Profile): HotSpots {
  const tally = new Tally(profile);
  const { nodes } = profile.cpuProfile;
  const nodesById = new Map(nodes.map((node) => [node.id, node]));
  const visits: Visit[] = [{ node: nodes[0]!, callers: [] }];
  // An array also visits what is added to it during the loop.
  for (const visit of visits) {
    const { node } = visit;
    const isOwn = profile.ownUrls.includes(node.callFrame.url);
    if (!isOwn && OVERHEAD.test(node.callFrame.functionName)) continue;
    const charged = tally.functionFor(visit, isOwn);
    const others = visit.callers.filter((caller) => caller !== charged);
    const callers = charged ? [...others, charged] : others;
    const ownCaller = isOwn ? charged : visit.ownCaller;
    if (charged) tally.add({ node, callers, ownCaller }, isOwn);
    for (const id of node.children ?? [])
      visits.push({ node: nodesById.get(id)!, callers, ownCaller });
  }
  return tally.hotSpots();
}

class Tally {
  readonly #profile: Profile;
  readonly #functions = new Map<string, HotFunction>();
  readonly #lines = new Map<string, HotLine>();
  #samples = 0;

  constructor(profile: Profile) {
    this.#profile = profile;
  }

  /** The function that a node's own time counts for. The runner's code counts for none. */
  functionFor({ node, callers, ownCaller }: Visit, isOwn: boolean): HotFunction | undefined {
    const { url, functionName, lineNumber, columnNumber } = node.callFrame;
    const name = functionName || '(anonymous)';
    if (isOwn) {
      const place = { url, line: lineNumber + 1 };
      return this.#function(`${url}:${lineNumber}:${columnNumber}`, { name, place });
    }
    if (name === '(garbage collector)') return this.#function(name, { name });
    const caller = callers.at(-1);
    const library = this.#profile.libraries[url];
    if (caller?.library || !library) return caller;
    // Node also works for the runner, as when it reads the clock.
    if (library === 'node' && !ownCaller) return undefined;
    return this.#function(`${library} ${name}`, { name, library });
  }

  add({ node, callers, ownCaller }: Visit, isOwn: boolean): void {
    const { hitCount = 0, positionTicks = [], callFrame } = node;
    const charged = callers.at(-1)!;
    this.#samples += hitCount;
    charged.self += hitCount;
    for (const caller of callers) caller.total += hitCount;
    if (hitCount === 0 || !ownCaller) return;

    const placed = isOwn ? positionTicks.filter(({ line }) => line !== UNKNOWN_LINE) : [];
    for (const { line, ticks } of placed) this.#line(callFrame.url, line).samples += ticks;
    const elsewhere = hitCount - sum(placed.map(({ ticks }) => ticks));
    if (elsewhere <= 0) return;
    const { url, line: functionLine } = ownCaller.place!;
    for (const [line, share] of this.#callingLines(url, functionLine, charged.library)) {
      const hot = this.#line(url, line);
      hot.samples += elsewhere * share;
      if (charged.library) hot.libraries.add(charged.library);
    }
  }

  hotSpots(): HotSpots {
    return {
      samples: this.#samples,
      functions: [...this.#functions.values()].sort((a, b) => b.self - a.self),
      lines: [...this.#lines.values()].sort((a, b) => b.samples - a.samples),
    };
  }

  /** The lines from which a function was seen calling out, each with its share. If there are none, its first line. */
  #callingLines(
    url: string,
    functionLine: number,
    library: string | undefined,
  ): Map<number, number> {
    const sites = this.#profile.callSites.filter(
      (site) =>
        site.url === url &&
        site.functionLine === functionLine &&
        (library === undefined || site.library === library),
    );
    if (sites.length === 0) return new Map([[functionLine, 1]]);
    const shares = new Map<number, number>();
    for (const { line } of sites) shares.set(line, (shares.get(line) ?? 0) + 1 / sites.length);
    return shares;
  }

  #function(key: string, identity: Omit<HotFunction, 'self' | 'total'>): HotFunction {
    if (!this.#functions.has(key)) this.#functions.set(key, { ...identity, self: 0, total: 0 });
    return this.#functions.get(key)!;
  }

  #line(url: string, line: number): HotLine {
    const key = `${url}:${line}`;
    if (!this.#lines.has(key))
      this.#lines.set(key, { url, line, samples: 0, libraries: new Set() });
    return this.#lines.get(key)!;
  }
}
