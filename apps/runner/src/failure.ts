import { quote } from '@p/io';
import { closest, distance } from 'fastest-levenshtein';
import { sep } from 'node:path';

/** An error lists the known names only if there are no more than this. */
export const MOST_NAMES = 12;

/** Plain data, so that it can cross from a solver's process. */
export interface FailureDetails {
  /**
   * `refused` is a valid request that was turned down. `crash` is a solver that threw, exited or ran
   * out of memory.
   */
  kind: 'usage' | 'input' | 'build' | 'crash' | 'timeout' | 'refused';
  message: string;
  file?: string;
  place?: { line: number; column: number; excerpt: string; caret: number };
}

/** Something that went wrong in a way that the user can act on. */
export class Failure extends Error {
  readonly details: FailureDetails;

  constructor(details: FailureDetails) {
    super(details.message);
    this.details = details;
  }
}

export function usageFailure(message: string): Failure {
  return new Failure({ kind: 'usage', message });
}

export function refusal(message: string): Failure {
  return new Failure({ kind: 'refused', message });
}

export function didYouMean(what: string, name: string, known: string[]): Failure {
  const list = known.length <= MOST_NAMES ? ` Known: ${known.join(', ') || 'none'}.` : '';
  return usageFailure(`there is no ${what} ${quote(name)}.${suggestionFor(name, known)}${list}`);
}

/** A question that offers the known name that is close to this one, or else nothing. */
export function suggestionFor(name: string, known: string[]): string {
  if (known.length === 0) return '';
  const nearest = closest(name.toLowerCase(), known);
  const isClose = distance(name.toLowerCase(), nearest) <= name.length / 2;
  return isClose ? ` Did you mean ${quote(nearest)}?` : '';
}

/**
 * For errors in the runner's own code. A failed system call, as on a full disk, is shown with no stack
 * trace.
 */
export function toFailure(error: unknown): FailureDetails {
  const isSystemError = error instanceof Error && 'syscall' in error;
  return isSystemError ? { kind: 'refused', message: error.message } : toTracedFailure(error);
}

/** Errors are told apart by name, as the solver has its own copy of their classes. */
export function toTracedFailure(error: unknown): FailureDetails {
  if (error instanceof Failure) return error.details;
  if (!(error instanceof Error)) return { kind: 'crash', message: `threw ${String(error)}` };
  const { name, message, stack = message } = error;
  if (name === 'OptionError') return { kind: 'usage', message };
  if (name === 'AnswerError') return { kind: 'crash', message };
  const trace = stack.split('\n').flatMap((line) => {
    if (!/^\s+at /.test(line)) return line;
    const isRunners = /node:|worker\.cjs/.test(line);
    return isRunners ? [] : line.replaceAll(sep, '/');
  });
  return { kind: 'crash', message: trace.join('\n') };
}

/** For notes that the tool keeps for itself. Losing one is better than losing the site's reply. */
export function ifPossible(keep: () => void): void {
  try {
    keep();
  } catch {
    // The next command finds the earlier note.
  }
}

/** Whether a part gave a wrong answer, or was ended by a failure. */
export function hasFailed(result: { status: string; failure?: FailureDetails }): boolean {
  return result.failure !== undefined || result.status === 'wrong';
}

/** The exit status: 2 after bad usage or bad input, 1 after any other failure, and otherwise 0. */
export function exitCodeOf(failures: (FailureDetails | undefined)[]): number {
  if (failures.some((failure) => failure?.kind === 'usage' || failure?.kind === 'input')) return 2;
  return failures.some(Boolean) ? 1 : 0;
}
