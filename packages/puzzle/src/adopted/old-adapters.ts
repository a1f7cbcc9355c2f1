// The adapters of versions 0.3 and 0.4 do not say where an answer is printed. They keep it where it is
// labelled, or where there is one value for each part.
import { type PrintedValue, toldValue, valuesIn } from './output.ts';

/**
 * Those versions took no answer from such a line, so taking one now would change an answer.
 * This list is a part of their format, and never grows.
 */
const PASSED_OVER = [
  /\b(examples?|samples?|tests?|demo|todo|tbd|n\/a|not (yet )?(solved|implemented|done))\b/i,
  /^(read|reading|loaded|loading|parsed|parsing)\b/i,
  /^((part|day)\W*\w+\W+(is )?)?(done|finished|completed?|start|starting|started|running|end|ok)\W*$/i,
  /\d (lines|rows|states|iterations|nodes|candidates|bytes)\b[^:)]*$|\b(not found|no \w+ found|failed)\b[^:]*$/i,
  /\d\s?(secs?|seconds?|milliseconds?)\b(?![)\]])|^[^:([]*\{time\}|: \{time\}/i,
];

export function valuesForOldAdapter(lines: string[]): PrintedValue[] {
  return valuesIn(lines.filter((line) => !PASSED_OVER.some((pattern) => pattern.test(line))));
}

export function valueForOldAdapter(
  values: PrintedValue[],
  part: number,
  parts: number[],
): PrintedValue | undefined {
  const isOneForEach = values.length === parts.length && values.every(({ label }) => !label);
  return isOneForEach ? values[parts.indexOf(part)] : toldValue(values, part, parts);
}
