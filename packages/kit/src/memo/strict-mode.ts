// Outside strict mode, JavaScript ignores a change to a frozen object, and the program goes on with
// a wrong value. Modules and classes are always strict, so this concerns only CommonJS files.
import { callerOf } from '@p/io/for-kit';

/** Throws unless the code that has called this function, which is running, is in strict mode. */
export function checkCallerIsStrict(called: unknown): void {
  if (callerOf(called)?.getFunction() === undefined) return;
  throw new TypeError(
    "a memo's result is frozen, and this file would ignore a change to it; put 'use strict' on its first line",
  );
}
