import { escapeControls } from '@p/io';
import type { Comparison } from '../bench/against.ts';
import type { FailureDetails } from '../failure.ts';
import type { Subject } from '../run/solve.ts';
import { withoutControls } from '../text.ts';
import { sharedMsOf } from '../total.ts';
import { errorColours, print, printNote } from './terminal.ts';

type Failed = Omit<Subject, 'input'> & { input?: string; variant?: string };

/** The errors of a solution that was written for aocrunner, Bun or Deno, or as a script. */
const NEEDS_ADOPTING =
  /^Could not resolve "aocrunner"|^ReferenceError: (Bun|Deno) is not defined|must export a function part1/;
const TRY_ADOPT =
  'To run a solution as it was written for another home, use pnpm adopt <its folder>.';

/** V8's errors for a change to a frozen array or object. They do not say who has frozen it. */
const CHANGES_FROZEN =
  /^TypeError: Cannot (assign to read only property .* of object|add property .*not extensible|delete property .* of |(re)?define property|remove|modify frozen)/;
const COPY_FIRST =
  'That value is frozen, as is everything that came from a memo. Change a copy: [...list], list.toSorted() or { ...object }.';

/** One line, but for a stack trace: `file:line:column: message`. */
export function failureText({ file, place, message }: FailureDetails): string {
  const where = [file, place?.line, place?.column].filter((piece) => piece !== undefined).join(':');
  // Any message may quote the input, and a solver's own has not been escaped.
  const safe = withoutControls(message) + adviceFor(message);
  return where ? `${escapeControls(where)}: ${safe}` : safe;
}

function adviceFor(message: string): string {
  if (NEEDS_ADOPTING.test(message)) return `\n${TRY_ADOPT}`;
  return CHANGES_FROZEN.test(message) ? `\n${COPY_FIRST}` : '';
}

export function printFailure(failure: FailureDetails): void {
  const { file, place } = failure;
  const { red, dim } = errorColours;
  printNote(file ? red(failureText(failure)) : `${red('error:')} ${failureText(failure)}`);
  if (!place) return;
  const gutter = (label: string): string => dim(`  ${label.padStart(String(place.line).length)} |`);
  printNote(`${gutter(String(place.line))} ${place.excerpt}`);
  printNote(`${gutter('')} ${' '.repeat(place.caret)}${red('^')}`);
}

/**
 * Prints each record's failure, but the same one only once: both parts often fail in the same way. With
 * `named`, a failure that names no file gets a line that says which puzzle and part it is from.
 */
export function createFailurePrinter({ named }: { named: boolean }): (record: Failed) => void {
  const seen = new Set<string>();
  return ({ puzzle, part, input, variant = 'default', failure }) => {
    if (!failure) return;
    const key = `${puzzle} ${input} ${variant} ${failureText(failure)}`;
    if (seen.has(key)) return;
    seen.add(key);
    const which = variant === 'default' ? '' : `, variant ${variant}`;
    if (named && !failure.file) printNote(`${puzzle} part ${part}${which}:`);
    printFailure(failure);
  };
}

/** Prints records as JSON, with each failure as the text `error`, and shared work as its sum. */
export function printRecords(records: object[]): void {
  print(JSON.stringify(records, (_key, value: unknown) => asJson(value), 2));
}

function asJson(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('puzzle' in value)) return value;
  const { failure, shared, baseShared, coldShared, baseColdShared, ...rest } =
    value as Partial<Comparison>;
  return {
    ...rest,
    sharedMs: sharedMsOf({ shared }),
    baseSharedMs: sharedMsOf({ shared: baseShared }),
    coldSharedMs: sharedMsOf({ shared: coldShared }),
    baseColdSharedMs: sharedMsOf({ shared: baseColdShared }),
    error: failure && failureText(failure),
  };
}
