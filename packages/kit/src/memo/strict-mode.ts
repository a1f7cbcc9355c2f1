// Outside strict mode, JavaScript ignores a change to a frozen object, and the program goes on with
// a wrong value. Modules and classes are always strict, so this concerns only CommonJS files.

interface StackFrame {
  /** V8 withholds the function of a frame in strict mode. */
  getFunction(): unknown;
}

interface StackTraces {
  stackTraceLimit: number;
  prepareStackTrace: ((error: unknown, frames: StackFrame[]) => unknown) | undefined;
  captureStackTrace(holder: object, below: unknown): void;
}

/** Throws unless the code that has called this function, which is running, is in strict mode. */
export function checkCallerIsStrict(called: unknown): void {
  if (callerOf(called)?.getFunction() === undefined) return;
  throw new TypeError(
    "a memo's result is frozen, and this file would ignore a change to it; put 'use strict' on its first line",
  );
}

function callerOf(called: unknown): StackFrame | undefined {
  const traces = Error as unknown as StackTraces;
  const { stackTraceLimit, prepareStackTrace } = traces;
  const holder = { stack: [] as StackFrame[] };
  traces.stackTraceLimit = 1;
  traces.prepareStackTrace = (_, frames) => frames;
  try {
    traces.captureStackTrace(holder, called);
    return holder.stack[0];
  } finally {
    traces.stackTraceLimit = stackTraceLimit;
    traces.prepareStackTrace = prepareStackTrace;
  }
}
