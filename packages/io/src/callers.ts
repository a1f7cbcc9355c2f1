// Asks V8 who has called a function. That takes microseconds, so it is only for what the arguments
// of a call cannot show.

interface StackFrame {
  /** V8 withholds the function of a frame in strict mode. */
  getFunction(): unknown;
  getFunctionName(): string | null;
  getLineNumber(): number | null;
}

interface StackTraces {
  stackTraceLimit: number;
  prepareStackTrace: ((error: unknown, frames: StackFrame[]) => unknown) | undefined;
  captureStackTrace(holder: object, below: unknown): void;
}

/** The caller of a function that is running. At depth 2, that is the caller's caller. */
export function callerOf(called: unknown, depth = 1): StackFrame | undefined {
  const traces = Error as unknown as StackTraces;
  const { stackTraceLimit, prepareStackTrace } = traces;
  const holder = {} as { stack: StackFrame[] };
  traces.stackTraceLimit = depth;
  traces.prepareStackTrace = (_, frames) => frames;
  try {
    traces.captureStackTrace(holder, called);
    return holder.stack[depth - 1];
  } finally {
    traces.stackTraceLimit = stackTraceLimit;
    traces.prepareStackTrace = prepareStackTrace;
  }
}

/** Such as an array's `map`, or `Array.from`. They have no lines. `call` and `apply` leave no frame. */
export function isBuiltIn(frame: StackFrame | undefined): boolean {
  return frame?.getLineNumber() === null;
}
