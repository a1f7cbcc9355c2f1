import { escapeControls } from '@p/io';
import type { FailureDetails } from '../failure.ts';

const BEFORE = 40;
const WIDTH = 68;

/** The piece of a line around a column, safe to print, and where the column is in it. */
export function placeInLine(text: string, line: number, column: number): FailureDetails['place'] {
  const at = column - 1;
  const shown = (start: number, end: number): string =>
    escapeControls(text.slice(Math.max(0, start), end).replaceAll('\t', ' '));
  // One character more than fits is taken on each side, to tell whether anything is cut off.
  const head = shown(at - BEFORE - 1, at);
  const before = head.length > BEFORE ? `…${head.slice(-BEFORE)}` : head;
  const room = WIDTH - before.length;
  const tail = shown(at, at + room + 1);
  const after = tail.length > room ? `${tail.slice(0, room)}…` : tail;
  return { line, column, excerpt: before + after, caret: [...before].length };
}

export function lineOf(text: string, line: number): string {
  let start = 0;
  for (let skipped = 1; skipped < line; skipped++) {
    start = text.indexOf('\n', start) + 1;
    if (start === 0) return '';
  }
  const end = text.indexOf('\n', start);
  return text.slice(start, end < 0 ? undefined : end);
}
