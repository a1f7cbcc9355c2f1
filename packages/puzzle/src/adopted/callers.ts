// Which call in a program has printed something. A call is known by its own text, as in `log(sum)`,
// since the number of its line would pass to another call once the file is edited. The second of three
// calls that read alike is `log(sum) 2/3`.
import { readFileSync } from 'node:fs';
import { findSourceMap, type SourceMapping } from 'node:module';
import { fileURLToPath } from 'node:url';

/** Every copy of a collection is the src/ of a library. */
export const COPY = /^.*?[\\/]packages[\\/][^\\/]+[\\/]src(?=[\\/])/;

/** It ends before any text, number or list, which could be a pasted input. */
const CALL = /(?<![\w$])(?=([\w$]+\((?:[a-z_$][\w$]*|[(). ,+*])*))/gi;
/** Node's console takes up the first few. */
const STACK_DEPTH = 12;

const callsByPosition = new Map<string, string | undefined>();

/** The innermost call under `root`, and its caller, since a program may print everything through one helper. */
export function currentCaller(root: string): string {
  const calls = currentFrames().flatMap((frame) => {
    const position = [frame.getFileName(), frame.getLineNumber(), frame.getColumnNumber()].join();
    if (!callsByPosition.has(position)) callsByPosition.set(position, callAt(frame, root));
    return callsByPosition.get(position) ?? [];
  });
  return calls.slice(0, 2).join(' in ');
}

function currentFrames(): NodeJS.CallSite[] {
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const { prepareStackTrace, stackTraceLimit } = Error;
  Error.prepareStackTrace = (_, frames) => frames;
  Error.stackTraceLimit = STACK_DEPTH;
  const frames = new Error().stack as unknown as NodeJS.CallSite[];
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return frames;
}

function callAt(frame: NodeJS.CallSite, root: string): string | undefined {
  const name = frame.getFileName() ?? '';
  const file = name.startsWith('file:') ? fileURLToPath(name) : name;
  if (COPY.exec(file)?.[0] !== root) return undefined;
  const [row, column] = [frame.getLineNumber()! - 1, frame.getColumnNumber()! - 1];
  const entry = findSourceMap(name)?.findEntry(row, column) as SourceMapping | undefined;
  const source = readFileSync(file, 'utf8');
  const above = source.split('\n').slice(0, entry?.originalLine ?? row);
  const offset = [...above, ''].join('\n').length + (entry?.originalColumn ?? column);
  const calls = [...source.matchAll(CALL)];
  const own = calls.find(({ index }) => index >= offset);
  if (!own) return undefined;
  const text = own[1]!.trim();
  const alike = calls.filter((call) => call[1]!.trim() === text);
  return alike.length === 1 ? text : `${text} ${alike.indexOf(own) + 1}/${alike.length}`;
}
